"""Finding the location in the Code of a part of an Act that a section cites by name, or by its bare number."""

import re

from uscode_platform.citations.designations import DesignationPath
from uscode_platform.citations.grammar import LAW
from uscode_platform.citations.mention import THIS_ACT, Mention
from uscode_platform.citations.parsing.act_names import is_dated_act, normalize_act_name
from uscode_platform.citations.resolution.outline import Outline, TextReference
from uscode_platform.citations.resolution.targets import (
    Address,
    find_act_address,
    list_act_parts,
    look_up_target,
    parse_address,
)

MAX_LEADING_STUB_COUNT = 2
"""An Act is still in force if only this many of its first sections, such as its short title, are stubs."""

_FIRST_LAW = re.compile(rf"\(({LAW})")
_PUBLIC_LAW = re.compile(r"Pub\. L\. (\d+)–(\d+)")
_OTHER_CODE = re.compile(r"Code of 1939|D\.C\. Code|District of Columbia (?:Official )?Code")


def locate_named_act(
    outline: Outline, act: str, mention: Mention, path: DesignationPath, origin: Address | None
) -> Address:
    """Return the address of the part of `act` that `mention` names. It has no title if the Code does not place it.

    The References in Text note of `origin` takes precedence over what the rest of the Code says about that name.
    """
    unplaced = Address("act", "", mention.section, path, "", act, is_outside_code=bool(_OTHER_CODE.search(act)))
    reference = find_text_reference(outline, origin, act, mention, path)
    is_whole_act = not mention.section and not mention.levels
    address = None
    if not (origin and is_whole_act and is_dated_act(act)):  # Several laws can share a date.
        address = find_act_address(outline, act, mention.section, mention.levels, path)
    if reference and (reference.target_id or reference.is_outside_code or reference.is_former):
        noted = _get_noted_address(outline, reference, mention, path)
        # The note may give only the section, where the source credit also places the subdivision.
        agrees = noted and address and (noted.title, noted.section) == (address.title, address.section)
        address = address if agrees and noted and not noted.path and not noted.is_note else noted
        unplaced = unplaced._replace(is_outside_code=reference.is_outside_code)
    elif not address and not is_whole_act:
        whole_act = find_text_reference(outline, origin, act, Mention(0, 0), ())
        law = next((row.law for row in (reference, whole_act) if row and row.law), None)
        law = law or (outline.act_laws.get(normalize_act_name(act)) if origin else None)
        address = _find_law_address(outline, law, mention.section, path)
        if not address and whole_act and whole_act.is_note:
            address = _get_noted_address(outline, whole_act, mention, path)
    if address and origin:
        address = _get_current_address(outline, address, not mention.section, bool(reference and reference.is_former))
    return address._replace(kind="act", act=act) if address else unplaced


def locate_own_act(outline: Outline, mention: Mention, path: DesignationPath, origin: Address | None) -> Address:
    """Return the address of a section of the Act that `origin` is from: "section 5 of this Act"."""
    unplaced = Address("act", "", mention.section, path)
    title = outline.get_title_outline(origin.title) if origin else None
    if not origin or not title or not mention.section:
        return unplaced
    if noted := locate_noted_number(outline, mention, path, origin):
        return noted
    reference = find_text_reference(outline, origin, THIS_ACT, Mention(0, 0), ())
    credit = _FIRST_LAW.match(title.source_credits.get(origin.identifier, ""))
    law = reference.law if reference and reference.law else credit[1] if credit else None
    address = _find_law_address(outline, law, mention.section, path)
    target = look_up_target(outline, address) if address else None
    return address if address and target and (target.status == "resolved" or target.is_inline) else unplaced


