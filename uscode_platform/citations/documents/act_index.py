"""Looking up an Act by its name, part of its name or its initials, and locating its sections in the Code."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from uscode_platform.citations.designations import DesignationPath
from uscode_platform.citations.parsing.act_names import normalize_act_name
from uscode_platform.citations.resolution.outline import Outline, TitleOutline
from uscode_platform.citations.resolution.targets import Address, find_act_address, parse_address
from uscode_platform.core.identifiers import Identifier, get_title

MIN_MENTION_SHARE = 0.1
"""Of the Acts that fit a name, one with fewer mentions than this share of the most mentioned is disregarded."""
MIN_ACRONYM_LENGTH = 3

# Usage that the Code does not record: names for laws that were enacted as a title and share its numbering, …
_NAMED_TITLES = {
    "5": ("Administrative Procedure Act", "APA"),
    "9": ("Federal Arbitration Act", "United States Arbitration Act", "FAA"),
    "11": ("Bankruptcy Code", "Bankr. Code", "United States Bankruptcy Code", "U.S. Bankruptcy Code"),
    "17": ("Copyright Act", "Copyright Act of 1976", "1976 Copyright Act"),
    "18": ("Federal Criminal Code",),
    "26": (
        "Internal Revenue Code",
        "Internal Revenue Code of 1986",
        "Internal Revenue Code of 1954",
        "Tax Code",
        "IRC",
    ),
    "28": ("Judicial Code",),
    "35": ("Patent Act", "Patent Act of 1952", "Patent Code"),
}
# … and the bar's abbreviations that are neither an Act's initials nor unique to it.
_CONVENTIONAL_NAMES = {
    "Securities Exchange Act of 1934": ("Exchange Act", "1934 Act", "’34 Act"),
    "Securities Act of 1933": ("1933 Act", "’33 Act"),
    "Civil Rights Act of 1964": ("Title VII",),
    "Patient Protection and Affordable Care Act": ("ACA",),
    "Sarbanes-Oxley Act of 2002": ("SOX",),
    "Federal Food, Drug, and Cosmetic Act": ("FD&C Act",),
    "Federal Trade Commission Act": ("FTC Act",),
    "Occupational Safety and Health Act of 1970": ("OSH Act",),
}
_DATED_KEY = re.compile(r"(.+) (\d{4})")
_MINOR_WORDS = ("a", "an", "in", "on", "to", "with", "against")


@dataclass(eq=False)
class Act:
    """One law, under all of its names."""

    name: str
    act_ids: list[str] = field(default_factory=list)
    """Its keys in `act_sections`, the most mentioned first."""
    first_section_id: str | None = None
    title: str = ""
    """The title whose numbering it shares, if it is a named code."""
    appendix_id: str | None = None
    """The level that reprints it, if an appendix does."""
    note_section_id: str | None = None
    """The section that it is set out under, if the whole Act is a note."""


class ActIndex:
    """The Acts of a snapshot.

    Args:
        acts: `act_id`, `name`, `law` and `target_id` from the `acts` table.
        popular_names: `name`, `section_id` and `mentions` from the `popular_names` table.
        note_acts: The short title and section of each note that sets out a whole Act.
        appendix_acts: The identifier and heading of each Act that an appendix reprints.
    """

    def __init__(
        self,
        outline: Outline,
        acts: Iterable[tuple[str, str, str | None, str | None]],
        popular_names: Iterable[tuple[str, str | None, int]],
        note_acts: Iterable[tuple[str, str]],
        appendix_acts: Iterable[tuple[str, str]],
    ) -> None:
        self._outline = outline
        self._acts_by_key: dict[str, Act] = {}
        self._names_by_key: dict[str, str] = {}
        self._mention_counts: Counter[str] = Counter()
        section_votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for name, section_id, mention_count in popular_names:
            self._names_by_key.setdefault(key := normalize_act_name(name), name)
            self._mention_counts[key] += mention_count
            if section_id:
                section_votes[key][section_id] += mention_count
        self._add_acts(acts, {key: votes.most_common(1)[0][0] for key, votes in section_votes.items()})
        for name, section_id in note_acts:
            self._get_or_add_act(name).note_section_id = section_id
        for level_id, heading in appendix_acts:
            self._get_or_add_act(heading.title()).appendix_id = level_id
        self._conventional_acts = self._build_conventional_acts()
        self._dated_keys: defaultdict[str, list[str]] = defaultdict(list)
        for key in self._acts_by_key:
            if dated := _DATED_KEY.fullmatch(key):
                self._dated_keys[dated[1]].append(key)

    def _add_acts(self, rows: Iterable[tuple[str, str, str | None, str | None]], voted_ids: dict[str, str]) -> None:
        """Group names into Acts by their law or, if that is unknown, by their first section."""
        acts_by_identity: dict[str, Act] = {}
        for key, name, law, target_id in sorted(rows, key=lambda row: (not row[2], -self._mention_counts[row[0]])):
            first_section_id = target_id or voted_ids.get(key)
            # An amending Act is also cited by the first section of the Act that it amends.
            identity = law or (first_section_id if not _DATED_KEY.fullmatch(key) else None) or key
            act = self._acts_by_key[key] = acts_by_identity.setdefault(identity, Act(name))
            act.act_ids.append(key)
            self._names_by_key[key] = name
            if first_section_id and not act.first_section_id:
                act.first_section_id = first_section_id
                if target_id or not law:
                    acts_by_identity.setdefault(first_section_id, act)
        self._acts_by_identity = acts_by_identity
        for key, section_id in voted_ids.items():
            if key not in self._acts_by_key:
                act = Act(self._names_by_key[key], first_section_id=section_id)
                is_alias = not _DATED_KEY.fullmatch(key)
                self._acts_by_key[key] = acts_by_identity.get(section_id, act) if is_alias else act

    def _get_or_add_act(self, name: str) -> Act:
        self._names_by_key.setdefault(key := normalize_act_name(name), name)
        return self._acts_by_key.setdefault(key, Act(name))

    def _build_conventional_acts(self) -> dict[str, Act]:
        acts: dict[str, Act] = {}
        for title, names in _NAMED_TITLES.items():
            keys = [normalize_act_name(name) for name in names]
            acts |= dict.fromkeys(keys, Act(names[0], keys[:1], title=title))
        for name, aliases in _CONVENTIONAL_NAMES.items():
            if act := self._acts_by_key.get(normalize_act_name(name)):
                acts |= dict.fromkeys(map(normalize_act_name, aliases), act)
        return acts

    def find_by_name(self, name: str) -> dict[Act, int]:
        """Return the Acts called `name`, with or without a year, each with its number of mentions in the Code."""
        key = normalize_act_name(name)
        if act := self._conventional_acts.get(key):
            return {act: 1}
        dated_keys = self._dated_keys.get(key, [])
        if key in self._acts_by_key:
            act = self._acts_by_key[key]
            is_official = act.act_ids[:1] == [key] and len(act.act_ids) > 1
            if is_official or all(self._mention_counts[key] >= self._mention_counts[other] for other in dated_keys):
                return {act: self._mention_counts[key] + 1}
        if not dated_keys and (dated := _DATED_KEY.fullmatch(key)) and not self._dated_keys.get(dated[1]):
            dated_keys = [dated[1]] if dated[1] in self._acts_by_key else []  # The Sherman Act of 1890.
        return self._count_mentions(dated_keys)

    def find_by_partial_name(self, name: str) -> dict[Act, int]:
        """Return the Acts whose name starts or ends with the words of `name`: "Dodd-Frank", "Affordable Care Act"."""
        key = normalize_act_name(name)
        undated, year = dated.groups() if (dated := _DATED_KEY.fullmatch(key)) else (key, "")
        if not (words := undated.removesuffix("act").strip()):
            return {}
        return self._count_mentions(
            other
            for other in self._acts_by_key
            if (other.startswith(f"{words} ") or f" {words} act" in other) and other.endswith(year)
        )

    def find_by_acronym(self, acronym: str) -> dict[Act, int]:
        """Return the Acts whose initials are `acronym`, each with its number of mentions in the Code."""
        key = re.sub(r"\W", "", acronym.lower())
        if act := self._conventional_acts.get(key):
            return {act: 1}
        return self._count_mentions(self._keys_by_acronym.get(key, []))

    def _count_mentions(self, keys: Iterable[str]) -> dict[Act, int]:
        counts: Counter[Act] = Counter()
        for key in keys:
            counts[self._acts_by_key[key]] += self._mention_counts[key] + 1
        return counts

    @cached_property
    def _keys_by_acronym(self) -> dict[str, list[str]]:
        keys = defaultdict(list)
        for key in self._acts_by_key:
            for acronym in set(generate_acronyms(self._names_by_key[key])):
                keys[acronym].append(key)
        return keys

    def locate_section(self, act: Act, section: str, path: DesignationPath) -> Address | None:
        """Return the Code address of `section` and `path` in the numbering of `act`, if the Code records it."""
        title = self._outline.get_title_outline(act.title) if act.title else None
        if act.title and (title is None or title.find_section(section)):
            return Address("code", act.title, section, path)
        for number in dict.fromkeys((section, section.upper(), section.lower())):
            if address := self._find_address(act, number, "", path):
                return address
        return Address("code", act.title, section, path) if act.title else None

    def locate_level(self, act: Act, levels: str) -> Address | None:
        """Return the first Code section of `levels` (`title XIX`) of `act`, or of the whole Act if it is empty."""
        if act.title and not levels:
            return Address("code", act.title, identifier=str(Identifier(act.title)))
        if address := self._find_address(act, "", levels, ()):
            return address
        return parse_address(act.first_section_id) if act.first_section_id and not levels else None

    def _find_address(self, act: Act, section: str, levels: str, path: DesignationPath) -> Address | None:
        addresses = (find_act_address(self._outline, act_id, section, levels, path) for act_id in act.act_ids)
        return next(filter(None, addresses), None)

    def locate_code_number(self, act: Act, section: str, path: DesignationPath) -> Address | None:
        """Return the address of the Code's own `section` if it is in the chapter of `act`, as in "RICO § 1962"."""
        title = self._outline.get_title_outline(get_title(act.first_section_id)) if act.first_section_id else None
        if title is None or act.first_section_id is None:
            return None
        if self._acts_by_identity.get(act.first_section_id, act) is not act:  # It only amends that chapter's Act.
            return None
        chapter_id = find_chapter_id(title, section)
        is_same_chapter = chapter_id and chapter_id == find_chapter_id(
            title, parse_address(act.first_section_id).section
        )
        return Address("code", title.title, section, path) if is_same_chapter else None


def find_chapter_id(title: TitleOutline, number: str) -> str | None:
    """Return the chapter, or else the level, that contains the section `number`, or None if none does."""
    if (section := title.find_section(number)) is None:
        return None
    levels = title.list_enclosing_levels(section.parent_id)
    return next((level.level_id for level in levels if level.kind == "chapter"), section.parent_id)


def generate_acronyms(name: str) -> Iterator[str]:
    """Yield the lowercase initials of `name`, with and without its minor words, "Federal" and the final "A"."""
    modifiers, separator, _ = name.lower().replace("’", "").rpartition(" act")
    if not separator:
        return
    all_words = [word for word in re.findall(r"[a-z]+", modifiers) if word not in ("and", "the")]
    words = [word for word in all_words if word not in ("of", "for")]
    major_words = [word for word in words if word not in _MINOR_WORDS]
    for variant in (all_words, words, major_words, major_words[major_words[:1] == ["federal"] :]):
        initials = "".join(word[0] for word in variant)
        if len(initials) + 1 >= MIN_ACRONYM_LENGTH:
            yield initials + "a"
        if len(initials) > MIN_ACRONYM_LENGTH:  # RICO
            yield initials
