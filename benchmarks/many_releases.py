"""Loads 30 releases, each of which amends title 9 of a real release, and times builds and queries as they add up.

Usage: python benchmarks/many_releases.py RELEASE_DIRECTORY [OPTIONS FOR uscode build]
"""

import re
import sys
import tempfile
import timeit
from pathlib import Path

import duckdb
from measurement import measure_build, measure_disk_bytes

RELEASE_COUNT = 30
AMENDED_FILE = "usc09.xml"
QUERIES = (
    "SELECT text FROM sections WHERE section_id = '/us/usc/t9/s2'",
    "SELECT source_id FROM citations WHERE target_id = '/us/usc/t9/s2'",
    "SELECT title, sum(length(text)) FROM provisions GROUP BY ALL",
)


def format_query_times(home: Path) -> str:
    with duckdb.connect(home / "uscode.duckdb", read_only=True) as connection:
        best = (min(timeit.repeat(lambda q=query: connection.sql(q).fetchall(), number=1)) for query in QUERIES)
        return "".join(f"{seconds * 1000:10.1f}" for seconds in best)


def main(release_directory: Path, options: list[str]) -> None:
    titles = {file.name: file.read_bytes() for file in sorted(release_directory.glob("usc??.xml"))}
    print(f"{'release':>8}{'seconds':>10}{'MB':>10}{'look-up':>10}{'citing':>10}{'scan, ms':>10}")
    with tempfile.TemporaryDirectory() as scratch:
        source, home = Path(scratch, "source"), Path(scratch, "home")
        source.mkdir()
        for number in range(1, RELEASE_COUNT + 1):
            titles[AMENDED_FILE] = titles[AMENDED_FILE].replace(b"</content>", b" Amendment %d.</content>" % number, 1)
            for name, xml in titles.items():
                (source / name).write_bytes(re.sub(rb"Online@[\w-]+", b"Online@900-%d" % number, xml, count=1))
            seconds = measure_build(home, "--source", source, *options).seconds
            print(
                f"{number:8}{seconds:10.1f}{measure_disk_bytes(home) / 1e6:10.1f}{format_query_times(home)}", flush=True
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
