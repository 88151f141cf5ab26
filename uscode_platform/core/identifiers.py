"""USLM identifiers of the Code: parsing them, relating them, and formatting them as citations."""

import re
from dataclasses import dataclass, replace
from typing import Self

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.labels import is_appendix

CODE_PREFIX = "/us/usc/"

# These two are valid in `re`, Polars and DuckDB. Group 1 is the value.
TITLE_PATTERN = r"^/us/usc/t(\d+[aA]?)"
SECTION_ID_PATTERN = r"^(/us/usc/t\w+/s\d[^/#]*)"

LEVEL_PREFIXES = {
    "subtitle": "st",
    "division": "d",
    "subdivision": "sd",
    "chapter": "ch",
    "subchapter": "sch",
    "part": "pt",
    "subpart": "spt",
}

_IDENTIFIER = re.compile(rf"{TITLE_PATTERN}(?P<steps>(?:/[^/#]+)*+)(?:#(?P<suffix>.+))?")
_SECTION_STEP = re.compile(r"(?P<prefix>s|rule)(?P<number>\d.*)")
_LEVEL_STEP = re.compile(rf"({'|'.join(sorted(LEVEL_PREFIXES.values(), key=len, reverse=True))})(.+)")
_LEVEL_KINDS = {prefix: kind for kind, prefix in LEVEL_PREFIXES.items()}
_RULE_SETS = {"Crim": "Fed. R. Crim. P.", "Civil": "Fed. R. Civ. P.", "App": "Fed. R. App. P.", "Evid": "Fed. R. Evid."}
_BANKRUPTCY_APPENDIX = "11a"


@dataclass(frozen=True, slots=True)
class Identifier:
    """The identifier of a title, level, section, provision or note, whether or not anything exists there."""

    title: str
    """`5`, or `5a` for an appendix."""
    steps: tuple[str, ...] = ()
    """The path below the title: `("s552", "b", "3")` or `("ptI", "ch5")`."""
    suffix: str = ""
    """The text after `#`: `2` for a duplicate number, `note3` for a note."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Parse `/us/usc/t5/s552/b`, and raise UscodeError if `text` is not an identifier in the Code."""
        if (identifier := cls.try_parse(text)) is None:
            raise UscodeError(f"Expected an identifier such as /us/usc/t5/s552/b, got {text!r}.")
        return identifier

    @classmethod
    def try_parse(cls, text: str) -> Self | None:
        """Parse `text`, or return None if it is not an identifier in the Code."""
        match = _IDENTIFIER.fullmatch(text)
        return cls(match[1].lower(), tuple(match["steps"].split("/")[1:]), match["suffix"] or "") if match else None

    def __str__(self) -> str:
        return "/".join((f"{CODE_PREFIX}t{self.title}", *self.steps)) + (f"#{self.suffix}" if self.suffix else "")

    @property
    def parent(self) -> Self | None:
        """The identifier without its last step. A section's identifier omits its chapter, so its parent is a title."""
        return replace(self, steps=self.steps[:-1], suffix="") if self.steps else None

    @property
    def section(self) -> Self | None:
        """The section or court rule that this is or is part of, without a suffix. None for a title or level."""
        index = self._find_section_step()
        return None if index is None else replace(self, steps=self.steps[: index + 1], suffix="")

    @property
    def designations(self) -> tuple[str, ...]:
        """The steps below the section: `("b", "3")` for 5 U.S.C. 552(b)(3)."""
        index = self._find_section_step()
        return () if index is None else self.steps[index + 1 :]

    def contains(self, other: Self) -> bool:
        """Return whether `other` equals this identifier or extends its path. Suffixes are ignored."""
        return self.title == other.title and other.steps[: len(self.steps)] == self.steps

    def format_citation(self) -> str:
        """Return the citation that a lawyer writes: `5 U.S.C. § 552(b)`, `Fed. R. Crim. P. 11(a)`."""
        number = self.title.removesuffix("a")
        code = f"{number} U.S.C. App." if is_appendix(self.title) else f"{number} U.S.C."
        note = " note" if "note" in self.suffix else ""
        if not self.steps:
            return (f"Title {number}, Appendix" if is_appendix(self.title) else f"Title {number}") + note
        index = self._find_section_step()
        if index is None:
            return f"{code} {_format_levels(self.steps)}{note}"
        level_steps, step = self.steps[:index], self.steps[index]
        pinpoint = "".join(f"({designation})" for designation in self.designations) + note
        if step.startswith("rule"):
            rule_set = next(
                (_RULE_SETS[level_step] for level_step in level_steps if level_step in _RULE_SETS), f"{code} Rule"
            )
            rule_set = "Fed. R. Bankr. P." if self.title == _BANKRUPTCY_APPENDIX else rule_set
            return f"{rule_set} {step.removeprefix('rule')}{pinpoint}"
        section = f"§§ {step[1:].replace('...', ' to ')}" if "..." in step else f"§ {step[1:]}"
        return (
            f"{code} {_format_levels(level_steps)}, {section}{pinpoint}"
            if level_steps
            else f"{code} {section}{pinpoint}"
        )

    def _find_section_step(self) -> int | None:
        return next((index for index, step in enumerate(self.steps) if _SECTION_STEP.fullmatch(step)), None)


def get_title(identifier: str) -> str:
    """Return the title of an identifier that is known to be in the Code: `5` for `/us/usc/t5/s552`."""
    return identifier.split("/", 4)[3][1:].partition("#")[0]


def remove_suffix(identifier: str) -> str:
    """Return `identifier` without `#2` or `#note3`."""
    return identifier.partition("#")[0]


def format_citation(identifier: str) -> str:
    """Return the citation of an identifier, or `identifier` itself if it names nothing that has a citation form."""
    if parsed := Identifier.try_parse(identifier):
        return parsed.format_citation()
    match identifier.split("/")[2:]:
        case ["pl", congress, number]:
            return f"Pub. L. {congress}–{number}"
        case ["pl", congress, number, section, *designations] if _SECTION_STEP.fullmatch(section):
            return f"Pub. L. {congress}–{number}, § {section[1:]}" + "".join(f"({part})" for part in designations)
        case ["stat", volume, page]:
            return f"{volume} Stat. {page}"
        case ["cfr", title, section] if _SECTION_STEP.fullmatch(section):
            return f"{title[1:]} C.F.R. § {section[1:]}"
    return identifier


def _format_levels(steps: tuple[str, ...]) -> str:
    if len(steps) >= 3 and steps[0] == "pl":  # An Act that an appendix reprints.
        return f"Pub. L. {steps[1]}–{steps[2]}" + (f", {_format_levels(steps[3:])}" if steps[3:] else "")
    matches = [_LEVEL_STEP.fullmatch(step) for step in steps]
    names = [
        f"{_LEVEL_KINDS[match[1]]} {match[2]}" if match else step for match, step in zip(matches, steps, strict=True)
    ]
    # Chapter numbers are unique within a title, so a citation omits the levels above the chapter.
    start = next((index for index, name in enumerate(names) if name.startswith("chapter ")), 0)
    return ", ".join(names[start:])
