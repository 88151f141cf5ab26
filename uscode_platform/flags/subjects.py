"""Resolution of the subject of a sunset clause to the provisions that it ends."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from uscode_platform.flags.outline import Node, Outline

UNIT = r"(?:sub)?(?:section|paragraph|clause|chapter|part)|subtitle|division"

# A citation or "this section" is replaced by a run of this character, so that offsets stay valid.
_MASK = "\N{OBJECT REPLACEMENT CHARACTER}"
_TARGETS = rf"(?:(?:{UNIT})s? )?{_MASK}(?:{_MASK}|[, ]|and|or|through|to|of this title|(?:{UNIT})s?)*+"
_AUTHORITY = r"(?:the |all |any )?(?:statutory |\w+’s )?(?:authorit(?:y|ies)|authorizations?|powers)(?: and duties)?"
_HOLDER = r"(?: (?:of|(?:provided|granted) to) the [\w&\- ]{1,60}?)?"
_SOURCE = (
    r"(?:(?:provided(?: for)?|granted|established|contained|conferred|authorized|allowed|imposed|required|described"
    r"|created|set forth|carried out|conducted) )?(?:under|by|in|of|pursuant to)"
)

_THIS_UNIT = re.compile(rf"\b[Tt]his ({UNIT})\b")
_EXCLUSION = re.compile(
    r"\((?:except|other than)[^()]*(?:\([^()]*\)[^()]*)*\)"
    r"|, (?:except|other than|with the exception of) .*"
)
_SAVINGS = re.compile(r"\b(?:[Ee]xcept(?! as)|other than|with the exception of)\b")
_WHOLE_SUBJECT = re.compile(
    rf"(?:(?:the |all )?(?:provisions|requirements|applicability) (?:of|under|in) )?{_TARGETS}"
    r"(?:(?:including )?(?:the|all|any) (?:amendments|authorit(?:y|ies)|regulations|requirements) .*)?"
)
_WHOLE_AUTHORITY = re.compile(
    rf"(?:{_AUTHORITY}|the (?:authority and |reporting )?requirements?"
    rf"|the (?:credit|deduction|tax(?:es)?|limitation|prohibition|exemption|exception|waiver)){_HOLDER}"
    rf" (?:{_SOURCE}|to carry out(?: the provisions of)?) {_TARGETS}"
)
_NAMED_AUTHORITY = re.compile(
    rf"(?:{_AUTHORITY}|the requirements?){_HOLDER}"
    rf"(?: (?:to|for) [^{_MASK}]{{1,140}}? {_SOURCE} {_TARGETS}| {_SOURCE} {_TARGETS}(?<=to )[^{_MASK}]{{1,140}})"
    rf"|(?:under|pursuant to|to carry out) {_TARGETS}"
)
# "The authority under this subsection to waive subsection (a)": only the citations in `source` end.
_AUTHORITY_WITH_OBJECT = re.compile(rf"(?P<source>{_AUTHORITY}{_HOLDER} {_SOURCE} {_TARGETS})(?<=to ).{{1,200}}")
_UNCITED_AUTHORITY = re.compile(rf"{_AUTHORITY}{_HOLDER} to [^{_MASK}]{{1,140}}")
_BODY_NOUN = (
    r"commission|committee|subcommittee|council|board|panel|task force|working group|office|program|project"
    r"|initiative|group|trust|corporation|center|foundation|institute|fund"
)
_BODY = re.compile(
    rf"(?:{_AUTHORITY}{_HOLDER} to (?:carry out|[\w ]{{1,40}}? under) (?=the [\w ]{{0,30}}pro(?:gram|ject)))?"
    rf"(?:the|said|such|each) (?P<name>(?:[\w&’\-]+ ){{0,6}}?(?P<noun>{_BODY_NOUN})s?"
    r"(?: (?:on|for|of) [\w\- ]{1,60}?)??)"
    rf"(?: {_SOURCE} {_TARGETS}|, including [^{_MASK}]*{_MASK}*)?"
)
_SUNSET_SECTION = re.compile("(?i)(?:program |date of )?(?:terminat|sunset|expir)")
_ESTABLISHMENT = re.compile(r"\b(?:establish|carry out|conduct|convene)")


class Reference(NamedTuple):
    """A citation, by its offsets in a text. `target_id` is None if it does not resolve to a provision in force."""

    start: int
    end: int
    target_id: str | None


def resolve_subject(
    sentence: str,
    span: range,
    references: Sequence[Reference],
    node: Node,
    outline: Outline,
    *,
    is_partial: bool,
    units_only: bool,
    has_sunset_heading: bool,
) -> list[str]:
    """Return the sections and provisions that the subject of `sentence` stands for, without those that it excepts.

    Args:
        span: The offsets of the subject in `sentence`.
        references: The citations in `sentence`.
        node: The provision whose text contains `sentence`.
        is_partial: Whether the sentence ends only some cases or acts under its subject.
        units_only: Whether the subject must be provisions themselves, and not an authority or a body under them.
        has_sunset_heading: Whether `node` is headed as a sunset, so that an authority with no citation is its unit's.
    """
    unit_references = [
        Reference(*match.span(), unit.node_id if (unit := outline.find_enclosing(node.node_id, match[1])) else None)
        for match in _THIS_UNIT.finditer(sentence)
        if not any(reference.start <= match.start() <= reference.end + len(" of ") for reference in references)
    ]
    characters = list(sentence)
    for start, end, _ in (*references, *unit_references):
        characters[start:end] = _MASK * len(characters[start:end])
    masked = "".join(characters)
    exclusions = [range(*match.span()) for match in _EXCLUSION.finditer(masked, span.start, span.stop)]
    if savings := _SAVINGS.search(masked, span.stop):
        exclusions.append(range(savings.end(), len(sentence)))
    if _SAVINGS.match(masked):
        exclusions.append(range(span.start))

    def is_excluded(offset: int) -> bool:
        return any(offset in exclusion for exclusion in exclusions)

    subject = " ".join("".join(masked[offset] for offset in span if not is_excluded(offset)).lower().split())
    subject = subject.replace(f"{_MASK} of {_MASK}", _MASK).replace(" ,", ",").strip(", ")
    cited = [ref for ref in (*references, *unit_references) if ref.start in span and not is_excluded(ref.start)]
    cited_ids = [reference.target_id for reference in cited if reference.target_id in outline.nodes]
    if _WHOLE_SUBJECT.fullmatch(subject):
        if re.search("amendments|regulations|authorit", subject):  # What follows the first unit is not in the Code.
            cited_ids = [min(cited).target_id] if min(cited).target_id in outline.nodes else []
        is_whole = not is_partial
    elif units_only:
        return []
    elif _WHOLE_AUTHORITY.fullmatch(subject):
        is_whole = not is_partial
    elif _NAMED_AUTHORITY.fullmatch(subject):
        if not is_partial and sentence.startswith(("Except", "Subject to")):
            # One authority, ended with exceptions, does not stand for a whole chapter or part.
            cited_ids = [cited_id for cited_id in cited_ids if cited_id and outline.nodes[cited_id].section_id]
        is_whole = False
    elif authority := _AUTHORITY_WITH_OBJECT.fullmatch(subject):
        is_single = len(re.findall(f"{_MASK}+", authority["source"])) == 1
        cited_ids = [min(cited).target_id] if is_single and min(cited).target_id in outline.nodes else []
        is_whole = False
    elif not is_partial and (body := _BODY.fullmatch(subject)):
        is_whole = True
        cited_ids = [*_find_body_provisions(body, [] if "including" in subject else cited_ids, node, outline)]
    elif has_sunset_heading and not is_partial and _UNCITED_AUTHORITY.fullmatch(subject):
        unit = _find_governed_unit(node, outline)
        is_whole, cited_ids = True, [unit.node_id] if unit.section_id else []
    else:
        return []
    excluded_ids = {ref.target_id for ref in references if ref.target_id and is_excluded(ref.start)}
    return [
        target_id
        for cited_id in dict.fromkeys(cited_ids)
        if cited_id and (is_whole or _is_sunset_of(node, cited_id, outline))
        for target_id in outline.expand_target(cited_id, excluded_ids)
    ]


def _find_governed_unit(node: Node, outline: Outline) -> Node:
    """Return the unit that `node` is the sunset of: its parent, or the parent of the sunset that it is part of."""
    ancestors = outline.list_ancestors(node.node_id)
    parent = ancestors[1]
    is_part = parent.section_id and re.match("(?i)terminat|sunset|expir|duration|effective date", parent.heading)
    return ancestors[2] if is_part else parent


def _is_sunset_of(node: Node, target_id: str, outline: Outline) -> bool:
    """Return whether a clause in `node` that ends one authority under `target_id` can be taken to end all of it.

    A clause deep inside a unit, or in one of a chapter's ordinary sections, concerns only the matter around it.
    """
    if target_id not in {ancestor.node_id for ancestor in outline.list_ancestors(node.node_id)}:
        return outline.nodes[target_id].section_id is not None and target_id != outline.nodes[target_id].section_id
    if outline.nodes[target_id].section_id is None:
        return bool(_SUNSET_SECTION.match(outline.nodes[node.section_id or node.node_id].heading))
    return target_id in (node.node_id, _find_governed_unit(node, outline).node_id)


def _find_body_provisions(
    body: re.Match[str], cited_ids: Sequence[str | None], node: Node, outline: Outline
) -> list[str | None]:
    """Return the provisions that exist for the committee or program `body`, which a clause in `node` terminates."""
    unit, noun = _find_governed_unit(node, outline), body["noun"]
    heading = unit.heading.lower()
    is_own_unit = all(cited_id and f"{cited_id}/".startswith(f"{unit.node_id}/") for cited_id in cited_ids)
    is_own_unit |= all(f"{unit.node_id}/".startswith(f"{cited_id}/") for cited_id in cited_ids)
    is_named = heading.partition(";")[0].endswith(noun) if ";" in heading else re.search(rf"\b{noun}\b", heading)
    if is_own_unit and is_named:
        return [unit.node_id]
    if cited_ids:
        # A unit above the one that the clause governs holds other matters too.
        return [
            cited_id
            for cited_id in cited_ids
            if cited_id and outline.nodes[cited_id].section_id and not unit.node_id.startswith(f"{cited_id}/")
        ]
    if unit.section_id:
        opening = " ".join(member.text for member in list(outline.iterate_subtree(unit.node_id))[:3]).lower()
        if _ESTABLISHMENT.search(opening) and f"“{body['name']}”" in opening and noun not in ("program", "project"):
            return [unit.node_id]
    elif _SUNSET_SECTION.match(outline.nodes[node.section_id or node.node_id].heading):
        # The level holds other matters too, so only the sections that are headed by the body's name end.
        name = re.compile(rf"(?:^|\b(?:of|the) ){re.escape(body['name'])}(?:$|;)")
        return [member.section_id for member in outline.children[unit.node_id] if name.search(member.heading.lower())]
    return []
