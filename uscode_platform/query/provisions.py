"""Reading the text of a provision, or the contents of a level."""

from dataclasses import dataclass

from uscode_platform.citations.typed import locate_provision
from uscode_platform.core.errors import NotFoundError
from uscode_platform.core.identifiers import format_citation, get_title, remove_suffix
from uscode_platform.query.flags import StatusFlag, find_flags
from uscode_platform.query.later_laws import warn_about_section
from uscode_platform.query.statutory_notes import StatutoryNote, list_owner_notes
from uscode_platform.query.timeline import TIMELINE_TABLES, TimelineEntry, read_timeline
from uscode_platform.query.title_query import query_title
from uscode_platform.uslm.outline import Provision, iterate_lines
from uscode_platform.warehouse.snapshot import Snapshot

# Each `{table}` stands for that table's rows in one title. See `query_title`.
_SECTION_PROVISIONS_QUERY = f"""
    SELECT {", ".join(Provision._fields)} FROM {{provisions}}
    WHERE section_id = (SELECT section_id FROM {{provisions}} WHERE provision_id = $id) ORDER BY position
"""
_SECTION_QUERY = "SELECT source_credit, chapter_id, position FROM {sections} WHERE section_id = $id"
_LEVELS_QUERY = """
    SELECT level_id AS id, parent_id, kind, num, label, heading, status, NULL AS chapter_id, position
    FROM {levels} ORDER BY position
"""
_LEVEL_TEXT_QUERY = "SELECT text, source_credit FROM {levels} WHERE level_id = $id"
_CHILD_SECTIONS_QUERY = """
    SELECT section_id AS id, parent_id, 'section' AS kind, num, label, heading, status, chapter_id, position
    FROM (FROM {sections} WHERE parent_id = $id)
    JOIN (SELECT section_id, label FROM {provisions} WHERE parent_id = $id) USING (section_id)
"""
_FIRST_POSITIONS_QUERY = "SELECT parent_id, min(position) AS position FROM {sections} GROUP BY 1"
_NOTES_QUERY = "SELECT note_id, owner_id, topic, heading, text FROM {notes} WHERE owner_id IN $ids ORDER BY position"
_DUPLICATE_NUMBERS_QUERY = """
    SELECT provision_id FROM {provisions}
    WHERE provision_id <> $id AND (provision_id = $base OR starts_with(provision_id, $base || '#')) ORDER BY position
"""


@dataclass(frozen=True, slots=True)
class ContentsEntry:
    """A level or a section in the table of contents."""

    id: str
    parent_id: str | None
    title: str
    kind: str
    """`section`, or the kind of level, such as `chapter`."""
    num: str
    label: str
    heading: str
    status: str
    chapter_id: str | None
    """The chapter of a section. None for a level."""
    position: int
    """Its index among the sections, or among the levels, of its title."""


@dataclass(frozen=True, slots=True)
class Note:
    """A note or footnote. It is not statutory text."""

    note_id: str
    owner_id: str
    topic: str | None
    heading: str
    text: str


@dataclass(frozen=True, kw_only=True)
class ProvisionText:
    """A provision with the text of its descendants, or a level with its contents."""

    id: str
    cite: str
    """The identifier formatted as a citation."""
    provision_id: str | None = None
    """Equal to `id` for a section or provision. None for a level."""
    section_id: str | None = None
    level_id: str | None = None
    """Equal to `id` for a level. None for a section or provision."""
    label: str
    heading: str
    status: str
    text: str
    line_depths: list[int]
    """For each line of `text`, its nesting depth below this provision."""
    source_credit: str
    release: str
    as_of: str
    """The release that the text of the title comes from: `release`, or an earlier one."""
    entry: ContentsEntry
    """The level or section itself, or the section that contains the provision."""
    contents: list[ContentsEntry]
    """The direct children of a level, in reading order."""
    same_number: list[str]
    """The identifiers of other provisions that Congress gave the same number."""
    notes: list[Note] | None
    """None unless notes were requested."""
    kind: str = "provision"
    flags: list[StatusFlag]
    """The flags on a provision, its ancestors and its descendants. Empty for a level."""
    timeline: list[TimelineEntry] | None
    """The laws that acted on a section, oldest first. None for anything else, or if `amendments` is not built."""
    statutory_notes: list[StatutoryNote] | None
    """Those of a section or level, without their text. None for anything else, or if `note_laws` is not built."""
    warnings: list[str]
    """For a release chosen by date, the reasons why this may not be the text of that day."""


@dataclass(frozen=True)
class Excerpt:
    """A provision followed by its descendants, with the section that contains them."""

    provisions: list[Provision]
    section: Provision

    @property
    def lines(self) -> list[tuple[int, str]]:
        """The lines of text, each with its depth below the first provision."""
        root_depth = self.provisions[0].depth
        return [
            (depth - root_depth, line) for depth, text in iterate_lines(self.provisions) for line in text.split("\n")
        ]


def get_provision(snapshot: Snapshot, citation: str, *, include_notes: bool = False) -> ProvisionText:
    """Return the provision or level that `citation` names, with its notes if `include_notes`."""
    snapshot.require_tables("provisions", *(["notes"] if include_notes else []))
    identifier = locate_provision(snapshot, citation)
    if excerpt := read_excerpt(snapshot, identifier):
        return _read_provision(snapshot, excerpt, include_notes)
    return _read_level(snapshot, identifier, include_notes)


