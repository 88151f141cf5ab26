"""Tracking the earlier mentions that "such section", "that Act" and "thereof" can refer to."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from uscode_platform.citations.designations import RANKS, infer_ranks
from uscode_platform.citations.mention import LEAD_IN, REPEATED, REVENUE_CODE, Mention
from uscode_platform.citations.resolution.targets import Address

MAX_ANTECEDENT_COUNT = 40


class Antecedent(NamedTuple):
    """An earlier mention, its resolved address, and the address of the text that contains it."""

    mention: Mention
    address: Address
    origin: Address | None


class AntecedentHistory:
    """The last MAX_ANTECEDENT_COUNT mentions of a section, note or document, most recent first."""

    def __init__(self) -> None:
        self._antecedents: deque[Antecedent] = deque(maxlen=MAX_ANTECEDENT_COUNT)
        self._lead_in: Antecedent | None = None

    def add(self, mention: Mention, address: Address, origin: Address | None) -> None:
        self._antecedents.appendleft(Antecedent(mention, address, origin))
        if mention.role == LEAD_IN:
            self._lead_in = self._antecedents[0]

    def get_latest(self) -> Antecedent | None:
        return self._antecedents[0] if self._antecedents else None

    def get_lead_in(self, origin: Address) -> Antecedent | None:
        """Return the object of the last "the following provisions of", if that is in `origin` or an ancestor."""
        return self._lead_in if self._lead_in and _is_in_scope(self._lead_in, origin) else None

    def iter_in_scope(self, origin: Address) -> Iterator[Antecedent]:
        """Yield the antecedents in the text of `origin` or of its ancestors."""
        return (antecedent for antecedent in self._antecedents if _is_in_scope(antecedent, origin))

    def find_by_section_number(self, number: str) -> Antecedent | None:
        """Return the latest antecedent that cites section `number`, of the Code or of an Act."""
        matches = (antecedent for antecedent in self._antecedents if number in _get_section_numbers(antecedent.mention))
        return next(matches, None)

    def get_latest_title(self) -> str | None:
        """Return the last title that was cited by its number, and not as the location of an Act."""
        mentions = (antecedent.mention for antecedent in self._antecedents)
        return next((mention.cited_title for mention in mentions if mention.cited_title and not mention.act), None)

    def has_regulation(self, title: str) -> bool:
        """Return whether an antecedent is in `title` of the Code of Federal Regulations."""
        return any(f"{item.address.identifier}/".startswith(f"/us/cfr/t{title}/") for item in self._antecedents)

    def iter_candidates(self, mention: Mention) -> Iterator[Antecedent]:
        """Yield the antecedents that the anchor of `mention` can refer to."""
        unit = mention.anchor.partition(" ")[2]
        is_repeated = mention.anchor == REPEATED
        for antecedent in self._antecedents:
            if _is_repeated_by(antecedent, mention) if is_repeated else _matches_unit(antecedent, unit, mention):
                yield antecedent
        if unit in RANKS:  # Drafters sometimes use the wrong unit word, so any subdivision is a fallback.
            yield from (antecedent for antecedent in self._antecedents if antecedent.address.path)


def _is_in_scope(antecedent: Antecedent, origin: Address) -> bool:
    """Return whether `antecedent` occurs in `origin` or in one of its ancestors."""
    return antecedent.origin is not None and origin.path[: len(antecedent.origin.path)] == antecedent.origin.path


def _get_section_numbers(mention: Mention) -> tuple[str, ...]:
    """Return the section number of `mention` and, for a parallel citation, the Act's number too."""
    if mention.act_part.startswith("section "):
        return mention.section, mention.act_part.removeprefix("section ").partition("/")[0]
    return (mention.section,)


def _is_repeated_by(antecedent: Antecedent, mention: Mention) -> bool:
    """Return whether `mention`, such as "such section 5", repeats a number or designation of `antecedent`."""
    if mention.section:
        return mention.section in _get_section_numbers(antecedent.mention)
    if mention.levels:
        outermost = mention.levels.partition("/")[0]
        return outermost in (*antecedent.mention.levels.split("/"), *antecedent.mention.act_part.split("/"))
    return mention.path.partition("/")[0] in antecedent.address.path


def _matches_unit(antecedent: Antecedent, unit: str, mention: Mention) -> bool:
    """Return whether "such `unit`" can refer to `antecedent`. `unit` is empty for "thereof"."""
    earlier, address = antecedent.mention, antecedent.address
    if unit == "act":
        return bool(address.act) and address.act != REVENUE_CODE
    if unit == "code":
        return "Code" in address.act or address.title == "26"
    if unit == "title":
        is_act_title = earlier.levels.startswith("title ") or earlier.act_part.startswith("title ")
        is_code_title = bool(earlier.cited_title and not earlier.act)
        return is_act_title or is_code_title or earlier.anchor == "such title" or address.kind == "cfr"
    if unit == "section":
        return bool(earlier.section)
    if unit in RANKS:
        return earlier.word == unit or RANKS[unit] in infer_ranks("", address.path)
    if unit:
        return f"{unit} " in earlier.levels or f"{unit} " in earlier.act_part
    return bool(address.section) if mention.path and not mention.section else True
