"""The filters of an export, and the provenance note that records them."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from importlib.metadata import version

from uscode_platform.citations.typed import locate_provision, resolve_target
from uscode_platform.core.errors import UscodeError
from uscode_platform.core.labels import parse_titles
from uscode_platform.warehouse import sql
from uscode_platform.warehouse.snapshot import Snapshot


@dataclass(frozen=True)
class Selection:
    """Filters that are combined with AND. An empty filter matches everything."""

    titles: tuple[str, ...] = ()
    sections: tuple[str, ...] = ()
    """Section identifiers."""
    purposes: tuple[str, ...] = ()


def parse_selection(
    snapshot: Snapshot, titles: str = "", citations: Iterable[str] = (), purposes: Iterable[str] = ()
) -> Selection:
    """Parse `titles` and resolve `citations` in `snapshot`. A citation to a provision selects its whole section."""
    parsed_titles = parse_titles(titles)
    if missing_titles := [title for title in parsed_titles if title not in snapshot.as_of]:
        raise UscodeError(f"Title {missing_titles[0]} is not loaded in release {snapshot.release}.")
    sections = dict.fromkeys(_resolve_section_id(snapshot, citation) for citation in citations)
    return Selection(tuple(parsed_titles), tuple(sections), tuple(dict.fromkeys(purposes)))


def build_filter_sql(column: str, values: tuple[str, ...]) -> str:
    """Return the SQL condition that `column` is in `values`, or `true` if `values` is empty."""
    return f"{column} IN ({', '.join(map(sql.quote_literal, values))})" if values else "true"


def format_provenance(snapshot: Snapshot, selection: Selection, **settings: object) -> str:
    """Return the release, `selection` and `settings` of an export as JSON. Equal exports give equal notes."""
    provenance = {
        "made_by": f"uscode-platform {version('uscode-platform')}",
        "release": snapshot.release,
        "as_of": snapshot.as_of,
        "settings": settings | asdict(selection),
    }
    return json.dumps(provenance, ensure_ascii=False)


def _resolve_section_id(snapshot: Snapshot, citation: str) -> str:
    target = resolve_target(snapshot, locate_provision(snapshot, citation))
    if target.target_section_id is None:
        raise UscodeError(f"“{citation}” is not a section or part of a section.")
    return target.target_section_id
