"""The authorities that a document has cited so far, and the choice among them for a short form such as "§ 1988(b)"."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from uscode_platform.citations.designations import DesignationPath
from uscode_platform.citations.documents.act_index import MIN_MENTION_SHARE, Act, ActIndex, find_chapter_id
from uscode_platform.citations.mention import Mention
from uscode_platform.citations.resolution.outline import Outline
from uscode_platform.citations.resolution.targets import Address, look_up_target

MAX_SOURCE_COUNT = 40
"""The number of most recently cited titles and Acts that a short form is tried in."""
MAX_RECENT_DISTANCE = 1500
"""The number of characters, about a page, after which a source no longer competes with one cited since."""
MAX_NEIGHBOR_DIFFERENCE = 30
"""Section numbers that differ by no more than this probably belong to one statute."""


@dataclass(frozen=True, slots=True)
class Source:
    """What a section number is relative to. With no field set, it is an authority outside federal statutes."""

    title: str = ""
    act: Act | None = None
    is_unlocated_act: bool = False
    """Whether it is a federal law, or may be one, whose location in the Code is unknown."""
    cfr_title: str = ""
    rule_set: str = ""

    @property
    def is_in_code(self) -> bool:
        return bool(self.title or self.act)


OTHER_SOURCE = Source()
UNLOCATED_ACT = Source(is_unlocated_act=True)


class Binding(NamedTuple):
    """The source of a section number and, if it is in the Code, the address that it denotes."""

    source: Source
    address: Address | None = None


class _Evidence(IntEnum):
    """Why a number may belong to a source, weakest first."""

    SECTION_EXISTS = 1
    ACT_WAS_NAMED = 2
    NEIGHBOR_WAS_CITED = 3
    TARGET_WAS_CITED = 4


def parse_leading_number(section: str) -> int:
    """Return 2000 for `2000e–5`."""
    return int(digits[0]) if (digits := re.match(r"\d+", section)) else 0


class Context:
    """The state of reading one document.

    Args:
        mentions: All of the document's mentions. A heading or summary may use a short form before the full citation.
    """

    def __init__(self, outline: Outline, get_index: Callable[[], ActIndex], mentions: Iterable[Mention]) -> None:
        self._outline = outline
        self._get_index = get_index
        self.default: Source | None = None
        """The source that the document declares for its section references."""
        self._offsets: dict[Source, int] = {}
        """The offset at which each source was last cited or named, the most recent last."""
        self._sources_by_number: defaultdict[str, dict[Source, None]] = defaultdict(dict)
        self._parallel_addresses: dict[tuple[Source, str], tuple[DesignationPath, Address]] = {}
        self._cited_chapter_ids: set[str | None] = set()
        self._cited_numbers: dict[Source, set[int]] = {}
        self._titles_by_number: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for mention in mentions:
            if mention.kind == "code" and mention.cited_title and mention.section:
                self._titles_by_number[mention.section][mention.cited_title] = None

    def add_source(self, source: Source, offset: int) -> None:
        """Record that the document names `source` at `offset`."""
        self._offsets.pop(source, None)
        self._offsets[source] = offset
        if len(self._offsets) > MAX_SOURCE_COUNT:
            del self._offsets[next(iter(self._offsets))]

    def add_citation(self, binding: Binding, number: str, offset: int) -> None:
        """Record that the section `number` at `offset` has `binding`."""
        source, address = binding
        if address and address.section and (title := self._outline.get_title_outline(address.title)):
            self._cited_chapter_ids.add(find_chapter_id(title, self._get_first_number(address)))
            self.add_source(Source(address.title), offset)
        self.add_source(source, offset)
        if number:
            self._cited_numbers.setdefault(source, set()).add(parse_leading_number(number))
            self._sources_by_number[number].pop(source, None)
            self._sources_by_number[number][source] = None

    def add_parallel_citation(self, source: Source, number: str, path: DesignationPath, address: Address) -> None:
        """Record that the document itself gives `address` for the section `number` and `path` of an Act."""
        shared_count = len(path) if path and address.path[-len(path) :] == path else 0
        if shared_count or not path:
            path, address = (), address._replace(path=address.path[: -shared_count or None] if path else ())
        self._parallel_addresses[source, number] = path, address

    def get_last_source(self, predicate: Callable[[Source], object]) -> Source | None:
        """Return the most recent source that satisfies `predicate`."""
        return next(filter(predicate, reversed(self._offsets)), None)

    def is_code_number(self, number: str) -> bool:
        """Return whether the document cites a Code section with `number`, in full anywhere or in short form so far."""
        sources = self._sources_by_number.get(number, ())
        return number in self._titles_by_number or any(source.is_in_code for source in sources)

    def is_cited_in_full(self, address: Address) -> bool:
        """Return whether the document cites the section of `address` with its title."""
        return address.title in self._titles_by_number.get(address.section, ())

    def locate(self, source: Source, number: str, path: DesignationPath) -> Address | None:
        """Return the Code address of `number` and `path` in `source`, whether or not anything is there."""
        if source.title:
            return Address("code", source.title, number, path)
        if source.act and (address := self._get_index().locate_section(source.act, number, path)):
            return address
        if parallel := self._parallel_addresses.get((source, number)):
            prefix, address = parallel
            if path[: len(prefix)] == prefix:
                return address._replace(path=address.path + path[len(prefix) :])
        return self._get_index().locate_code_number(source.act, number, path) if source.act else None

    def choose_act(self, candidates: dict[Act, int], mention: Mention | None = None) -> list[Act]:
        """Narrow the `candidates` for a name by context, then by the cited section, then by their mentions."""
        acts = list(candidates)
        if len(acts) > 1:
            acts = [act for act in acts if Source(act=act) in self._offsets] or acts
            min_count = MIN_MENTION_SHARE * max(candidates[act] for act in acts)
            if mention and mention.section:
                path = tuple(filter(None, mention.path.split("/")))
                fits = {act: self._rate_fit(self.locate(Source(act=act), mention.section, path)) for act in acts}
                acts = [act for act in acts if fits[act] == max(fits.values())]
            acts = [act for act in acts if candidates[act] >= min_count] or acts
        return acts

    def bind_short_form(
        self, number: str, path: DesignationPath, offset: int, string_source: Source | None
    ) -> Binding | None:
        """Return the binding of a section `number` that names no source, or None if it is ambiguous.

        Args:
            string_source: The source of the previous member, if this is part of a string citation.
        """
        known = [self._bind(source, number, path) for source in reversed(self._sources_by_number.get(number, {}))]
        if string_source and (binding := self._bind(string_source, number, path)):
            fit = self._rate_fit(binding.address)
            if not known and (fit or not string_source.is_in_code) and number not in self._titles_by_number:
                return binding
            if fit == 2 and (not known or self._is_in_cited_chapter(binding.address)):
                return binding
        if known:
            return self._choose_known_binding(known)
        if self.default and (binding := self._bind(self.default, number, path)) and self._rate_fit(binding.address):
            return binding
        later = [self._bind(Source(title), number, path) for title in self._titles_by_number.get(number, ())]
        best, evidence = self._choose_by_evidence(number, path, offset)
        if len(later) == 1 and evidence < _Evidence.NEIGHBOR_WAS_CITED:
            return later[0]
        if best or evidence:
            return best
        # A mistyped number is reported as broken where only one title can be meant.
        fallback = string_source or self.default or self._find_neighbor_source(number)
        return self._bind(fallback, number, path) if fallback else None

    def _bind(self, source: Source, number: str, path: DesignationPath) -> Binding:
        return Binding(source, self.locate(source, number, path))

    def _choose_known_binding(self, bindings: list[Binding]) -> Binding:
        """Return the most recent of `bindings`, unless only an earlier one has the cited subdivision."""
        recency = list(self._offsets)
        if all(binding.address for binding in bindings):
            bindings.sort(key=lambda binding: -recency.index(binding.source) if binding.source in recency else 1)
        return max(bindings, key=lambda binding: self._rate_fit(binding.address) if binding.address else 2)

    def _choose_by_evidence(self, number: str, path: DesignationPath, offset: int) -> tuple[Binding | None, int]:
        """Return the binding with the strongest evidence, or None if two sources are as likely, and that evidence."""
        rated: list[tuple[tuple[int, int], Binding]] = []
        for source in reversed(self._offsets):
            binding = self._bind(source, number, path)
            if binding.address:
                evidence = self._weigh_evidence(binding, number)
                # A short number exists in most titles, so there its existence alone shows nothing.
                is_plausible = len(number) > 3 or source == self.get_last_source(lambda other: other.title)
                fit = self._rate_fit(binding.address) if is_plausible or evidence > _Evidence.SECTION_EXISTS else 0
                if fit == 2 or (fit and evidence > _Evidence.SECTION_EXISTS):
                    rated.append(((evidence if fit == 2 else evidence - 2, fit), binding))
            elif not source.is_in_code and self._is_neighbor(source, number) and self._is_recent(source, offset):
                rated.append(((_Evidence.NEIGHBOR_WAS_CITED, 2), binding))
        if not rated:
            return None, 0
        rating, best = max(rated, key=lambda pair: pair[0])
        latest = self.get_last_source(lambda source: source in self._cited_numbers)
        if (
            rating[0] <= _Evidence.SECTION_EXISTS
            and latest
            and not latest.is_in_code
            and self._is_recent(latest, offset)
        ):
            return None, max(rating[0], 1)
        for other_rating, other in rated:
            is_rival = other.address != best.address and self._is_recent(other.source, self._offsets[best.source])
            if is_rival and other_rating == rating and best.source != latest:
                return None, rating[0]
            is_latest_rival = other.source == latest and self._is_recent(other.source, offset) and other_rating[1] == 2
            if is_rival and is_latest_rival and other.source.title and best.source.title:
                return None, rating[0]
            if is_rival and other_rating == rating and rating[0] < _Evidence.NEIGHBOR_WAS_CITED:
                return None, rating[0]
        return best, max(rating[0], 1)

    def _weigh_evidence(self, binding: Binding, number: str) -> _Evidence:
        source, address = binding
        assert address, "only a binding with an address is weighed"
        if source.act is None:
            is_neighbor = self._is_in_cited_chapter(address) or self._is_neighbor(source, number)
            return _Evidence.NEIGHBOR_WAS_CITED if is_neighbor else _Evidence.SECTION_EXISTS
        if self.is_cited_in_full(address):
            return _Evidence.TARGET_WAS_CITED
        if source in self._cited_numbers or (not source.act.title and self._is_in_cited_chapter(address)):
            return _Evidence.NEIGHBOR_WAS_CITED
        return _Evidence.ACT_WAS_NAMED

    def _find_neighbor_source(self, number: str) -> Source | None:
        latest = self.get_last_source(lambda source: source in self._cited_numbers)
        return latest if latest and parse_leading_number(number) > 99 and self._is_neighbor(latest, number) else None

    def _is_neighbor(self, source: Source, number: str) -> bool:
        value = parse_leading_number(number)
        margin = min(MAX_NEIGHBOR_DIFFERENCE, 2 + value // 20)
        return not self._cited_numbers.get(source, set()).isdisjoint(range(value - margin, value + margin + 1))

    def _is_recent(self, source: Source, offset: int) -> bool:
        return offset - self._offsets[source] <= MAX_RECENT_DISTANCE

    def _is_in_cited_chapter(self, address: Address | None) -> bool:
        title = self._outline.get_title_outline(address.title) if address else None
        chapter_id = find_chapter_id(title, self._get_first_number(address)) if title and address else None
        return chapter_id is not None and chapter_id in self._cited_chapter_ids

    def _get_first_number(self, address: Address) -> str:
        """Return the section number of `address` or, if that is a range such as 701–706, its first number."""
        title, number = self._outline.get_title_outline(address.title), address.section
        while title and "–" in number and number not in title.sections_by_number:
            number = number.rpartition("–")[0]
        return number

    def _rate_fit(self, address: Address | None) -> int:
        """Return 2 if `address` exists or may have, 1 if its section lacks the subdivision, and 0 if there is none."""
        title = self._outline.get_title_outline(address.title) if address else None
        if address is None or title is None:
            return 0
        number = self._get_first_number(address)
        if not address.path and title.find_section(number):  # This saves reading the title's provisions.
            return 2
        target = look_up_target(self._outline, address._replace(section=number))
        return 0 if target.status == "dangling" else 1 if target.status == "partial" and not target.is_inline else 2
