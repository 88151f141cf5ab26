"""Resolving a document's references in reading order. This is the one resolver for text from outside the Code."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from uscode_platform.citations.designations import complete_list_member
from uscode_platform.citations.documents import authorities
from uscode_platform.citations.documents.act_index import ActIndex
from uscode_platform.citations.documents.appendices import (
    RULE,
    look_up_appendix_section,
    look_up_reprinted_section,
    look_up_rule,
)
from uscode_platform.citations.documents.binding import Authority, SectionBinder, split_path
from uscode_platform.citations.documents.context import OTHER_SOURCE, UNLOCATED_ACT, Binding, Context, Source
from uscode_platform.citations.documents.scanning import IDEM, MentionGroup, remove_footnote_mark, scan_document
from uscode_platform.citations.mention import OTHER, RANGE_END, UNSHARED, Mention
from uscode_platform.citations.parsing.reporters import format_regulation_id
from uscode_platform.citations.resolution.outline import Outline
from uscode_platform.citations.resolution.relative import resolve_relative_provision
from uscode_platform.citations.resolution.resolver import Resolver
from uscode_platform.citations.resolution.targets import Address, Target, look_up_target, parse_address
from uscode_platform.core.identifiers import get_title

AMBIGUOUS = Target(None, None, "ambiguous")
MAX_ANTECEDENT_DISTANCE = 3000
"""The number of characters within which "Id." or "subsection (b)" can refer to an earlier citation."""

_EXTERNAL = Target(None, None, "external")
_FORMER_RANGE = re.compile(r"((\d+)[a-z]*)–(\2[a-z]+)")  # 10a–10c, where neither end exists any more
_CITATION_START = re.compile(r"(?:[.;,”\")\n]|^|[Ss]ee|also|Act|[A-Z]{3}) ?\(?§$")
_PAGE_PINPOINT = re.compile(r",? (?:at |pp?\. |¶|n\. )?[\d*_]|,? ¶|,? at ")
_EXPLANATORY_PREFIX = re.compile(r"\d\)? \([a-z]+ing [^()]*+$")  # (quoting


@dataclass(slots=True)
class Reference:
    """One citation in a document. The span is in the text that was resolved."""

    span_start: int
    span_end: int
    kind: str
    targets: list[Target]
    """For a range, one per member."""
    is_range: bool = False
    is_note: bool = False
    open_ended: bool = False
    year: int | None = None
    """The year of the edition that its parenthetical names."""
    candidates: tuple[str, ...] = ()
    """If it is ambiguous because a name fits several Acts, their names."""


class DocumentResolver:
    """Resolves the references of one normalized `text`."""

    def __init__(self, outline: Outline, get_index: Callable[[], ActIndex], text: str) -> None:
        self._outline, self._get_index, self._text = outline, get_index, text
        self._groups = scan_document(text)
        self._context = Context(outline, get_index, (remove_footnote_mark(group[0]) for group in self._groups))
        self._binder = SectionBinder(text, self._context, get_index)
        self._last_authority: Authority | None = None
        self._previous: Authority | None = None
        self._recent_sections: deque[Authority] = deque(maxlen=4)
        self._rule_sets_by_number: dict[str, str] = {}

    def resolve_references(
        self, is_in_footnote: Callable[[int], bool], is_quoted: Callable[[int], bool]
    ) -> Iterator[Reference]:
        """Yield the references. The arguments say whether an offset is in a footnote, and in a quotation."""
        body_authority, footnotes_start, was_in_footnote = None, 0, False
        for index, group in enumerate(self._groups):
            head = group[0]
            if is_in_footnote(head.span_start) != was_in_footnote:  # "Id." in the body skips the footnotes.
                was_in_footnote = not was_in_footnote
                if was_in_footnote:
                    body_authority = self._get_idem_antecedent(head.span_start)
                else:
                    footnotes_start = self._find_footnote_end(is_in_footnote, head.span_start)
                    self._last_authority = body_authority and body_authority._replace(end=footnotes_start)
            if (
                not (head.section or head.cited_title or head.anchor == IDEM)
                and head.path
                and is_quoted(head.span_start)
            ):
                continue  # A quoted statute's own "subsection (b)".
            self._binder.candidates = ()
            following = self._groups[index + 1 : index + 3]
            if reference := self._resolve_group(group, following, is_quoted(head.span_start)):
                reference.year = authorities.parse_edition_year(self._text, max(head.phrase_end, head.span_end))[0]
                yield reference

    def _find_footnote_end(self, is_in_footnote: Callable[[int], bool], offset: int) -> int:
        """Return the start of the first paragraph before `offset` that follows the footnotes."""
        min_offset = self._previous.end if self._previous else 0
        while (newline := self._text.rfind("\n", min_offset, offset)) > 0 and not is_in_footnote(newline - 1):
            offset = newline
        return max(newline, min_offset)

    def _resolve_group(self, group: MentionGroup, following: list[MentionGroup], is_quoted: bool) -> Reference | None:
        head = group[0]
        if head.kind == RULE:
            return self._resolve_rule(group)
        if head.kind not in ("code", "act", OTHER):
            return self._resolve_external(group)
        group = self._choose_alternative(group)
        head = group[0]
        if head.cited_title:
            return self._resolve_full_citation([remove_footnote_mark(mention) for mention in group], is_quoted)
        if head.anchor == IDEM:
            return self._resolve_idem(group)
        if not head.section:
            return self._resolve_act_level(head) if head.kind == "act" else self._resolve_subdivision(group)
        self._binder.read_names(head.span_start)
        if self._context.is_code_number(
            (unmarked := remove_footnote_mark(head)).section
        ) and not self._binder.find_regulation_source(head):
            group = [head := unmarked, *group[1:]]
        binding = self._binder.bind_section(head, self._previous)
        if (
            binding is None or (binding.address is None and binding.source != OTHER_SOURCE)
        ) and not self._binder.candidates:
            binding = self._binder.bind_to_parallel_citation(head, binding, following) or binding
        return self._create_reference(group, binding, is_quoted)

    def _choose_alternative(self, group: MentionGroup) -> MentionGroup:
        """In "§ 5 and § 6 of the Widget Act", put § 5 in the Act unless it is known as a Code section."""
        shared = [mention for mention in group if mention.role != UNSHARED]
        unshared = [mention for mention in group if mention.role == UNSHARED]
        if unshared and not shared[0].cited_title and self._context.is_code_number(unshared[0].section):
            return [replace(mention, role=first.role) for first, mention in zip(shared, unshared, strict=False)]
        return shared

    def _resolve_full_citation(self, group: MentionGroup, is_quoted: bool) -> Reference | None:
        head = group[0]
        if head.act and not (head.section or head.levels):
            return None  # The name of the Internal Revenue Code, with no provision.
        if head.act_part.startswith("section ") and head.section:  # section 3 of the Widget Act (15 U.S.C. 78c)
            self._binder.read_names(head.span_start)
            number, *path = head.act_part.removeprefix("section ").split("/")
            acts = self._context.choose_act(self._binder.names.look_up_name(head.act or "Act"))
            source = Source(act=acts[0]) if len(acts) == 1 else UNLOCATED_ACT
            address = Address("code", head.cited_title, head.section, split_path(head))
            self._context.add_parallel_citation(source, number, tuple(path), address)
            self._context.add_citation(Binding(source, address), number, head.span_start)
        binding = self._binder.bind_number(Source(head.cited_title), head)
        self._remember(head, binding, is_quoted or not head.section)
        phrase_text = self._text[head.phrase_start : head.phrase_end] if head.cited_title.endswith("a") else ""
        if target := look_up_appendix_section(self._outline, head, phrase_text):
            return Reference(head.span_start, head.span_end, "code", [target])
        return self._expand_group(group, "code")

    def _resolve_external(self, group: MentionGroup) -> Reference | None:
        head = group[0]
        source = UNLOCATED_ACT if head.kind in ("public_law", "statutes_at_large") else OTHER_SOURCE
        if regulation := re.match(r"/us/cfr/t(\d+)/(?:s|pt)(\d+)", head.external_id):
            source = self._binder.regulation_sources[regulation[2]] = Source(cfr_title=regulation[1])
        self._remember(head, Binding(source), False)
        for number in re.findall(r"§ ?(\d\w*)", self._text[head.span_start : head.span_end]) if not regulation else ():
            self._context.add_citation(Binding(source), number, head.span_start)
        return self._expand_group(group, head.kind)

    def _resolve_rule(self, group: MentionGroup) -> Reference | None:
        head = group[0]
        if not (rule_set := head.act or self._rule_sets_by_number.get(head.section)):
            return None
        self._rule_sets_by_number[head.section] = rule_set
        self._previous = self._last_authority = Authority(Binding(Source(rule_set=rule_set)), head, head.span_end)
        targets = [look_up_rule(self._outline, rule_set, mention.section, split_path(mention)) for mention in group]
        return Reference(head.span_start, head.span_end, "code", targets, is_range=len(group) > 1)

    def _resolve_act_level(self, mention: Mention) -> Reference | None:
        """Resolve "title XIX of the Social Security Act". An Act's name alone is not a citation of a provision."""
        if not mention.levels:
            return None
        self._binder.read_names(mention.span_start)
        acts = self._context.choose_act(self._binder.names.look_up_name(mention.act))
        if len(acts) == 1 and acts[0].title:
            return self._expand_group([replace(mention, kind="code", cited_title=acts[0].title)], "code")
        address = self._get_index().locate_level(acts[0], mention.levels) if len(acts) == 1 else None
        target = look_up_target(self._outline, address) if address else _EXTERNAL
        return Reference(mention.span_start, mention.span_end, "act", [target])

    def _get_idem_antecedent(self, offset: int) -> Authority | None:
        """Return the last authority before `offset`, or None if that is a case or something else without sections."""
        last = self._last_authority
        if last is None or offset - last.end > MAX_ANTECEDENT_DISTANCE:
            return None
        return None if authorities.cites_other_authority(self._text[last.end : offset]) else last

    def _resolve_idem(self, group: MentionGroup) -> Reference | None:
        head = group[0]
        is_later_member = self._previous and self._previous.mention.phrase_start == head.phrase_start
        last = self._previous if is_later_member else self._get_idem_antecedent(head.span_start)
        if head.section:
            self._binder.read_names(head.span_start)
            is_other = authorities.is_in_other_code(self._text, head.span_start, head.span_start, head.phrase_end)
            if last is None and not is_other:
                return self._create_reference(group, None, False)
            source = last.binding.source if last and not is_other else OTHER_SOURCE
            if source.title and last and "." in head.section:
                group = [head := remove_footnote_mark(head), *group[1:]]
            return self._create_reference(group, self._binder.bind_number(source, head), False)
        if last is None or (not head.path and (last.is_textual or _PAGE_PINPOINT.match(self._text, head.span_end))):
            self._remember(head, Binding(OTHER_SOURCE), False)
            return None
        base_path = split_path(last.mention)
        members = []
        for mention in group:
            completed = complete_list_member("", base_path, split_path(mention)) if mention.path else None
            path = completed[0] if completed else base_path + split_path(mention)
            members.append(
                replace(mention, section=last.mention.section, path="/".join(path), is_note=last.mention.is_note)
            )
        if last.binding.source.rule_set:
            return self._resolve_rule([replace(mention, act=last.binding.source.rule_set) for mention in members])
        if last.binding.address is None or not last.mention.section:
            self._remember(members[0], last.binding, False)
            return None
        members[0].open_ended = last.mention.open_ended and not head.path
        return self._create_reference(members, self._binder.bind_number(last.binding.source, members[0]), False)

    def _resolve_subdivision(self, group: MentionGroup) -> Reference | None:
        """Resolve "subsection (b)" in the one recently cited section that has it."""
        head = group[0]
        recent = [item for item in self._recent_sections if head.span_start - item.end < MAX_ANTECEDENT_DISTANCE]
        if not head.path or head.kind != "code" or not recent or "(" not in self._text[head.span_start : head.span_end]:
            return None
        if self._previous and not self._previous.binding.source.is_in_code and self._previous.mention.section:
            return None
        for authority in reversed(recent):
            base = authority.binding.address
            assert base, "only sections of the Code are kept"
            addresses = [resolve_relative_provision(self._outline, base, item, split_path(item)) for item in group]
            target = look_up_target(self._outline, addresses[0]) if addresses[0] else AMBIGUOUS
            if target.status == "resolved" or target.is_inline or head.anchor.startswith(("such", "thereof")):
                members = [
                    _set_address(item, address) for item, address in zip(group, addresses, strict=True) if address
                ]
                return self._expand_group(members, "code") if members else None
        return Reference(head.span_start, head.span_end, "code", [AMBIGUOUS])

    def _create_reference(self, group: MentionGroup, binding: Binding | None, is_quoted: bool) -> Reference | None:
        """Return the reference for a short form with `binding`, or None if it cites no federal law."""
        head = group[0]
        if binding is None:
            self._last_authority = None
            return Reference(
                head.span_start,
                head.span_end,
                "act" if self._binder.candidates else "code",
                [AMBIGUOUS],
                candidates=self._binder.candidates,
            )
        source, address = binding
        if address is None and source.act and re.fullmatch(r"\d+–\d+", head.section):  # A range of an Act's sections.
            first, last = head.section.split("–")
            group = [head := replace(head, section=first), replace(head, section=last, role=RANGE_END)]
            source, address = binding = self._binder.bind_number(source, head)
        self._remember(head, binding, is_quoted)
        if source.cfr_title:
            regulation_id = format_regulation_id(source.cfr_title, head.section, "")
            return Reference(head.span_start, head.span_end, "cfr", [_EXTERNAL._replace(target_id=regulation_id)])
        if address is None and source.act and source.act.appendix_id:
            level_id = source.act.appendix_id
            target = look_up_reprinted_section(
                self._outline, get_title(level_id), level_id, f"s{head.section}", split_path(head)
            )
            return Reference(head.span_start, head.span_end, "act", [target])
        if address is None and source.act and source.act.note_section_id:
            target = look_up_target(self._outline, parse_address(source.act.note_section_id))
            return Reference(head.span_start, head.span_end, "act", [target], is_note=True)
        if address is None:
            is_federal = source.act or source.is_unlocated_act
            return Reference(head.span_start, head.span_end, "act", [_EXTERNAL]) if is_federal else None
        ends = [
            _set_address(item, end) for item in group[1:] if (end := self._binder.bind_number(source, item).address)
        ]
        is_act = not source.title and not (source.act and source.act.title)
        return self._expand_group([_set_address(head, address), *ends], "act" if is_act else "code")

    def _expand_group(self, group: MentionGroup, kind: str) -> Reference | None:
        """Return the reference for a `group` of mentions that name their container."""
        resolutions = list(Resolver(self._outline).resolve_mentions(group, None))
        ends = _FORMER_RANGE.fullmatch(group[0].section)
        if ends and len(group) == len(resolutions) == 1 and resolutions[0].target.status == "dangling":
            members = [replace(group[0], section=ends[1], path=""), replace(group[0], section=ends[3], role=RANGE_END)]
            resolutions = list(Resolver(self._outline).resolve_mentions(members, None))
        if not resolutions:
            return None
        head, targets = group[0], [resolution.target for resolution in resolutions]
        return Reference(
            head.span_start, head.span_end, kind, targets, resolutions[0].is_range, head.is_note, head.open_ended
        )

    def _remember(self, mention: Mention, binding: Binding, is_incidental: bool) -> None:
        """Add `mention` to the context. Unless it `is_incidental` or explanatory, a later "Id." refers to it."""
        end = authorities.parse_edition_year(self._text, mention.span_end)[1]
        previous_end = self._previous.end if self._previous else 0
        is_textual = (
            not mention.cited_title
            and mention.anchor != IDEM
            and not _CITATION_START.search(self._text, max(0, mention.phrase_start - 20), mention.phrase_start + 1)
            and self._follows_other_authority(mention.span_start)
        )
        self._previous = Authority(binding, mention, end, is_textual)
        if not (mention.anchor == IDEM and binding.source == OTHER_SOURCE and not mention.section):
            self._context.add_citation(binding, mention.section, mention.span_start)
        if binding.address and mention.section:
            self._recent_sections.append(self._previous)
        is_explanatory = _EXPLANATORY_PREFIX.search(
            self._text, max(previous_end, mention.span_start - 200), mention.span_start
        )
        if not is_incidental and not is_explanatory:
            self._last_authority = self._previous

    def _follows_other_authority(self, offset: int) -> bool:
        """Return whether the last citation before `offset`, other than textual ones, is outside the Code."""
        last = self._last_authority
        if last and (last.is_textual or not last.binding.address):
            return True
        start = max(last.end if last else 0, offset - MAX_ANTECEDENT_DISTANCE)
        return authorities.cites_other_authority(self._text[start:offset])


def _set_address(mention: Mention, address: Address) -> Mention:
    """Return `mention` as a full citation of `address`."""
    path = "/".join(address.path)
    return replace(
        mention,
        kind="code",
        anchor="",
        cited_title=address.title,
        section=address.section,
        path=path,
        levels="",
        act="",
    )
