"""Building a home as `uscode build` does, through Dagster and its checks, and reading the DuckDB file."""

from importlib.resources import files
from pathlib import Path

import duckdb
from uscode_assets.launch import load_releases

from uscode_platform.pipeline.registry import TABLES

SAMPLE = Path(str(files("uscode_platform") / "sample"))


def build_home(home, source, release=None, titles=(), tables=(), force=False):
    """Load `source` and publish `tables`, by default all. Return the build's monitor and the ingested release."""
    loader = load_releases(home, str(source), release or "", titles, tables, force=force)
    if not loader.ingested[-1].bad_files:
        loader.raise_errors()
    return loader.monitor, loader.ingested[-1]


def query_file(home, query):
    """Return the rows of `query` on the DuckDB file itself."""
    with duckdb.connect(home.database.resolve(), read_only=True) as connection:
        return connection.execute(query).fetchall()


def read_all_rows(home, schema="history", tables=TABLES):
    """Return every row of `tables` in the DuckDB file. `raw_xml` is left out, because it holds the files' paths."""
    names = [name for name in tables if name != "raw_xml"]
    with duckdb.connect(home.database.resolve(), read_only=True) as connection:
        return {name: connection.execute(f"FROM {schema}.{name} ORDER BY ALL").fetchall() for name in names}
