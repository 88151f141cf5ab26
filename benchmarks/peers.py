"""Times citation extraction and search beside other open tools, on the same input and in the same run.

Usage: python benchmarks/peers.py DOCUMENT_DIRECTORY
It needs a loaded release in USCODE_HOME, and `pip install eyecite citeurl tantivy`. The peers do less: the extractors
do not look a citation up in the Code, and the search engines match words only.
"""

import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

import citeurl
import duckdb
import eyecite
import tantivy

from uscode_platform import Client
from uscode_platform.documents import read_document

QUERIES = (
    "fair use",
    "student loans in bankruptcy",
    "statute of limitations for fraud",
    "endangered species habitat",
    "overtime pay exemption",
    "removal of a civil action",
    "whistleblower retaliation",
    "capital gains on a home sale",
    "asylum eligibility",
    "generic drug approval",
)
DOCUMENT_COUNT = 10


def time_calls(function: Callable[[str], object], inputs: tuple[str, ...]) -> list[float]:
    """Return the seconds of each call, after one untimed call that loads whatever the tool needs."""
    function(inputs[0])
    seconds = []
    for value in inputs:
        start = time.perf_counter()
        function(value)
        seconds.append(time.perf_counter() - start)
    return seconds


def compare_extractors(client: Client, directory: Path) -> None:
    paths = sorted(directory.glob("*.pdf"))[:DOCUMENT_COUNT]
    texts = tuple(read_document(path.read_bytes(), path.name).text for path in paths)
    print(f"Citations in {len(texts)} documents, {sum(map(len, texts)):,} characters: total seconds")
    extractors = {
        "uscode": client.find_citations,
        "eyecite": eyecite.get_citations,
        "citeurl": citeurl.Citator().list_cites,
    }
    for name, extract in extractors.items():
        print(f"  {name:14}{sum(time_calls(extract, texts)):8.2f}", flush=True)


def compare_search_engines(client: Client) -> None:
    schema = tantivy.SchemaBuilder().add_text_field("text", tokenizer_name="en_stem").build()
    index = tantivy.Index(schema)
    writer = index.writer()
    for (text,) in client.run_sql("SELECT heading || ' ' || text FROM sections").rows:
        writer.add_document(tantivy.Document(text=text))
    writer.commit()
    index.reload()
    with duckdb.connect(client.snapshot.home.database, read_only=True) as connection:

        def scan_sections(query: str) -> object:
            condition = " AND ".join("text ILIKE ?" for _ in query.split())
            patterns = [f"%{word}%" for word in query.split()]
            return connection.execute(f"SELECT section_id FROM sections WHERE {condition}", patterns).fetchall()

        engines = {
            "uscode": client.search,
            "tantivy": lambda query: index.searcher().search(index.parse_query(query, ["text"]), 10),
            "DuckDB scan": scan_sections,
        }
        print(f"Search, {len(QUERIES)} queries: median milliseconds")
        for name, search in engines.items():
            print(f"  {name:14}{statistics.median(time_calls(search, QUERIES)) * 1000:8.1f}", flush=True)


if __name__ == "__main__":
    compare_extractors(Client(), Path(sys.argv[1]))
    compare_search_engines(Client())
