"""Expanding a range to the members that exist."""

import re
from string import ascii_letters

from uscode_platform.citations.designations import can_share_rank
from uscode_platform.citations.resolution.outline import Outline, TitleOutline, get_section_sort_key
from uscode_platform.citations.resolution.targets import Address, append_path, get_addressed_section, resolve_level_id

MAX_RANGE_SIZE = 200

_CHAPTER_RANGE = re.compile(r"/ch(\d+[A-Z]?)–(\d+[A-Z]?)$")


def expand_range(outline: Outline, first: Address, last: Address) -> list[Address]:
    """Return the existing addresses from `first` through `last`, or only those two if they cannot be listed."""
    title = outline.get_title_outline(first.title) if first.title == last.title else None
    if title is None:
        return [first, last]
    if not first.section:
        members = _list_levels_between(title, first, last)
    elif first.section == last.section:
        members = _list_provisions_between(title, first, last)
    else:
        sections = title.list_sections_between(first.section, last.section, MAX_RANGE_SIZE) or []
        members = [
            first._replace(section=section.number, path=(), identifier=section.section_id) for section in sections
        ]
        if members and first.path:
            members[0] = first
        if members and last.path:
            members[-1] = last
    return members if 0 < len(members) <= MAX_RANGE_SIZE else [first, last]


def is_range_too_large(outline: Outline, first: Address, last: Address) -> bool:
    """Return whether there are more than MAX_RANGE_SIZE sections from `first` through `last`."""
    title = outline.get_title_outline(first.title) if first.section and first.title == last.title else None
    return title is not None and title.list_sections_between(first.section, last.section, MAX_RANGE_SIZE) is None


def _list_levels_between(title: TitleOutline, first: Address, last: Address) -> list[Address]:
    first_level, last_level = title.levels.get(first.identifier), title.levels.get(last.identifier)
    if not first_level or not last_level or first_level.kind != last_level.kind:
        return []
    level_ids = [level.level_id for level in title.levels.values() if level.kind == first_level.kind]
    start, end = level_ids.index(first_level.level_id), level_ids.index(last_level.level_id) + 1
    return [first._replace(identifier=level_id) for level_id in level_ids[start:end]]


def _list_provisions_between(title: TitleOutline, first: Address, last: Address) -> list[Address]:
    """List the siblings, marked up or inline, at the first depth where the paths of `first` and `last` differ."""
    section = get_addressed_section(title, first)
    pairs = zip(first.path, last.path, strict=False)
    depth = next((depth for depth, (left, right) in enumerate(pairs) if left != right), None)
    if section is None or depth is None:
        return []
    parent_path = first.path[:depth]
    parent_id = append_path(section.section_id, parent_path)
    siblings = title.list_child_designations(parent_id)
    if first.path[depth] not in siblings:
        inline_items = title.enumerations.get(parent_id, [])
        siblings = [designation for designation in inline_items if can_share_rank(designation, last.path[depth])]
    if first.path[depth] not in siblings or last.path[depth] not in siblings:
        return []
    interior = siblings[siblings.index(first.path[depth]) + 1 : siblings.index(last.path[depth])]
    suffix = first.path[depth + 1 :] if first.path[depth + 1 :] == last.path[depth + 1 :] else ()
    return [first, *(first._replace(path=(*parent_path, sibling, *suffix)) for sibling in interior), last]


def split_dashed_range(outline: Outline, address: Address) -> tuple[Address, Address] | None:
    """Return the ends of an `address` such as `701–706`, or None if the dash is part of a single number."""
    title = outline.get_title_outline(address.title)
    if not address.section:
        return _split_chapter_range(title, address) if title and address.identifier not in title.levels else None
    if title and address.section in title.sections_by_number:
        return None
    parts = address.section.split("–")
    for split_index in range(1, len(parts)):
        first, last = "–".join(parts[:split_index]), "–".join(parts[split_index:])
        end_candidates = [last]
        if first.isdigit() and last.isdigit() and 1 < len(last) < len(first):
            end_candidates.append(first[: -len(last)] + last)  # 1961–68
        elif last.isalpha():
            end_candidates = [first.rstrip(ascii_letters) + last]  # 1862h–j
        elif split_index > 1:
            end_candidates.append("–".join((*parts[: split_index - 1], last)))  # 2000e–2–5
        for end in end_candidates:
            is_unabbreviated = end is last
            exists = title and title.find_section(first) and (is_unabbreviated or end in title.sections_by_number)
            is_numeric = first.isdigit() and end.isdigit() and is_unabbreviated
            if (exists or is_numeric) and get_section_sort_key(first) < get_section_sort_key(end):
                return address._replace(section=first, path=()), address._replace(section=end)
    return None


def _split_chapter_range(title: TitleOutline, address: Address) -> tuple[Address, Address] | None:
    match = _CHAPTER_RANGE.search(address.identifier)
    if not match:
        return None
    first_id, last_id = (resolve_level_id(title, [title.title_id], f"chapter {number}") for number in match.groups())
    return address._replace(identifier=first_id), address._replace(identifier=last_id)
