"""Addresses in the Code, and the lookup of an address's identifier and status."""

from typing import NamedTuple

from uscode_platform.citations.designations import DesignationPath
from uscode_platform.citations.parsing.act_names import normalize_act_name
from uscode_platform.citations.resolution.outline import Level, Outline, Section, TitleOutline
from uscode_platform.core.identifiers import CODE_PREFIX, LEVEL_PREFIXES, get_title, remove_suffix

_TARGET_STATUSES = {"in_force": "resolved", "transferred": "moved", "renumbered": "moved"}


class Address(NamedTuple):
    """What a citation denotes, whether or not it exists: a section and path, a level, or something outside the Code."""

    kind: str
    title: str = ""
    section: str = ""
    path: DesignationPath = ()
    identifier: str = ""
    """The identifier of a level or external target, or of the section where its number may be ambiguous."""
    act: str = ""
    is_note: bool = False
    """Whether a part of an Act is set out as a note under the section."""
    is_outside_code: bool = False
    """Whether a part of an Act is known to have no location in the Code."""


class Target(NamedTuple):
    """The result of looking up an address. The fields are columns of the `citations` table."""

    target_id: str | None
    target_section_id: str | None
    status: str
    moved_to: str | None = None
    is_inline: bool = False


def get_addressed_section(title: TitleOutline, address: Address) -> Section | None:
    return title.sections_by_id.get(address.identifier) if address.identifier else title.find_section(address.section)


def append_path(identifier: str, path: DesignationPath) -> str:
    """Return the identifier at `path` below `identifier`. Children of a duplicate (`s5#2`) omit its suffix."""
    return "/".join((remove_suffix(identifier), *path)) if path else identifier


def look_up_target(outline: Outline, address: Address) -> Target:
    """Return the identifier and status of what `address` denotes."""
    if not address.title:
        return Target(address.identifier or None, None, "external")
    title = outline.get_title_outline(address.title)
    if not address.section:
        level = title.levels.get(address.identifier) if title else None
        if title and not level and _is_unmarked_chapter(title, address.identifier):
            return Target(address.identifier, None, "partial", is_inline=True)
        status = _TARGET_STATUSES.get(level.status, "repealed") if level else "dangling" if title else "not_loaded"
        return Target(address.identifier, None, status)
    section = get_addressed_section(title, address) if title else None
    if title is None or section is None or section.status != "in_force":
        return _look_up_absent_section(outline, address, section)
    target_id = append_path(section.section_id, address.path)
    if target_id in title.provisions:
        return Target(target_id, section.section_id, "repealed" if title.is_stub(target_id) else "resolved")
    return _look_up_unmarked_path(title, section.section_id, address.path)


def _is_unmarked_chapter(title: TitleOutline, level_id: str) -> bool:
    """Return whether the markup omits the chapter `level_id` but has its first section, which is then in no chapter."""
    number = level_id.removeprefix(f"{title.title_id}/ch")
    section = title.sections_by_number.get(f"{number}01") if number.isdigit() else None
    if section is None or section.status != "in_force":
        return False
    has_chapters = any(level.kind == "chapter" for level in title.levels.values())
    return has_chapters and all(level.kind != "chapter" for level in title.list_enclosing_levels(section.parent_id))


def _look_up_absent_section(outline: Outline, address: Address, stub: Section | None) -> Target:
    """Return the target in a section that is not in force. It keeps the cited number, even if `stub` covers many."""
    cited_id = stub.section_id if stub and address.identifier else f"{CODE_PREFIX}t{address.title}/s{address.section}"
    target_id = append_path(cited_id, address.path)
    moved_to = _find_move_destination(outline, cited_id, address.path)
    if stub:
        status = _TARGET_STATUSES.get(stub.status, "repealed")
        return Target(target_id, stub.section_id, status, moved_to if status == "moved" else None)
    status = "not_loaded" if address.title not in outline.loaded_titles else "moved" if moved_to else "dangling"
    return Target(target_id, cited_id, status, moved_to)


def _find_move_destination(outline: Outline, section_id: str, path: DesignationPath) -> str | None:
    """Return the new identifier of `section_id`, extended by `path` if that subdivision still exists."""
    new_id = outline.moves.get(section_id)
    title = outline.get_title_outline(get_title(new_id)) if new_id and path else None
    return append_path(new_id, path) if new_id and title and append_path(new_id, path) in title.provisions else new_id


