"""The grammar of scope statements: "In this subchapter", "For purposes of paragraph (2) and section 12".

Citations are already resolved. They are masked in the text, so this grammar covers only the words between them.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import polars as pl

from uscode_platform.core.identifiers import CODE_PREFIX
from uscode_platform.definitions.scope.units import UnitResolver
from uscode_platform.definitions.sentences import Span
from uscode_platform.definitions.tables import WHOLE_CODE_SCOPE
from uscode_platform.definitions.tree import ProvisionTree
from uscode_platform.uslm.outline import Provision

MASK = "\ue000"
_UNIT = (
    r"(?:sub)?(?:section|paragraph|clause|item|chapter|part|title|division)"
    r"|Act|rule|article|joint resolution|resolution"
)
_TARGET = (
    rf"(?:(?:[Tt]his|these(?= rules)) (?P<unit>{_UNIT}|rules)\b(?: \(\w{{1,4}}\)(?=,))?|(?:the )?(?P<cited>{MASK}++)"
    r"|(?P<sentence>(?:this|the (?:preceding|previous|foregoing|following)) (?:sentences?|proviso))"
    r"|(?P<everywhere>any Act of Congress))"
)
_TARGET_REGEX = re.compile(_TARGET)
_BARE_TARGET = re.sub(r"\?P<\w+>", "?:", _TARGET)
_FOR_PURPOSES = r"for (?:the |all )?purposes? (?:only )?of(?: applying| carrying out|(?: [a-z-]+){1,4}? (?:under|of))??"
_SEPARATOR = rf"(?:,|,? (?:and|or)) (?:(?:in|of|{_FOR_PURPOSES}) )?"
_PARENTHETICAL = r"(?: \((?:relating to|including|as )[^()]{0,200}\))?"
_OTHER_THAN = r"(?:other than|except(?: for| in)?|excluding|but not)(?: (?:in|for purposes of))?"
_NEXT_TARGET = rf"{_SEPARATOR}{_BARE_TARGET}(?! (?:shall|does|is|appl)){_PARENTHETICAL}"
_LIST = rf"{_BARE_TARGET}{_PARENTHETICAL}(?:{_NEXT_TARGET}){{0,40}}"
_CARVE_OUT = rf"(?: \(|,? ){_OTHER_THAN} {_LIST}\)?"
_TARGET_LIST_REGEX = re.compile(rf"{_LIST}(?:{_CARVE_OUT}(?:{_SEPARATOR}{_LIST})?){{0,3}}")
_CARVE_OUT_REGEX = re.compile(_CARVE_OUT)
_OPENER = re.compile(
    rf"\b(?:(?P<unambiguous>{_FOR_PURPOSES}"
    r"|(?:as|when|whenever|wherever|where) (?:used|employed|it appears|appearing) in"
    r"|used in|in determining the meaning of|in the construction of)|(?<!provided )in|(?-i:Under)(?= this)"
    rf"|appl(?:y|ies|icable) (?:to|under|throughout|with respect to)) (?={_BARE_TARGET})",
    re.IGNORECASE,
)


class Scope(NamedTuple):
    """The levels and provisions in which a definition applies."""

    ids: tuple[str, ...]
    except_ids: tuple[str, ...] = ()
    source_id: str | None = None
    """The provision that states the scope; None when it is inferred."""


class ScopeStatement(NamedTuple):
    """An opening phrase and its list of targets. Its position decides whether it applies to a definition."""

    start: int
    target_span: Span
    is_unambiguous: bool
    """Whether the opening phrase nearly always states a scope: true of "for purposes of", false of a bare "in"."""


class _Citation(NamedTuple):
    phrase_start: int
    phrase_end: int
    target_id: str | None
    range_id: str | None
    open_ended: bool
    is_note: bool


class StatementParser:
    """Parses the scope statements of one title."""

    def __init__(self, tree: ProvisionTree, units: UnitResolver, citations: pl.DataFrame) -> None:
        self._tree, self._units = tree, units
        self._citations: defaultdict[str, list[_Citation]] = defaultdict(list)
        self._masked_texts: dict[str, str] = {}
        for source_id, *values in citations.filter(context="text").select("source_id", *_Citation._fields).iter_rows():
            self._citations[source_id].append(_Citation(*values))

    def mask_citations(self, provision: Provision) -> str:
        """Return the text of `provision` with each character of its citation phrases replaced by `MASK`."""
        if provision.provision_id not in self._citations:
            return provision.text
        if provision.provision_id not in self._masked_texts:
            parts, offset = [], 0
            for start, end in sorted({citation[:2] for citation in self._citations[provision.provision_id]}):
                if end > offset:
                    parts += [provision.text[offset:start], MASK * (end - max(start, offset))]
                    offset = end
            self._masked_texts[provision.provision_id] = "".join(parts) + provision.text[offset:]
        return self._masked_texts[provision.provision_id]

    def find_statements(self, provision: Provision, start: int, end: int) -> Iterator[ScopeStatement]:
        """Yield the statements that begin between the offsets `start` and `end` in the text of `provision`."""
        previous_end = start
        for opener in _OPENER.finditer(self.mask_citations(provision), start, end):
            if opener.start() >= previous_end and (target_span := self.match_targets(provision, opener.end())):
                previous_end = target_span[1]
                yield ScopeStatement(opener.start(), target_span, bool(opener["unambiguous"]))

    def match_targets(self, provision: Provision, offset: int) -> Span | None:
        """Return the span of the list of targets that starts at `offset`, including its carve-outs."""
        match = _TARGET_LIST_REGEX.match(self.mask_citations(provision), offset)
        return match.span() if match else None

    def parse_scope(self, provision: Provision, target_span: Span) -> Scope:
        """Return the scope that the list of targets in `target_span` names. Targets outside the Code are omitted."""
        text = self.mask_citations(provision)
        carve_outs = [match.span() for match in _CARVE_OUT_REGEX.finditer(text, *target_span)]
        ids: list[str] = []
        except_ids: list[str] = []
        for target in _TARGET_REGEX.finditer(text, *target_span):
            if target["unit"]:
                target_ids = self._units.resolve_unit(target["unit"], provision)
            elif target["cited"]:
                target_ids = self.get_cited_ids(provision, target.span("cited"))
            else:
                target_ids = [WHOLE_CODE_SCOPE if target["everywhere"] else provision.provision_id]
            is_excepted = any(start <= target.start() < end for start, end in carve_outs)
            (except_ids if is_excepted else ids).extend(target_ids)
        return Scope(tuple(dict.fromkeys(ids)), tuple(dict.fromkeys(except_ids)), provision.provision_id)

    def get_cited_ids(self, provision: Provision, span: Span) -> list[str]:
        """Return the identifiers in the Code that the citations in `span` refer to."""
        target_ids = []
        range_id = None
        for citation in self._citations.get(provision.provision_id, ()):
            target_id = citation.target_id
            if not span[0] <= citation.phrase_start < span[1] or citation.is_note or not target_id:
                continue
            if citation.range_id and citation.range_id == range_id:
                target_ids += self._list_sections_between(target_ids[-1], target_id)
            if target_id.startswith(CODE_PREFIX):
                target_ids.append(self._units.resolve_et_seq(target_id) if citation.open_ended else target_id)
                range_id = citation.range_id
        return target_ids

    def _list_sections_between(self, first_id: str, last_id: str) -> list[str]:
        """Return the sections strictly between `first_id` and `last_id`, which `citations` omits for a long range."""
        if not all(end_id in self._tree and not self._tree[end_id].depth for end_id in (first_id, last_id)):
            return []
        provisions = self._tree.get_range(first_id, last_id)[1:-1]
        return [provision.provision_id for provision in provisions if not provision.depth]
