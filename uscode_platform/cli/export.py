"""`uscode export`."""

from pathlib import Path
from typing import TextIO

import click

from uscode_platform.cli.options import release_option
from uscode_platform.cli.output import warn_about_earlier_text
from uscode_platform.core.errors import UscodeError
from uscode_platform.purposes.tables import PURPOSE_NAMES
from uscode_platform.warehouse.snapshot import Snapshot

_CITATION_NETWORK, _DEFINITION_NETWORK = "citation-network", "definition-network"
_ROW_FORMATS, _NETWORK_FORMATS = ("parquet", "csv", "jsonl"), ("graphml", "gexf")


@click.command("export")
@click.argument("source", metavar="WHAT")
@click.argument("file", type=click.Path(dir_okay=False, writable=True, path_type=Path))
@click.option(
    "--format",
    "file_format",
    type=click.Choice(_ROW_FORMATS + _NETWORK_FORMATS),
    help="Default: the extension of FILE.",
)
@click.option("--titles", default="", metavar="1,5,17", help="Only these titles.")
@click.option("--section", "citations", multiple=True, metavar="CITE", help="Only this section. Can be repeated.")
@click.option(
    "--sections-from",
    type=click.File(encoding="utf-8-sig"),
    metavar="LIST",
    help="Only the sections in this file, one citation per line. - is standard input.",
)
@click.option(
    "--purpose",
    "purposes",
    multiple=True,
    type=click.Choice(PURPOSE_NAMES),
    metavar="PURPOSE",
    help=f"Only citations of this purpose. Can be repeated. One of {', '.join(PURPOSE_NAMES)}.",
)
@click.option(
    "--graph",
    type=click.Choice(["section", "chapter", "title", "thesis"]),
    help="Which citation network. Default: section.",
)
@click.option("--neighbours", is_flag=True, help="In a network, add the vertices adjacent to the selection.")
@release_option
def command(
    source: str,
    file: Path,
    file_format: str | None,
    titles: str,
    citations: tuple[str, ...],
    sections_from: TextIO | None,
    purposes: tuple[str, ...],
    graph: str | None,
    neighbours: bool,
    release: str | None,
) -> None:
    """Write a table, query or network to a file for other tools.

    WHAT is a table or a query, for Parquet, CSV or JSON Lines; or citation-network or definition-network, for GraphML
    or GEXF. A note of the release and settings goes in the file, or beside a CSV or JSON Lines file as FILE.json.

    \b
    uscode export sections sections.parquet --titles 17
    uscode export "SELECT term, count(*) FROM definitions GROUP BY term" terms.csv
    uscode export citation-network tax.gexf --titles 26 --purpose exception
    """
    from uscode_platform.export.rows import export_rows
    from uscode_platform.export.selection import parse_selection

    is_network = source in (_CITATION_NETWORK, _DEFINITION_NETWORK)
    file_format = file_format or file.suffix.lower().removeprefix(".")
    if is_network and file_format not in _NETWORK_FORMATS:
        raise UscodeError(
            f"A network must be written as .graphml or .gexf, got {file_format!r}. "
            "For its arcs as rows, export their table."
        )
    if not is_network and file_format not in _ROW_FORMATS:
        raise UscodeError(
            f"Rows must be written as .parquet, .csv or .jsonl, got {file_format!r}. "
            f"For a graph, export {_CITATION_NETWORK} or {_DEFINITION_NETWORK}."
        )
    if (graph and source != _CITATION_NETWORK) or (neighbours and not is_network):
        raise UscodeError(f"--graph applies only to {_CITATION_NETWORK}, and --neighbours only to a network.")
    if sections_from:
        citations += _read_citations(sections_from)
    snapshot = Snapshot(release)
    selection = parse_selection(snapshot, titles, citations, purposes)
    if is_network:
        from uscode_platform.export import networks  # networkx is slow to import.

        if source == _CITATION_NETWORK:
            network = networks.build_citation_network(snapshot, selection, graph or "section", neighbours)
        else:
            network = networks.build_definition_network(snapshot, selection, neighbours)
        networks.write_network(network, file, file_format)
        click.echo(f"Wrote {len(network):,} vertices and {network.size():,} arcs to {file}")
    else:
        click.echo(f"Wrote {export_rows(snapshot, source, selection, file, file_format):,} rows to {file}")
    warn_about_earlier_text(snapshot, selection.titles or snapshot.as_of)


def _read_citations(file: TextIO) -> tuple[str, ...]:
    """Return the nonblank lines of `file`, and raise UscodeError if there are none."""
    try:
        citations = tuple(line for line in file if line.strip())
    except UnicodeDecodeError as error:
        raise UscodeError(f"{file.name} is not UTF-8 text.") from error
    if not citations:  # An empty filter would export the whole Code.
        raise UscodeError(f"{file.name} lists no section.")
    return citations