def locate_noted_number(
    outline: Outline, mention: Mention, path: DesignationPath, origin: Address, act: str | None = ""
) -> Address | None:
    """Return the address that the References in Text note of `origin` gives a section number, if it explains it.

    Args:
        act: The Act that the note must name with the number: empty for none, None for any.
    """
    reference = find_text_reference(outline, origin, act, mention, path)
    if reference is None:
        return None
    address = _get_noted_address(outline, reference, mention, path)
    if not reference.target_id and not reference.is_outside_code:
        address = _find_law_address(outline, reference.law, mention.section, path)
    if address and (address := _get_current_address(outline, address, is_whole=False)):
        return address._replace(kind="act")
    if public_law := _PUBLIC_LAW.match(reference.law or ""):
        law_id = f"/us/pl/{public_law[1]}/{public_law[2]}"
        return Address("public_law", "", mention.section, path, law_id, law_id)
    return Address("act", "", mention.section, path, is_outside_code=reference.is_outside_code)


def find_text_reference(
    outline: Outline, origin: Address | None, act: str | None, mention: Mention, path: DesignationPath
) -> TextReference | None:
    """Return what the References in Text note of `origin` says about `mention`, a part of `act` (None for any Act)."""
    title = outline.get_title_outline(origin.title) if origin else None
    references = title.text_references.get(origin.identifier) if title and origin else None
    if not references:
        return None
    act_id = None if act is None else normalize_act_name(act)
    references = [row for row in references if act_id in (None, normalize_act_name(row.act))]
    for part, _ in list_act_parts(mention.section, mention.levels, path):
        if reference := next((row for row in references if row.part == part), None):
            return reference
    if act and mention.levels and not mention.section:  # "Part D of such title" omits "title IV".
        matches = [row for row in references if row.part.endswith(f"/{mention.levels}")]
        return matches[0] if len(matches) == 1 else None
    if act == "" and mention.section:  # A note on one subdivision shows which law the whole section is in.
        sibling = next((row for row in references if row.part.startswith(f"section {mention.section}/")), None)
        return sibling._replace(part="", target_id=None, is_outside_code=False) if sibling else None
    return None


def _get_noted_address(
    outline: Outline, reference: TextReference, mention: Mention, path: DesignationPath
) -> Address | None:
    """Return the target of `reference`, extended by the designations of `path` that the note does not account for."""
    if not reference.target_id:
        return None
    address = parse_address(reference.target_id)._replace(is_note=reference.is_note)
    if reference.is_former and look_up_target(outline, address._replace(path=())).status == "resolved":
        # Another law may have reused the number. A subdivision that is gone from the same section is just broken.
        return address if address.path and look_up_target(outline, address).status != "resolved" else None
    if mention.section and not reference.is_note:
        extended = address._replace(path=address.path + path[reference.part.count("/") :])
        target = look_up_target(outline, extended)
        return address if target.status == "partial" and not target.is_inline and not address.path else extended
    return address


def _find_law_address(outline: Outline, law: str | None, section: str, path: DesignationPath) -> Address | None:
    """Return the section or statutory note whose credit is `section` of `law`."""
    for part, remainder in list_act_parts(section, "", path) if law and section else ():
        if entry := outline.law_sections.get((law or "", part)):
            target_id, keeps_subdivisions, is_note = entry
            return parse_address(target_id)._replace(
                kind="act", path=remainder if keeps_subdivisions else (), is_note=is_note
            )
    return None


def _get_current_address(outline: Outline, address: Address, is_whole: bool, is_former: bool = False) -> Address | None:
    """Return where `address` is now, or None if nothing is known there. The text gave no number that could be stale.

    Args:
        is_whole: Whether `address` is only the first of the cited sections.
        is_former: Whether a note says that the law was repealed from `address`, which then need not have a stub.
    """
    target = look_up_target(outline, address)
    if target.status == "dangling":
        return address if is_former else None
    if address.is_note:
        return address
    if target.moved_to:
        return parse_address(target.moved_to)
    title = outline.get_title_outline(address.title)
    if title and target.status == "repealed" and (stub := title.find_section(address.section)):
        for section in (
            title.sections[stub.position + 1 : stub.position + 1 + MAX_LEADING_STUB_COUNT] if is_whole else ()
        ):
            if section.status == "in_force" and section.parent_id == stub.parent_id:
                return address._replace(section=section.number, path=())
        if stub.status == "omitted":  # The editors no longer print the Act, which may still be law.
            return None
    return address