def _look_up_unmarked_path(title: TitleOutline, section_id: str, path: DesignationPath) -> Target:
    """Return the target for a `path` that is not in the markup. Old statutes have inline clauses without markup."""
    depth = next(
        depth for depth in reversed(range(len(path))) if append_path(section_id, path[:depth]) in title.provisions
    )
    ancestor_id, remainder = append_path(section_id, path[:depth]), path[depth:]
    if title.is_stub(ancestor_id):
        return Target(append_path(section_id, path), section_id, "repealed")
    is_enumerated = remainder[0] in title.enumerations.get(ancestor_id, ())
    if is_enumerated and remainder[1:] and append_path(ancestor_id, remainder[1:]) in title.provisions:
        return Target(append_path(ancestor_id, remainder[1:]), section_id, "resolved")  # 42 U.S.C. 4332(2)(C)
    is_inline = is_enumerated or append_path(ancestor_id, remainder[:1]) in title.inline_sibling_ids
    return Target(append_path(section_id, path), section_id, "partial", is_inline=is_inline)


def parse_address(identifier: str) -> Address:
    """Convert the `identifier` of a section or provision, such as `/us/usc/t5/s552/b`, to an address."""
    title, section, *path = identifier.removeprefix(CODE_PREFIX).split("/")
    return Address("code", title.removeprefix("t"), section.removeprefix("s"), tuple(path))


def get_existing_address(outline: Outline, identifier: str, section_id: str | None = None) -> Address:
    """Return the address of the existing provision or level `identifier`, which is in `section_id` if given."""
    title = outline.get_title_outline(get_title(identifier))
    assert title, "an existing identifier is in a loaded title"
    if identifier in title.levels:
        return Address("code", title.title, identifier=identifier)
    section_id = section_id or identifier
    while section_id not in title.sections_by_id and "/" in section_id:
        section_id = section_id.rpartition("/")[0]
    path = identifier.removeprefix(remove_suffix(section_id)).split("/")[1:]
    return Address("code", title.title, title.sections_by_id[section_id].number or section_id, tuple(path), section_id)


def list_act_parts(section: str, levels: str, path: DesignationPath) -> list[tuple[str, DesignationPath]]:
    """Return the `part` keys that may list a part of an Act, longest first, each with the rest of `path`."""
    if not section:
        return [(levels, ())]
    return [("/".join((f"section {section}", *path[:depth])), path[depth:]) for depth in range(len(path), -1, -1)]


def find_act_address(outline: Outline, act: str, section: str, levels: str, path: DesignationPath) -> Address | None:
    """Return the Code address of a `section` and `path`, or else `levels`, of `act`, if `act_sections` has it."""
    act_id = normalize_act_name(act)
    for part, remainder in list_act_parts(section, levels, path):
        if entry := outline.act_sections.get((act_id, part)):
            target_id, keeps_subdivisions = entry
            address = parse_address(target_id)
            return address._replace(kind="act", path=address.path + (remainder if keeps_subdivisions else ()), act=act)
    return None


def resolve_level_id(title: TitleOutline | None, ancestor_ids: list[str], levels: str) -> str:
    """Return the identifier of `levels` (`chapter 5/subchapter II`) below the first of `ancestor_ids` that has it.

    If the level does not exist, return the identifier that it would have.
    """
    for step in levels.split("/") if levels else ():
        kind, number = step.split(" ")
        level = _find_nearest_level(title, ancestor_ids, kind, number) if title else None
        if level is None and kind in ("chapter", "subtitle"):  # Their numbers are unique within the title.
            ancestor_ids = ancestor_ids[-1:]
        ancestor_ids = [level.level_id if level else f"{ancestor_ids[0]}/{LEVEL_PREFIXES.get(kind, 't')}{number}"]
    return ancestor_ids[0]


def _find_nearest_level(title: TitleOutline, ancestor_ids: list[str], kind: str, number: str) -> Level | None:
    """Return the level of `kind` and `number` below the first of `ancestor_ids` in which it is unambiguous."""
    for ancestor_id in ancestor_ids:
        descendants = title.descendant_levels.get((ancestor_id, kind, number.upper()), [])
        candidates = [level for level in descendants if level.parent_id == ancestor_id] or descendants
        if candidates and (kind == "chapter" or len({level.parent_id for level in candidates}) == 1):
            return min(candidates, key=lambda level: level.status != "in_force")
    return None