def read_excerpt(snapshot: Snapshot, provision_id: str) -> Excerpt | None:
    """Return the provision `provision_id` with its descendants, or None if no provision has that identifier."""
    rows = query_title(snapshot, get_title(provision_id), _SECTION_PROVISIONS_QUERY, id=provision_id)
    if not rows:
        return None
    subtree_ids = {provision_id}
    for row in rows:
        if row["parent_id"] in subtree_ids:
            subtree_ids.add(row["provision_id"])
    return Excerpt([Provision(**row) for row in rows if row["provision_id"] in subtree_ids], Provision(**rows[0]))


def _read_provision(snapshot: Snapshot, excerpt: Excerpt, include_notes: bool) -> ProvisionText:
    provision, section, lines = excerpt.provisions[0], excerpt.section, excerpt.lines
    identifier = provision.provision_id
    title = get_title(identifier)
    [section_row] = query_title(snapshot, title, _SECTION_QUERY, id=section.section_id)
    duplicate_rows = query_title(
        snapshot, title, _DUPLICATE_NUMBERS_QUERY, id=identifier, base=remove_suffix(identifier)
    )
    owner_ids = [owner.provision_id for owner in excerpt.provisions]
    is_section = identifier == section.section_id
    has_timeline = is_section and all(map(snapshot.has_table, TIMELINE_TABLES))
    return ProvisionText(
        id=identifier,
        cite=format_citation(identifier),
        provision_id=identifier,
        section_id=section.section_id,
        label=provision.label,
        heading=provision.heading,
        status=provision.status,
        text="\n".join(line for _, line in lines),
        line_depths=[depth for depth, _ in lines],
        source_credit=section_row["source_credit"],
        release=snapshot.release,
        as_of=snapshot.as_of[title],
        entry=ContentsEntry(
            id=section.section_id,
            parent_id=section.parent_id,
            title=title,
            kind="section",
            num=section.num,
            label=section.label,
            heading=section.heading,
            status=section.status,
            chapter_id=section_row["chapter_id"],
            position=section_row["position"],
        ),
        contents=[],
        same_number=[row["provision_id"] for row in duplicate_rows],
        notes=_read_notes(snapshot, title, owner_ids) if include_notes else None,
        flags=find_flags(snapshot, [identifier]).get(identifier, []),
        timeline=read_timeline(snapshot, identifier) if has_timeline else None,
        statutory_notes=_list_statutory_notes(snapshot, identifier) if is_section else None,
        warnings=warn_about_section(snapshot, section.section_id),
    )


def _read_level(snapshot: Snapshot, level_id: str, include_notes: bool) -> ProvisionText:
    title = get_title(level_id)
    levels = {row["id"]: ContentsEntry(title=title, **row) for row in query_title(snapshot, title, _LEVELS_QUERY)}
    if (level := levels.get(level_id)) is None:
        raise NotFoundError(f"There is no {format_citation(level_id)} in release {snapshot.release}.")
    [row] = query_title(snapshot, title, _LEVEL_TEXT_QUERY, id=level_id)
    return ProvisionText(
        id=level_id,
        cite=format_citation(level_id),
        level_id=level_id,
        label=level.label,
        heading=level.heading,
        status=level.status,
        text=row["text"],
        line_depths=[0] * (row["text"].count("\n") + 1) if row["text"] else [],
        source_credit=row["source_credit"],
        release=snapshot.release,
        as_of=snapshot.as_of[title],
        entry=level,
        contents=_read_children(snapshot, level, levels),
        same_number=[],
        notes=_read_notes(snapshot, title, [level_id]) if include_notes else None,
        flags=[],
        timeline=None,
        statutory_notes=_list_statutory_notes(snapshot, level_id),
        warnings=[],
    )


def _read_children(snapshot: Snapshot, parent: ContentsEntry, levels: dict[str, ContentsEntry]) -> list[ContentsEntry]:
    """Return the children of `parent` in reading order, given all `levels` of its title.

    Levels and sections are numbered separately, so a level is ordered by the position of its first section. A level
    without sections follows the level before it.
    """
    first_positions = {
        row["parent_id"]: row["position"] for row in query_title(snapshot, parent.title, _FIRST_POSITIONS_QUERY)
    }
    for level in reversed(levels.values()):  # A level comes after its parent, so this visits children first.
        if level.id in first_positions:
            position = first_positions[level.id]
            first_positions[level.parent_id] = min(position, first_positions.get(level.parent_id, position))
    children, position = [], -1
    for level in levels.values():
        if level.parent_id == parent.id:
            position = first_positions.get(level.id, position)
            children.append((position, level))
    section_rows = query_title(snapshot, parent.title, _CHILD_SECTIONS_QUERY, id=parent.id)
    children += [(row["position"], ContentsEntry(title=parent.title, **row)) for row in section_rows]
    return [child for _, child in sorted(children, key=lambda pair: pair[0])]


def _list_statutory_notes(snapshot: Snapshot, owner_id: str) -> list[StatutoryNote] | None:
    return list_owner_notes(snapshot, owner_id) if snapshot.has_table("note_laws") else None


def _read_notes(snapshot: Snapshot, title: str, owner_ids: list[str]) -> list[Note]:
    return [Note(**row) for row in query_title(snapshot, title, _NOTES_QUERY, ids=owner_ids)]
