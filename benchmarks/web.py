"""Measure the response durations of a running `uscode serve`: python benchmarks/web.py http://127.0.0.1:8000

Sections are sampled at random with a fixed seed, and each URL is requested once.
"""

import random
import statistics
import time
from urllib.parse import quote, urlencode

import click
import requests


def sample_paths(layout: dict[str, list], terms: list[str], count: int) -> dict[str, list[str]]:
    """Return up to `count` request paths of each kind, given the `layout` of /api/network/code."""
    indexes = random.Random(0).sample(range(len(layout["ids"])), min(count, len(layout["ids"])))
    ids = [layout["ids"][index] for index in indexes]
    headings = [
        [word for word in layout["headings"][index].lower().split() if word.isalpha()] or ["law"] for index in indexes
    ]

    def build_search_paths(queries: list[str]) -> list[str]:
        return [f"/search?{urlencode({'q': query})}" for query in queries]

    return {
        "search by words": build_search_paths([" ".join(words[:8]) for words in headings]),
        "search by citation": build_search_paths([layout["cites"][index] for index in indexes]),
        "search by expression": build_search_paths([f"{words[0]} AND ({words[-1]} OR report*)" for words in headings]),
        "section": [quote(section_id) for section_id in ids],
        "contents": [quote(region["id"]) for region in (layout["titles"] + layout["chapters"])[:count]],
        "term": [f"/terms/{quote(term)}" for term in terms],
        "preview": [f"/parts/place?id={quote(section_id)}" for section_id in ids],
        "text": [f"/api/text?id={quote(section_id)}" for section_id in ids],
        "neighbourhood": [f"/api/network/neighbourhood?id={quote(section_id)}" for section_id in ids],
        "largest sections": [
            section_id for section_id in ("/us/usc/t42/s1395ww", "/us/usc/t42/s1396a") if section_id in layout["ids"]
        ],
    }


@click.command(help=__doc__)
@click.argument("url")
@click.option("--count", default=100, show_default=True, help="The number of requests of each kind.")
def main(url: str, count: int) -> None:
    url = url.rstrip("/")
    session = requests.Session()
    session.trust_env = False

    def fetch_path(path: str) -> requests.Response:
        response = session.get(url + path, timeout=600)
        response.raise_for_status()
        return response

    while not (status := fetch_path("/api/status").json())["is_warm"]:
        time.sleep(1)
    terms = ["State", "person", "Secretary", "vessel", "employee"] if "term_uses" in status["tables"] else []
    click.echo(f"{'milliseconds':22}{'requests':>9}{'median':>8}{'95th':>8}{'max':>8}")
    for kind, paths in sample_paths(fetch_path("/api/network/code").json(), terms, count).items():
        durations = []
        for path in paths:
            start = time.perf_counter()
            fetch_path(path)
            durations.append((time.perf_counter() - start) * 1000)
        if len(durations) > 1:
            p95 = statistics.quantiles(durations, n=20, method="inclusive")[-1]
            click.echo(f"{kind:22}{len(durations):9}{statistics.median(durations):8.0f}{p95:8.0f}{max(durations):8.0f}")


if __name__ == "__main__":
    main()
