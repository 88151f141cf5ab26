"""Resolving a relative citation, such as "paragraph (4)" or "subchapter II", against a base address."""

from uscode_platform.citations.designations import (
    CLAUSE,
    SUBCLAUSE,
    DesignationPath,
    get_ordinals_by_rank,
    infer_ranks,
    join_relative_path,
)
from uscode_platform.citations.mention import Mention
from uscode_platform.citations.resolution.outline import Outline, TitleOutline
from uscode_platform.citations.resolution.targets import Address, append_path, get_addressed_section, resolve_level_id
from uscode_platform.core.identifiers import CODE_PREFIX, remove_suffix

# How well a candidate matches the cited unit word, worst first.
_RANK_MATCH, _INLINE_MATCH, _KIND_MATCH = range(1, 4)


def resolve_relative_provision(outline: Outline, base: Address, mention: Mention, path: DesignationPath) -> Address:
    """Resolve `path` below `base` or its best-matching ancestor, or by rank alone if none has such a child."""
    title = outline.get_title_outline(base.title)
    section = get_addressed_section(title, base) if title else None
    parent = _find_parent_path(title, section.section_id, base.path, mention, path) if title and section else None
    full_path = join_relative_path(base.path, mention.word, path) if parent is None else parent + path
    return base if base.is_note else base._replace(path=full_path)


def _find_parent_path(
    title: TitleOutline, section_id: str, base: DesignationPath, mention: Mention, path: DesignationPath
) -> DesignationPath | None:
    """Return the path of the provision, at or above `base` where possible, that has `path[0]` as a child."""
    anchor_unit, designation = mention.anchor.partition(" ")[2], path[0]
    ancestor_ids = [remove_suffix(section_id)]
    for step in base:
        ancestor_ids.append(f"{ancestor_ids[-1]}/{remove_suffix(step)}")
    if anchor_unit == "sentence":
        depths = range(len(base), -1, -1)
        return next((base[:depth] for depth in depths if _has_child(title, ancestor_ids[depth], designation)), base)
    candidates = []
    for depth, ancestor_id in enumerate(ancestor_ids):
        kind = title.get_kind(f"{ancestor_id}/{designation}")
        if kind == mention.word:
            match_quality = _KIND_MATCH
        elif kind and (
            mention.word == "paragraph"
            or _has_rank(title, ancestor_id, designation, infer_ranks(mention.word, path)[0])
        ):
            match_quality = _RANK_MATCH
        elif not kind and designation in title.enumerations.get(ancestor_id, ()):
            match_quality = _INLINE_MATCH
        else:
            continue
        has_full_path = len(path) == 1 or append_path(ancestor_id, path) in title.provisions
        candidates.append((match_quality, title.get_kind(ancestor_id) == anchor_unit, has_full_path, depth))
    if candidates:
        return base[: max(candidates)[-1]]
    # Text that follows a provision's children can cite its grandchildren.
    base_id = ancestor_ids[-1]
    children = title.list_child_designations(base_id)
    parents = [child for child in children if f"{base_id}/{child}/{designation}" in title.provisions]
    return (*base, parents[0]) if len(parents) == 1 else None


def _has_child(title: TitleOutline, parent_id: str, designation: str) -> bool:
    """Return whether `parent_id` has a child or an inline item with `designation`."""
    return designation in title.enumerations.get(parent_id, ()) or f"{parent_id}/{designation}" in title.provisions


def _has_rank(title: TitleOutline, parent_id: str, designation: str, rank: int) -> bool:
    """Return whether `designation` fits `rank`. An (i) or (v) is a letter if it has a sibling (h) or (u)."""
    if len(designation) > 1 or len(get_ordinals_by_rank(designation)) < 2:
        return True
    is_letter = f"{parent_id}/{chr(ord(designation) - 1)}" in title.provisions
    return is_letter != (rank in (CLAUSE, SUBCLAUSE))


def resolve_relative_level(outline: Outline, base: Address, mention: Mention) -> Address:
    """Resolve `mention.levels` below the nearest level that encloses `base` and has such a descendant."""
    title = outline.get_title_outline(base.title)
    ancestor_ids = [base.identifier if not base.section else f"{CODE_PREFIX}t{base.title}"]
    if title:
        section = get_addressed_section(title, base) if base.section else None
        ancestors = title.list_enclosing_levels(section.parent_id if section else base.identifier)
        kinds = [level.kind for level in ancestors]
        if (anchor_unit := mention.anchor.partition(" ")[2]) in kinds:
            ancestors = ancestors[kinds.index(anchor_unit) :]
        ancestor_ids = [level.level_id for level in ancestors] or [*ancestor_ids, title.title_id]
    return Address("code", base.title, identifier=resolve_level_id(title, ancestor_ids, mention.levels))
