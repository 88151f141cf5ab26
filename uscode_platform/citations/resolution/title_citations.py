"""The `resolve` stage: building one title's `citations` table from its mentions."""

from collections.abc import Iterable
from itertools import groupby, starmap
from operator import itemgetter
from typing import Any

import polars as pl

from uscode_platform.citations.mention import HISTORICAL, MENTION_FIELDS, Mention
from uscode_platform.citations.resolution.outline import Outline
from uscode_platform.citations.resolution.resolver import Resolver
from uscode_platform.citations.resolution.targets import Address, Target, get_existing_address
from uscode_platform.citations.tables import CITATIONS
from uscode_platform.core.identifiers import SECTION_ID_PATTERN

_RESOLUTION_SCHEMA = {"position": pl.Int32, "is_range": pl.Boolean, "ends_only": pl.Boolean} | {
    name: CITATIONS.schema[name] for name in ("kind", "act", "is_note", "open_ended", "placement", *Target._fields)
}
_SOURCE_KEY = ("source_id", "context")


def build_outline(**tables: pl.LazyFrame) -> Outline:
    """Return an outline that reads from `tables`, the whole Code's frames by table name. An absent table is empty."""

    def read_rows(table: str, columns: str, title: str | None) -> Iterable[tuple[Any, ...]]:
        if table not in tables:
            return ()
        frame = tables[table] if title is None else tables[table].filter(pl.col("title") == title)
        return _iter_rows(frame.select(columns.split(",")).collect())

    return Outline(read_rows, set(tables["levels"].select("title").collect()["title"]))


def resolve_citations(outline: Outline, mentions: pl.DataFrame, links: pl.DataFrame) -> pl.DataFrame:
    """Return one title's `citations` table, from its `mentions` and the publisher's `links`."""
    # Most rows are Public Laws and pages in notes and source credits, which skip the resolver: they need no lookup
    # and are not antecedents.
    is_external = (pl.col("external_id") != "") & (pl.col("context") != "text") & (pl.col("role") == "")
    externals = mentions.filter(is_external).select(
        "position",
        "kind",
        "is_note",
        "open_ended",
        placement=pl.lit("outside_code"),
        is_range=False,
        ends_only=False,
        target_id="external_id",
        status=pl.lit("external"),
        is_inline=False,
    )
    resolutions = pl.concat([_run_resolver(outline, mentions.filter(~is_external)), externals], how="diagonal")
    resolutions = resolutions.sort("position", maintain_order=True)
    citations = resolutions.hstack(
        mentions.drop("kind", "act", "is_note", "open_ended", "position")[resolutions["position"]]
    )

    span_key = pl.format("{}@{}:{}", "source_id", "context", "span_start")
    citations = citations.with_columns(span_key=span_key).with_columns(
        citation_id=pl.format("{}:{}", "span_key", pl.int_range(pl.len()).over(pl.col("span_key").rle_id())),
        range_id=pl.when("is_range").then("span_key"),
        in_markup=pl.col("position").is_in(_find_linked_positions(mentions, links).implode()),
        is_historical=_build_is_historical_expression(),
    )
    return citations.select(*CITATIONS.schema)


def _build_is_historical_expression() -> pl.Expr:
    """A citation is historical by its own words, or if it repeats a missing target that its section cited as such."""
    has_cue = pl.col("cue") == HISTORICAL
    is_missing = (pl.col("context") == "text") & ~pl.col("status").is_in(["resolved", "external"])
    subsection_id = pl.col("target_id").str.extract(rf"{SECTION_ID_PATTERN}(?:/[^/]+)?", 0)
    missing_id = pl.when(is_missing).then(pl.when(status="partial").then(subsection_id).otherwise("target_section_id"))
    is_repeated = has_cue.cum_max().over(pl.when(is_missing).then("source_section_id"), missing_id.alias("missing_id"))
    return has_cue | (missing_id.is_not_null() & is_repeated)


def _get_placement(address: Address) -> str:
    if address.title:
        return "in_code"
    return "outside_code" if address.identifier or address.is_outside_code else "unplaced"


def _iter_rows(frame: pl.DataFrame) -> Iterable[tuple[Any, ...]]:
    return zip(*(column.to_list() for column in frame), strict=True)


def _run_resolver(outline: Outline, mentions: pl.DataFrame) -> pl.DataFrame:
    """Return a row per target of `mentions`. Antecedents carry over only within one section's statutory text."""
    rows = []
    sources = _iter_rows(mentions.select("source_id", "source_section_id", "context", "position"))
    mention_records = starmap(Mention, _iter_rows(mentions.select(MENTION_FIELDS)))
    resolver, current_section_id = Resolver(outline), None
    for (source_id, section_id, context), group in groupby(sources, itemgetter(0, 1, 2)):
        positions = [row[3] for row in group]
        if context != "text" or section_id != current_section_id:
            resolver, current_section_id = Resolver(outline), section_id
        origin = get_existing_address(outline, source_id.partition("#note")[0], section_id)
        source_mentions = [next(mention_records) for _ in positions]
        for index, is_range, ends_only, address, target in resolver.resolve_mentions(source_mentions, origin):
            act = address.act if address.act and not address.act.startswith("/") else None
            mention = source_mentions[index]
            flags = mention.is_note, mention.open_ended, _get_placement(address)
            rows.append((positions[index], is_range, ends_only, address.kind, act, *flags, *target))
    return pl.DataFrame(rows, schema=_RESOLUTION_SCHEMA, orient="row")


def _find_linked_positions(mentions: pl.DataFrame, links: pl.DataFrame) -> pl.Series:
    """Return the positions of the `mentions` that overlap the last of the `links` to start before they end."""
    spans = mentions.select(*_SOURCE_KEY, "position", "span_start", offset=pl.col("span_end") - 1).sort("offset")
    link_spans = links.select(*_SOURCE_KEY, offset="span_start", link_end="span_end").sort("offset")
    nearest = spans.join_asof(link_spans, on="offset", by=_SOURCE_KEY, check_sortedness=False)
    return nearest.filter(pl.col("link_end") > pl.col("span_start"))["position"]
