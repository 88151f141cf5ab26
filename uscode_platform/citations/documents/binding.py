"""Binding a section number to its title, Act or other source, from the words around it and the context."""

import re
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from uscode_platform.citations.designations import DesignationPath
from uscode_platform.citations.documents import authorities
from uscode_platform.citations.documents.act_index import Act, ActIndex
from uscode_platform.citations.documents.act_names import NAME_END, ActNames
from uscode_platform.citations.documents.context import OTHER_SOURCE, UNLOCATED_ACT, Binding, Context, Source
from uscode_platform.citations.documents.scanning import MentionGroup
from uscode_platform.citations.mention import OTHER, Mention
from uscode_platform.citations.resolution.targets import Address

_SESSION_LAW = r",? \d+ Stat\. \d[\d–, -]*?"
_NAME_TO_SECTION_GAP = re.compile(rf"(?:[’']s| \([^()]{{2,40}}\))?(?:{_SESSION_LAW})?(?P<comma>,)? $")
_NAME_AFTER_SECTION = re.compile(r" of (?:the )?(?P<name>[A-Z]\w+[-–][A-Z]\w+|Title VII\b|[A-Z]{3,9}\b|[’']\d\d Act)")
_SESSION_LAW_SUFFIX = re.compile(_SESSION_LAW)
_PARALLEL_GAP = re.compile(
    rf"(?: \([^()]{{2,40}}\))?(?:{_SESSION_LAW})?(?:,| \(| \[) ?(?:as (?:amended|added),? )?"
    r"(?:(?:now )?codified (?:as amended )?at )?"
)


class Authority(NamedTuple):
    """A citation that a later "Id." may refer to."""

    binding: Binding
    mention: Mention
    end: int
    is_textual: bool = False
    """Whether it is a short form in a sentence after another authority, which a bare "Id." still refers to."""


def split_path(mention: Mention) -> DesignationPath:
    return tuple(mention.path.split("/")) if mention.path else ()


