"""Resolving mentions to addresses, using their location in the Code and their antecedents."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from uscode_platform.citations.designations import DesignationPath
from uscode_platform.citations.mention import (
    EXCLUDED,
    OTHER,
    QUOTED,
    RANGE_END,
    REPEATED,
    REVENUE_CODE,
    SELF,
    THEREOF,
    UNKNOWN_CONTAINER,
    UNSHARED,
    Mention,
)
from uscode_platform.citations.parsing.reporters import format_regulation_id
from uscode_platform.citations.resolution.act_lookup import (
    find_text_reference,
    locate_named_act,
    locate_noted_number,
    locate_own_act,
)
from uscode_platform.citations.resolution.antecedents import Antecedent, AntecedentHistory
from uscode_platform.citations.resolution.outline import Outline
from uscode_platform.citations.resolution.ranges import expand_range, is_range_too_large, split_dashed_range
from uscode_platform.citations.resolution.relative import resolve_relative_level, resolve_relative_provision
from uscode_platform.citations.resolution.targets import (
    Address,
    Target,
    look_up_target,
    resolve_level_id,
)
from uscode_platform.core.identifiers import CODE_PREFIX

MAX_CANDIDATE_COUNT = 3
"""The number of antecedents that are searched for the cited subdivision."""
MAX_CONTEXT_DISTANCE = 80
"""The number of characters between two phrases within which one can supply the other's container."""
MAX_LIST_DISTANCE = 600
"""The same limit for a number that the citing title has never had."""
LOOKAHEAD_MENTION_COUNT = 12
BANKRUPTCY_RULES_TITLE = "11a"

_ACT_SECTION_NUMBER = re.compile(r"\d+[A-Z]*")  # Lowercase letters and dashes are the editors'.
_REGULATION_PART = re.compile(r"part (\d+)")


class Resolution(NamedTuple):
    """One target of a mention."""

    mention_index: int
    """For a range, the index of its first end."""
    is_range: bool
    ends_only: bool
    address: Address
    target: Target


def _split_path(mention: Mention) -> DesignationPath:
    return tuple(mention.path.split("/")) if mention.path else ()


def _continues_list_in_other_section(previous: tuple[Mention, Address], mention: Mention, origin: Address) -> bool:
    """Return whether `previous` and `mention` are both relative, and `previous` resolved outside `origin`'s section."""
    earlier, address = previous
    are_relative = mention.path and earlier.path and not (mention.section or earlier.section or mention.anchor)
    return bool(are_relative and address.section and address.section != origin.section)


