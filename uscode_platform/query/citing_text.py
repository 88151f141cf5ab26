"""Reading the purposes and sentences of a set of `citations` rows."""

from typing import Any

from uscode_platform.warehouse.snapshot import Snapshot

CITATION_COLUMNS = (
    "title, citation_id, source_id, source_section_id, context, span_start, span_end, target_id, status, moved_to, "
    "text, range_id, ends_only"
)
MAX_SENTENCE_MARGIN = 1000
"""The number of characters kept on each side of a citation. A list of amended sections in a note can run to pages."""

type CitationRow = dict[str, Any]


def add_purposes(snapshot: Snapshot, citations: list[CitationRow]) -> list[CitationRow]:
    """Return `citations` with a `purpose`, `confidence` and `direction`, each None where it is not built."""
    predictions = {}
    if citations and snapshot.has_table("purposes"):
        direction = "direction" if snapshot.has_column("purposes", "direction") else "NULL AS direction"
        columns = f"purpose, round(confidence::DOUBLE, 3) AS confidence, {direction}"
        predictions = _read_rows(snapshot, "purposes", columns, "citation_id", "citation_id", citations)
    missing = {"purpose": None, "confidence": None, "direction": None}
    return [citation | predictions.get(citation["citation_id"], missing) for citation in citations]


def read_sentences(snapshot: Snapshot, citations: list[CitationRow]) -> dict[str, str]:
    """Return the sentence of each of `citations`, by `citation_id`. It is empty if `predicates` is not built."""
    if not citations or not snapshot.has_table("predicates"):
        return {}
    spans = _read_rows(snapshot, "predicates", "sentence_start, sentence_end", "citation_id", "citation_id", citations)
    sources: dict[str, dict[str, Any]] = {}
    for context, table, key in (("text", "provisions", "provision_id"), ("note", "notes", "note_id")):
        if in_context := [citation for citation in citations if citation["context"] == context]:
            sources |= _read_rows(snapshot, table, "text", key, "source_id", in_context)
    sentences = {}
    for citation in citations:
        if (span := spans.get(citation["citation_id"])) and (source := sources.get(citation["source_id"])):
            start = max(span["sentence_start"], citation["span_start"] - MAX_SENTENCE_MARGIN)
            end = min(span["sentence_end"], citation["span_end"] + MAX_SENTENCE_MARGIN)
            prefix, suffix = "…" * (start > span["sentence_start"]), "…" * (end < span["sentence_end"])
            sentences[citation["citation_id"]] = prefix + source["text"][start:end] + suffix
    return sentences


def _read_rows(
    snapshot: Snapshot, table: str, columns: str, key: str, citation_key: str, citations: list[CitationRow]
) -> dict[str, dict[str, Any]]:
    """Return the rows of `table` whose `key` is the `citation_key` of one of `citations`, by that key."""
    titles = sorted({citation["title"] for citation in citations})
    query = f"""
        SELECT {key}, {columns} FROM {table}
        WHERE title IN ({", ".join("?" * len(titles))}) AND {key} IN (SELECT unnest(string_split(?, chr(10))))
    """
    # DuckDB binds one string much faster than a long list.
    keys = "\n".join({citation[citation_key] for citation in citations})
    return {row.pop(key): row for row in snapshot.query(query, [*titles, keys])}