class SectionBinder:
    """Binds the section numbers of one normalized `text`. Methods must be called in reading order."""

    def __init__(self, text: str, context: Context, get_index: Callable[[], ActIndex]) -> None:
        self._text, self._context = text, context
        self.names = ActNames(text, get_index)
        self.regulation_sources: dict[str, Source] = {}
        """The title of the CFR of each part cited so far."""
        self.candidates: tuple[str, ...] = ()
        """The Acts that fit the name in the last ambiguous reference."""
        self._unread_names = deque(NAME_END.finditer(text))
        self._defaults = deque(authorities.DECLARED_DEFAULT.finditer(text))

    def read_names(self, offset: int) -> None:
        """Add the Acts that are named before `offset`, and any declared default, to the context."""
        while self._unread_names and self._unread_names[0].start() < offset:
            if name := self.names.register_name(match := self._unread_names.popleft()):
                acts = self._context.choose_act(name.candidates)
                if len(acts) == 1:
                    self._context.add_source(Source(act=acts[0]), match.start())
        # The declaration is often in a footnote after the first references, so the first holds from the start.
        while self._defaults and (self._context.default is None or self._defaults[0].start() < offset):
            match = self._defaults.popleft()
            acts = self._context.choose_act(self.names.look_up_name(match["name"])) if match["name"] else []
            if title := match["title"] or match["code_title"]:
                self._context.default = Source(title)
            else:
                self._context.default = Source(act=acts[0]) if len(acts) == 1 else OTHER_SOURCE

    def bind_section(self, mention: Mention, previous: Authority | None) -> Binding | None:
        """Return the binding of a section that has no title, or None if it is ambiguous."""
        text, context = self._text, self._context
        is_later_member = previous and previous.mention.phrase_start == mention.phrase_start and not mention.act
        if (
            previous
            and is_later_member
            and (not previous.binding.source.is_in_code or self._find_adjacent_name(mention))
        ):
            return self.bind_number(previous.binding.source, mention)
        if mention.kind == OTHER:
            return Binding(OTHER_SOURCE)
        if mention.kind == "act":
            return self._bind_in_named_act(mention.act, self.names.look_up_name(mention.act), mention)
        if mention.anchor in ("such act", "this act", "such code") or text.startswith(
            " of the act", mention.phrase_end
        ):
            name = "Code" if mention.anchor == "such code" else "Act"
            if (candidates := self.names.look_up_name(name)) or name == "Act":
                return self._bind_in_named_act(name, candidates, mention)
        if mention.anchor == "such title" and (source := context.get_last_source(lambda item: item.title)):
            return self.bind_number(source, mention)
        return self._bind_by_surrounding_words(mention, previous)

    def _bind_by_surrounding_words(self, mention: Mention, previous: Authority | None) -> Binding | None:
        text, context = self._text, self._context
        if adjacent := self._find_adjacent_name(mention):
            name, candidates, is_certain = adjacent
            binding = self._bind_in_named_act(name, candidates, mention)
            if is_certain or (binding and binding.address and not context.is_code_number(mention.section)):
                return binding
            self.candidates = ()
        if source := self.find_regulation_source(mention):
            return Binding(source)
        min_offset = min(previous.end, mention.phrase_start) if previous and previous.binding.address else 0
        is_known = context.is_code_number(mention.section)
        if authorities.is_in_other_code(text, min_offset, mention.phrase_start, mention.phrase_end) or (
            not is_known
            and ("." in mention.section or authorities.follows_proper_noun(text, min_offset, mention.phrase_start))
        ):
            return Binding(OTHER_SOURCE)
        if _SESSION_LAW_SUFFIX.match(text, mention.phrase_end) and not is_known:
            binding = context.bind_short_form(mention.section, split_path(mention), mention.span_start, None)
            is_confirmed = (
                binding and binding.source.act and binding.address and context.is_cited_in_full(binding.address)
            )
            return binding if is_confirmed else Binding(UNLOCATED_ACT)
        is_in_string = previous and (
            previous.mention.phrase_start == mention.phrase_start
            or (
                text[mention.phrase_start] == "§"
                and authorities.STRING_CITATION_GAP.fullmatch(text, previous.end, mention.phrase_start)
            )
        )
        string_source = previous.binding.source if previous and is_in_string and previous.mention.section else None
        return context.bind_short_form(mention.section, split_path(mention), mention.span_start, string_source)

    def find_regulation_source(self, mention: Mention) -> Source | None:
        """Return the title of the CFR that a decimal section number belongs to, if its part was cited."""
        part = mention.section.partition(".")[0]
        return self.regulation_sources.get(part) if "." in mention.section else None

    def _find_adjacent_name(self, mention: Mention) -> tuple[str, dict[Act, int], bool] | None:
        """Return the Act name before or after `mention`, its candidates, and whether no comma separates the two."""
        if after := _NAME_AFTER_SECTION.match(self._text, mention.phrase_end):
            candidates = self.names.look_up_name(after["name"])
            return after["name"], candidates, True
        gap = _NAME_TO_SECTION_GAP.search(self._text, max(0, mention.phrase_start - 80), mention.phrase_start)
        name = self.names.find_name_before(gap.start()) if gap else None
        if not gap or not name or (name.name == "Code" and not name.candidates):
            return None
        is_state_code = name.name == "Code" and self._text[max(0, name.start - 2)] == "." and not gap["comma"]
        if mention.span_start == mention.phrase_start and not gap["comma"]:
            mention.span_start = name.start
        return name.name, {} if is_state_code else name.candidates, gap[0][0] not in ",’'" or "Stat" in gap[0]

    def _bind_in_named_act(self, name: str, candidates: dict[Act, int], mention: Mention) -> Binding | None:
        acts = self._context.choose_act(candidates, mention)
        bindings = [self.bind_number(Source(act=act), mention) for act in acts]
        if len({binding.address and binding.address[1:4] for binding in bindings}) > 1:
            self.candidates = tuple(sorted(act.name for act in acts))
            return None
        if bindings:
            return bindings[0]
        return (
            self.bind_number(UNLOCATED_ACT, mention)
            if re.search(r"\b(?:Act|ACT|Amendments|Revised Statutes)\b", name)
            else Binding(OTHER_SOURCE)
        )

    def bind_number(self, source: Source, mention: Mention) -> Binding:
        return Binding(source, self._context.locate(source, mention.section, split_path(mention)))

    def bind_to_parallel_citation(
        self, mention: Mention, binding: Binding | None, following: list[MentionGroup]
    ) -> Binding | None:
        """Bind "§ 10(b), 48 Stat. 891, 15 U.S.C. § 78j(b)" to its Code citation."""
        parallel = next((group[0] for group in following if group[0].cited_title and group[0].section), None)
        if parallel is None or parallel.open_ended or parallel.is_note or mention.span_end != mention.phrase_end:
            return None
        if not _PARALLEL_GAP.fullmatch(self._text, mention.phrase_end, parallel.span_start):
            return None
        source = binding.source if binding else UNLOCATED_ACT
        address = Address("code", parallel.cited_title, parallel.section, split_path(parallel))
        self._context.add_parallel_citation(source, mention.section, split_path(mention), address)
        return Binding(source, address)