class Resolver:
    """Resolves the mentions of one section, note or document, in reading order.

    In every method, `origin` is the address of the text that contains the mention, or None for text outside the
    Code, and `path` is the mention's own designations.
    """

    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self._history = AntecedentHistory()

    def resolve_mentions(self, mentions: Sequence[Mention], origin: Address | None) -> Iterator[Resolution]:
        """Yield the targets of the `mentions` of one text, which become antecedents for later calls.

        Only the lookup shows that a cited Act is a note or spans many sections, so it sets `is_note` and `open_ended`
        on such a mention.
        """
        outline = self._outline
        phrase: list[tuple[Mention, Address]] = []
        for index, mention in enumerate(mentions):
            if mention.role in (RANGE_END, UNSHARED):
                continue
            # List members are not antecedents of each other, but are antecedents of a qualifier inside the list.
            if phrase and (phrase[-1][0].phrase_start, phrase[-1][0].anchor) != (mention.phrase_start, mention.anchor):
                self._flush_phrase(phrase, origin)
            address, range_end = self._resolve_range_ends(mentions, index, origin)
            if address is None:
                continue
            if origin and phrase and _continues_list_in_other_section(phrase[-1], mention, origin):
                continued = resolve_relative_provision(outline, phrase[-1][1], mention, _split_path(mention))
                address = self._prefer_existing(continued, address) or address
            if origin and not mention.anchor and not mention.cited_title and address.title:
                later_mentions = mentions[index + 1 : index + 1 + LOOKAHEAD_MENTION_COUNT]
                if not range_end:
                    address = self._resolve_in_later_title(address, mention, later_mentions)
                reinterpreted = self._reinterpret_bare_citation(address, mention, later_mentions, origin)
                if reinterpreted is not address and (mention.section or not self._exists(range_end)):
                    address, range_end = reinterpreted, None
            elif origin and mention.section and not mention.cited_title and not range_end:
                address = self._reinterpret_missing_section(address, mention, origin)
            if address.kind == "act" and address.title:
                mention.is_note = mention.is_note or address.is_note
                mention.open_ended = mention.open_ended or (origin is not None and not mention.section)
            phrase.append((mention, address))
            if address.kind == OTHER:
                continue
            if not range_end and "–" in mention.section + mention.levels and address.title:
                address, range_end = split_dashed_range(outline, address) or (address, None)
            ends_only = range_end is not None and is_range_too_large(outline, address, range_end)
            for member in expand_range(outline, address, range_end) if range_end else (address,):
                yield Resolution(index, range_end is not None, ends_only, member, look_up_target(outline, member))
        self._flush_phrase(phrase, origin)

    def _resolve_range_ends(
        self, mentions: Sequence[Mention], index: int, origin: Address | None
    ) -> tuple[Address | None, Address | None]:
        """Return the address of `mentions[index]` and, if it starts a range, the address of the range's end.

        Each end may be followed by its UNSHARED alternative. Both ends use the same alternative.
        """
        address, stride, alternative_offset = self._resolve_address(mentions[index], origin), 1, 0
        if index + 1 < len(mentions) and mentions[index + 1].role == UNSHARED:
            unshared, stride = self._resolve_address(mentions[index + 1], origin), 2
            if self._choose_alternative(address, unshared, origin) is unshared:
                address, alternative_offset = unshared, 1
        if index + stride < len(mentions) and mentions[index + stride].role == RANGE_END:
            return address, self._resolve_address(mentions[index + stride + alternative_offset], origin)
        return address, None

    def _flush_phrase(self, phrase: list[tuple[Mention, Address]], origin: Address | None) -> None:
        """Move the entries of `phrase` into the antecedent history."""
        for mention, address in phrase:
            self._history.add(mention, address, origin)
        phrase.clear()

    def _exists(self, address: Address | None) -> bool:
        if address is None:
            return False
        target = look_up_target(self._outline, address)
        return target.status == "resolved" or target.is_inline

    def _prefer_existing(self, first: Address | None, second: Address | None) -> Address | None:
        """Return `first`, unless only `second` exists."""
        return second if not self._exists(first) and self._exists(second) else first

    def _choose_alternative(
        self, shared: Address | None, unshared: Address | None, origin: Address | None
    ) -> Address | None:
        """Choose whether "section 5" has the `shared` container in "section 5 or section 6 of the Widget Act".

        A part of an Act with no known Code address may still exist, so it is preferred, except in title 26, where a
        bare section number is the usual way to cite the same title.
        """
        is_unmapped_act = shared and shared.kind == "act" and not shared.title
        if is_unmapped_act and origin and origin.title != "26":
            return shared
        return self._prefer_existing(shared, unshared)

    def _resolve_address(self, mention: Mention, origin: Address | None) -> Address | None:
        """Return the address of `mention` according to its kind and anchor, or None if it has none."""
        path, anchor = _split_path(mention), mention.anchor
        if mention.kind == "act":
            return self._resolve_in_act(mention.act, mention, path, origin)
        if mention.kind != "code":
            return Address(mention.kind, "", mention.section, path, mention.external_id, mention.external_id)
        if mention.cited_title:
            return self._resolve_titled_mention(mention, path, origin)
        if anchor == "this act":
            return locate_own_act(self._outline, mention, path, origin)
        if anchor == EXCLUDED:
            return self._resolve_exclusion(mention, path, origin)
        if anchor in (REPEATED, THEREOF) or anchor.startswith("such "):
            address = self._resolve_anaphor(mention, path, origin)
            if address or anchor != REPEATED:
                return address
        if origin is None:
            return None
        if anchor.startswith("this "):
            return self._resolve_from_origin(mention, path, origin)
        return self._resolve_unanchored(mention, path, origin)

    def _resolve_in_later_title(self, address: Address, mention: Mention, later_mentions: Sequence[Mention]) -> Address:
        """Retry an unresolved `address` in the title that `later_mentions` name at the end of an interrupted list.

        An example is "section 46504, or, if homicide is involved, section 46506, of title 49".
        """
        if not (mention.section or mention.levels) or look_up_target(self._outline, address).status == "resolved":
            return address
        later = next((later for later in later_mentions if later.cited_title or later.anchor), None)
        if later is None or not later.cited_title or later.act:
            return address
        is_dangling = look_up_target(self._outline, address).status == "dangling"
        if later.phrase_start - mention.phrase_end > (MAX_LIST_DISTANCE if is_dangling else MAX_CONTEXT_DISTANCE):
            return address
        candidate = self._resolve_in_title(later.cited_title, mention, address.path)
        return candidate if self._exists(candidate) else address

    def _reinterpret_bare_citation(
        self, address: Address, mention: Mention, later_mentions: Sequence[Mention], origin: Address
    ) -> Address:
        """Return `address`, unless `mention`, which names no container, cites an Act or another instrument."""
        if address.kind != "code" or address.title != origin.title:
            return address
        outline, path = self._outline, _split_path(mention)
        if mention.section and (noted := locate_noted_number(outline, mention, path, origin)):
            return noted
        if mention.section and self._has_act_numbering(address, mention, later_mentions, origin):
            own = locate_own_act(outline, mention, path, origin)
            return own if own.title else locate_noted_number(outline, mention, path, origin, None) or own
        if not (mention.section or mention.levels or mention.cue) or self._exists(address):
            return address
        if mention.section and (noted := locate_noted_number(outline, mention, path, origin, None)):
            return noted
        if (mention.section or mention.levels) and (earlier := self._resolve_in_earlier_title(address, mention)):
            return earlier
        title = outline.get_title_outline(origin.title)
        # In any title, "part 145" is a regulation or a form. In a compiled one, a level may be the Act's own.
        is_foreign_level = mention.levels.startswith(("part ", "division ")) or bool(title and title.is_compiled)
        is_dangling_level = mention.levels and look_up_target(outline, address).status == "dangling"
        if mention.cue in (QUOTED, UNKNOWN_CONTAINER) or (is_dangling_level and is_foreign_level):
            return Address("act", "", mention.section, address.path)
        return address

    def _resolve_in_earlier_title(self, address: Address, mention: Mention) -> Address | None:
        """Retry a dangling `address` in the title last named: "chapter 83 of title 5 … and chapter 84"."""
        if look_up_target(self._outline, address).status != "dangling":
            return None
        title = self._history.get_latest_title()
        candidate = self._resolve_in_title(title, mention, address.path) if title else None
        return candidate if self._exists(candidate) else None

    def _reinterpret_missing_section(self, address: Address, mention: Mention, origin: Address) -> Address:
        """Return `address`, unless the title of `origin` lacks it and only a weak anchor put it in that title."""
        if address.kind != "code" or address.title != origin.title or self._exists(address):
            return address
        if noted := locate_noted_number(self._outline, mention, address.path, origin):
            return noted
        is_dangling = look_up_target(self._outline, address).status == "dangling"
        title = self._outline.get_title_outline(origin.title)
        is_compiled = bool(title and title.is_compiled)
        if mention.anchor == REPEATED:  # "Such section 5" with no antecedent.
            is_foreign = self._history.find_by_section_number(mention.section) is None
        else:
            is_foreign = mention.anchor in (EXCLUDED, "this division") and is_compiled
        return (
            Address("act", "", mention.section, address.path)
            if is_foreign and (is_dangling or is_compiled)
            else address
        )

    def _has_act_numbering(
        self, address: Address, mention: Mention, later_mentions: Sequence[Mention], origin: Address
    ) -> bool:
        """Return whether the bare section number in `mention` is an Act's own.

        The editors of a compiled title add "of this title" to each number that they translate. They omit it only in
        a list or a repetition, or by oversight, which a number in the form or the chapter of the Code's own reveals.
        """
        title = self._outline.get_title_outline(origin.title)
        if not title or not title.is_compiled:
            return False
        section = title.find_section(address.section)
        if section is None or not _ACT_SECTION_NUMBER.fullmatch(mention.section):
            return section is None and "–" not in mention.section
        earlier = self._history.find_by_section_number(mention.section)
        if earlier and earlier.address.kind == "code" and earlier.address.section == address.section:
            return False
        later = next((later for later in later_mentions if later.section and (later.anchor or later.cited_title)), None)
        is_listed = (
            later and later.anchor == "this title" and later.phrase_start - mention.phrase_end < MAX_CONTEXT_DISTANCE
        )
        own_section = title.sections_by_id.get(origin.identifier) if section.status == "in_force" else None
        return not is_listed and not (
            own_section and title.get_chapter_id(own_section) == title.get_chapter_id(section)
        )

    def _resolve_titled_mention(self, mention: Mention, path: DesignationPath, origin: Address | None) -> Address:
        """Resolve a `mention` that names a title, which may be one of the CFR or of the Revenue Code of 1939."""
        title = mention.cited_title
        if (
            origin
            and mention.act == REVENUE_CODE
            and find_text_reference(self._outline, origin, mention.act, mention, path)
        ):
            return Address("act", "", mention.section, path, is_outside_code=True)
        address = self._resolve_in_title(title, mention, path, mention.act or self._find_antecedent_act(mention))
        part = _REGULATION_PART.match(mention.levels)
        if part and not self._exists(address) and (len(part[1]) > 1 or self._history.has_regulation(title)):
            return Address("cfr", identifier=format_regulation_id(title, "", part[1]))
        return address

    def _find_antecedent_act(self, mention: Mention) -> str:
        """Return the name of the Act in "section 4 of such Act (15 U.S.C. 78d)", or an empty string."""
        antecedent = next(self._history.iter_candidates(mention), None) if mention.anchor == "such act" else None
        return antecedent.address.act if antecedent else ""

    def _resolve_in_title(self, title: str, mention: Mention, path: DesignationPath, act: str = "") -> Address:
        if mention.section:
            return Address("code", title, mention.section, path, "", act)
        level_id = resolve_level_id(self._outline.get_title_outline(title), [f"{CODE_PREFIX}t{title}"], mention.levels)
        return Address("code", title, "", (), level_id, act)

    def _resolve_in_act(self, act: str, mention: Mention, path: DesignationPath, origin: Address | None) -> Address:
        return locate_named_act(self._outline, act, mention, path, origin)

    def _resolve_from_origin(self, mention: Mention, path: DesignationPath, origin: Address) -> Address | None:
        """Resolve `mention` relative to `origin`, ignoring antecedents."""
        if not mention.section and not mention.levels:
            return resolve_relative_provision(self._outline, origin, mention, path) if origin.section and path else None
        if mention.levels.startswith("title "):  # A title of an Act.
            return Address("act", "", mention.section, path)
        if "." in mention.section:  # A regulation.
            return None
        if origin.title.endswith("a") and mention.anchor != "this title":
            # An appendix reprints rules and plans, whose "section 2" is their own; the Bankruptcy Rules cite title 11.
            is_bankruptcy = origin.title == BANKRUPTCY_RULES_TITLE and not mention.levels.startswith("part ")
            return self._resolve_in_title("11", mention, path) if is_bankruptcy else None
        if mention.section:
            return Address("code", origin.title.removesuffix("a"), mention.section, path)
        address = resolve_relative_level(self._outline, origin, mention)
        title = self._outline.get_title_outline(origin.title)
        if mention.levels.startswith("subtitle ") and title and title.is_compiled and not self._exists(address):
            return Address("act")  # "Subtitle B of this title" is the Act's own wording.
        return address

    def _resolve_unanchored(self, mention: Mention, path: DesignationPath, origin: Address) -> Address | None:
        """Resolve a `mention` with no container from `origin`, unless a lead-in or nearby antecedent fits better."""
        local = self._resolve_from_origin(mention, path, origin)
        if mention.anchor == SELF and not mention.section and path and path[0] not in origin.path:
            return None  # An enumerator: "for the purposes of this paragraph (A) a statement …".
        lead_in = self._history.get_lead_in(origin)
        if lead_in and (candidate := self._resolve_from_antecedent(lead_in, mention, path, origin)):
            return self._prefer_existing(candidate, local) if candidate.title else candidate
        if mention.section:
            same_number = self._history.find_by_section_number(mention.section)
            if same_number and same_number.mention.anchor != EXCLUDED and not self._exists(local):
                return same_number.address._replace(path=path)
        if local is None or self._exists(local):
            return local
        for antecedent in islice(self._history.iter_in_scope(origin), MAX_CANDIDATE_COUNT):
            is_same_text = antecedent.origin is origin
            is_distant = is_same_text and mention.phrase_start - antecedent.mention.phrase_end > MAX_CONTEXT_DISTANCE
            can_contain = not mention.section or (not is_same_text and not antecedent.mention.section)
            if can_contain and not is_distant:
                candidate = self._resolve_from_antecedent(antecedent, mention, path, origin)
                if self._exists(candidate):
                    return candidate
        return local

    def _resolve_exclusion(self, mention: Mention, path: DesignationPath, origin: Address | None) -> Address | None:
        """Resolve `mention` within the preceding citation if possible: "section 6 (other than subsection (e))"."""
        local = self._resolve_from_origin(mention, path, origin) if origin else None
        antecedent = self._history.get_latest()
        if antecedent is None or (mention.section and antecedent.mention.section and not antecedent.mention.open_ended):
            return local
        candidate = self._resolve_from_antecedent(antecedent, mention, path, origin)
        parent_path = antecedent.address.path
        if candidate and candidate.path and not mention.section and candidate.path[: len(parent_path)] != parent_path:
            return self._prefer_existing(local, candidate)
        return self._prefer_existing(candidate, local) if candidate and candidate.title else candidate or local

    def _resolve_anaphor(self, mention: Mention, path: DesignationPath, origin: Address | None) -> Address | None:
        """Resolve "such section" or "thereof" against the latest antecedent in which the cited part exists."""
        candidate_count = 1 if mention.anchor == "such act" else MAX_CANDIDATE_COUNT
        fallback = None
        for antecedent in islice(self._history.iter_candidates(mention), candidate_count):
            if mention.anchor == REPEATED and not mention.levels:
                earlier_path = antecedent.address.path
                parent_path = () if mention.section else earlier_path[: earlier_path.index(path[0])]
                candidate: Address | None = antecedent.address._replace(path=parent_path + path)
            else:
                candidate = self._resolve_from_antecedent(antecedent, mention, path, origin)
            if self._exists(candidate) or (candidate and not fallback and not candidate.title):
                return candidate
            fallback = fallback or candidate
        if fallback is None and mention.anchor == "such act":
            return Address("act", "", mention.section, path)
        return fallback

    def _resolve_from_antecedent(
        self, antecedent: Antecedent, mention: Mention, path: DesignationPath, origin: Address | None
    ) -> Address | None:
        """Resolve `mention` as a part of what `antecedent` cites."""
        base = antecedent.address
        if not mention.section and not mention.levels:
            return resolve_relative_provision(self._outline, base, mention, path) if base.section and path else None
        if base.act not in ("", REVENUE_CODE) and not base.act.startswith("/"):
            return self._resolve_in_act(base.act, mention, path, origin)
        if base.kind == "cfr":
            part = next((step.split()[1] for step in mention.levels.split("/") if step.startswith("part ")), "")
            cfr_title = base.identifier.split("/")[3][1:]
            return Address("cfr", identifier=format_regulation_id(cfr_title, mention.section, part))
        if base.kind == "act" and not base.act:  # A number of the citing section's own Act.
            return Address("act", "", mention.section, path)
        if not base.title:
            return base._replace(section=mention.section, path=path)
        if mention.section or mention.anchor in ("such title", "such code") or antecedent.mention.act:
            return self._resolve_in_title(base.title, mention, path, base.act)
        return resolve_relative_level(self._outline, base, mention)
