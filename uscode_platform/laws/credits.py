"""Parsing a source credit, or the same list of laws in a stub or note, into what each law did."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from uscode_platform.laws.grammar import find_law_citations

_VERB = re.compile(r"\b(?:[Aa]dded|amended|renumbered|redesignated|transferred|[Rr]epealed|reenacted|restated)\b")
_ACTIONS = {
    "added": "enacted",
    "amended": "amended",
    "reenacted": "amended",
    "restated": "amended",
    "renumbered": "renumbered",
    "redesignated": "renumbered",
    "transferred": "renumbered",
    "repealed": "repealed",
}
# A list of laws ends at a page of the Statutes at Large that is followed by prose: "…, 96 Stat. 1096, related to".
_LIST_END = re.compile(
    r"Stat\.\s\d[\dA-Z–]*+(?:,\s\d[\dA-Z–]*+(?!\sStat))*+(?:,\s§\s?\S++)?"
    r"(?=[,.]?\s(?!(?:as (?:added|amended|renumbered)|formerly|renumbered|amended|and|eff|§)\W)[A-Za-z]|\.$)"
)


class LawAction(NamedTuple):
    """What one section of a law did."""

    law_id: str
    law_section: str | None
    pinpoint: str
    action: str
    enacted_on: date | None
    is_parent_act: bool


def parse_credit(text: str, default_action: str | None = None) -> Iterator[LawAction]:
    """Yield the actions that the list of laws in `text` records.

    Args:
        text: A source credit, or a list in the same form.
        default_action: The action of a law that has no verb. By default the first enacted and the others amended.
    """
    citations = list(find_law_citations(text))
    starts = [0, *(citation.end for citation in citations)]
    # The words before each law, from the last semicolon: "renumbered § 1924 and amended".
    gaps = [text[start : citation.start] for start, citation in zip(starts, citations, strict=False)]
    verbs = [_VERB.findall(gap.rpartition(";")[2]) for gap in gaps]
    is_enacted = False
    for index, citation in enumerate(citations):
        actions = dict.fromkeys(_ACTIONS[verb.lower()] for verb in verbs[index])
        is_parent_act = index + 1 < len(citations) and "added" in verbs[index + 1] and ";" not in gaps[index + 1]
        if is_enacted and "enacted" in actions:  # The section was added a second time, or moved into another Act.
            actions = dict.fromkeys("amended" if action == "enacted" else action for action in actions)
        for action in actions or (default_action or ("amended" if is_enacted else "enacted"),):
            for section, pinpoint in citation.pinpoints:
                is_enacting_parent = is_parent_act and action == "enacted"
                yield LawAction(citation.law_id, section, pinpoint, action, citation.enacted_on, is_enacting_parent)
        is_enacted = is_enacted or not is_parent_act


def find_list_end(text: str) -> int:
    """Return the offset at which the list of laws that opens `text` ends, or 0 if it cites no page."""
    match = _LIST_END.search(text)
    return match.end() if match else 0


def parse_later_actions(text: str) -> Iterator[LawAction]:
    """Yield the repeal or renumbering that the editors' prose in `text` reports: "…, was repealed by Pub. L. …"."""
    for match in re.finditer(r"\b(?:was|were) (repealed|renumbered|redesignated)\b[^;“]{0,200}?\bby\s", text):
        remainder = text[match.end() : match.end() + 1_000]
        yield from parse_credit(remainder[: find_list_end(remainder)], _ACTIONS[match[1]])
