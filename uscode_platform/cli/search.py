"""`uscode search`: find sections by citation, name, words or expression."""

import textwrap

import click

from uscode_platform.cli.options import json_option, release_option
from uscode_platform.cli.output import get_line_width, print_json, warn_about_earlier_text
from uscode_platform.core.errors import UscodeError
from uscode_platform.query.client import Client
from uscode_platform.query.flags import format_flag
from uscode_platform.query.search import FlaggedHit
from uscode_platform.search.results import MODES, Mode, Span, Weights


@click.command("search")
@click.argument("query", nargs=-1, required=True)
@click.option(
    "--mode",
    type=click.Choice(MODES),
    default="auto",
    help="Parse QUERY as a citation (id), as words that must all occur (text), or as an expression (boolean).",
)
@click.option("--titles", "--title", metavar="1,5,17", default="", help="Only these titles.")
@click.option("--text-weight", default=Weights.text, show_default=True, help="The weight of the match to QUERY.")
@click.option("--in-degree-weight", default=Weights.in_degree, show_default=True, help="The weight of in-degree.")
@click.option("--pagerank-weight", default=Weights.pagerank, show_default=True, help="The weight of PageRank.")
@click.option("--limit", default=10, show_default=True, help="The maximum number of results.")
@click.option("--offset", default=0, help="The number of results to skip.")
@click.option("--similar", is_flag=True, help="List the sections nearest in meaning to the one that QUERY cites.")
@click.option("--no-notes", is_flag=True, help="Search only statutory text, not statutory notes.")
@click.option("--as-typed", is_flag=True, help="Do not correct the spelling of QUERY.")
@release_option
@json_option
def command(
    query: tuple[str, ...],
    mode: Mode,
    titles: str,
    text_weight: float,
    in_degree_weight: float,
    pagerank_weight: float,
    limit: int,
    offset: int,
    similar: bool,
    no_notes: bool,
    as_typed: bool,
    release: str | None,
    as_json: bool,
) -> None:
    """Find sections and statutory notes.

    QUERY is a citation, an Act's name, plain words or a question; or an expression, such as
    '"fair use" AND (teach* OR research) NOT software' or 'negligen! /s vessel'.
    """
    weights = Weights(text_weight, in_degree_weight, pagerank_weight)
    if similar and (titles or offset or mode != "auto" or weights != Weights()):
        raise UscodeError("--similar takes no --mode, --titles, --offset or weights.")
    client = Client(release=release)
    query_text = " ".join(query)
    if similar:
        hits = client.find_similar(query_text, limit=limit)
        total_count = len(hits)
    else:
        title_list = titles.replace(",", " ").split()
        results = client.search(
            query_text,
            mode=mode,
            titles=title_list,
            weights=weights,
            offset=offset,
            limit=limit,
            include_notes=not no_notes,
            correct_spelling=not as_typed,
        )
        hits, total_count = list(results.hits), results.total
        for notice in results.notices:
            click.echo(notice, err=True)
        if results.corrected_query:
            click.echo("Add --as-typed to search without the correction.", err=True)
    if as_json:
        print_json(hits)
    elif hits:
        for rank, hit in enumerate(hits, start=offset + 1):
            _print_hit(rank, hit)
        click.echo(f"{offset + 1}–{offset + len(hits)} of {total_count:,}")
    else:
        click.echo(f"No results here, of {total_count:,}" if total_count else "No results")
    warn_about_earlier_text(client.snapshot, [hit.title for hit in hits])


def _print_hit(rank: int, hit: FlaggedHit) -> None:
    status = "" if hit.status == "in_force" else f" ({hit.status})"
    click.echo(f"{rank}. {hit.citation}  {_highlight_spans(hit.heading, hit.heading_matches)}{status}")
    for flag in hit.flags:
        click.echo(f"   {format_flag(flag)}")
    line_offset = 0
    # Without `drop_whitespace`, wrapping removes no character, so the offsets of the matches stay valid.
    for line in textwrap.wrap(hit.snippet, get_line_width() - 4, drop_whitespace=False):
        spans = tuple((max(start - line_offset, 0), max(end - line_offset, 0)) for start, end in hit.snippet_matches)
        click.echo("   " + _highlight_spans(line, spans).strip())
        line_offset += len(line)
    click.echo()


def _highlight_spans(text: str, spans: tuple[Span, ...]) -> str:
    for start, end in reversed(spans):
        if match := text[start:end]:
            text = text[:start] + click.style(match, bold=True, underline=True) + text[end:]
    return text
