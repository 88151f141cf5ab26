"""Finding the occurrences of quoted words or punctuation that an instruction means."""

import re
from dataclasses import dataclass, replace

from uscode_platform.bills.execution.blocks import HEADING_END, LABELS, remove_side_notes
from uscode_platform.bills.execution.layout import Layout, Region
from uscode_platform.bills.execution.lines import find_ancestors
from uscode_platform.bills.execution.outcomes import InstructionError
from uscode_platform.bills.execution.patterns import NumberTranslator, compile_literal, compile_translated
from uscode_platform.bills.execution.selection import select_span
from uscode_platform.bills.types.operations import Span, Target, Words
from uscode_platform.bills.types.results import Cause

type Match = tuple[int, int]

MAX_STRUCK_LENGTH = 20_000

_AFTER_LAST_WORDS = re.compile(r"(?: of this \w+)?(?: ?\[[^\[\]]{1,200}\])?[.,;:”’)\s]*+(?:(?:and|or|plus)\s*+)?")
_TRANSLATION_SUFFIX = re.compile(r"(?: of this title)?(?: ?\[\d+ U\.S\.C\.[^\[\]]{1,200}\])?")
_EDITORIAL_BRACKETS = re.compile(r"\[[^\[\]\n]{0,80}U\.S\.C\.[^\[\]\n]{0,200}\]")
_EDITORIAL_TITLE = re.compile(r"(?:(?<=[\d)] of )|(?<=\d[a-z] of )|(?<=\d[a-z]{2} of ))this title")
_HYPHEN = re.compile(r"(?<=[A-Za-z])-[A-Za-z]")
_MAX_QUOTED_LENGTH = 80


@dataclass(frozen=True, slots=True)
class Matcher:
    """Finds words in one section."""

    layout: Layout
    translate_number: NumberTranslator | None
    """None if the section is in a title whose words the editors do not translate."""

    def find_words(self, words: Words, region: Region) -> list[Match]:
        """Return the occurrences in `region` that `words` means, and raise InstructionError unless that is clear."""
        matches = self.find_candidates(words, region)
        text = remove_side_notes(words.text)
        name = f"“{text if len(text) <= _MAX_QUOTED_LENGTH else text[:_MAX_QUOTED_LENGTH] + '…'}”"
        occurrence = words.occurrence
        if occurrence == "end":
            matches, name = self._filter_at_end(matches, region), f"{name} at the end"
        elif occurrence == "start":
            start = self.layout.find_text_start(region.start, region.end)
            matches, name = [match for match in matches if match[0] <= start][:1], f"{name} at the beginning"
        elif isinstance(occurrence, tuple):
            are_present = all(abs(ordinal) <= len(matches) for ordinal in occurrence)
            matches = sorted({matches[ordinal - (ordinal > 0)] for ordinal in occurrence}) if are_present else []
        elif occurrence == "only" and len(matches) > 1:
            # "The period" is the one that ends the provision.
            matches = self._filter_at_end(matches, region) or matches if words.is_named_mark else matches
            if len(matches) > 1:
                raise InstructionError(Cause.WORDS_FOUND_TWICE, f"{name} appears {len(matches)} times")
        if not matches:
            raise InstructionError(Cause.WORDS_NOT_FOUND, name)
        return matches

    def find_span(self, span: Span, region: Region) -> Match:
        """Return the text of `span`. Its end is the first occurrence of the closing words after its start."""
        if isinstance(span.start, Words):
            start = self._find_span_start(span.start, span.end, region)
        elif span.start is None:
            start = (self.layout.find_text_start(region.start, region.end),) * 2
        else:
            start = select_span(self.layout, span.start.selectors, region)[:2]
        if isinstance(span.end, Words):
            end = self._find_span_end(span.end, region, start[1])
        elif span.end is None:
            is_part = isinstance(span.start, Target) and region.part
            end = (region.end, self.layout.get_region(region.line_index).end if is_part else region.end)
        else:
            end = self._select_nearby(span.end, region)[:2]
        match = (start[span.excludes_start], end[not span.excludes_end])
        if match[0] > match[1]:
            raise InstructionError(Cause.WORDS_NOT_FOUND, "the end of the struck matter precedes its start")
        return match

    def find_candidates(self, words: Words, region: Region) -> list[Match]:
        """Return every occurrence of `words` in `region`. Headings are searched only if the text has none."""
        text = remove_side_notes(words.text)
        if not text or len(text) > MAX_STRUCK_LENGTH:
            raise InstructionError(
                Cause.NOT_UNDERSTOOD, f"quoted words must have 1 to {MAX_STRUCK_LENGTH:,} characters"
            )
        layout = self.layout
        if words.is_named_mark and text == "." and region.part != "heading":
            periods = layout.find_sentence_ends(region.start, region.end)
            return self._filter_by_neighbor([(period, period + 1) for period in periods], words, region)
        if (labels := LABELS.match(text)) and labels[0].count("(") > 1 and region.line_index > 1 and not region.part:
            region = (
                region._replace(start=layout.offsets[region.line_index - 1].start)
                if text.startswith(f"{layout.lines[region.line_index - 1].label}(")
                else region
            )
        is_heading = region.part in ("heading", "label")
        has_heading = HEADING_END in text or (text.endswith(".") and LABELS.match(text) is not None)
        matches = self._search(compile_literal(text, ignores_case=is_heading or has_heading), region)
        if self.translate_number and (not matches or words.occurrence == "each"):
            pattern = compile_translated(text, self.translate_number, layout.lines[0].num)
            translated = self._search(pattern, region)
            matches = translated if len(translated) > len(matches) else matches
        if not is_heading:
            matches = self._filter_outside_headings(matches, text, words, region)
        return self._filter_by_neighbor(matches, words, region)

    def extend_over_translation(self, match: Match) -> Match:
        """Extend `match` over the "of this title" and bracketed citation that the editors added to its last words."""
        suffix = _TRANSLATION_SUFFIX.match(self.layout.text, match[1])
        is_citation = re.search(
            r"(?:[Ss]ections? \d[^“”]{0,60}|Act(?: of \d{4})?)$", self.layout.text[match[0] : match[1]]
        )
        return (match[0], suffix.end()) if suffix and is_citation and self.translate_number else match

    def _filter_outside_headings(self, matches: list[Match], text: str, words: Words, region: Region) -> list[Match]:
        layout = self.layout
        in_text = [match for match in matches if layout.is_in_text(match[1] - 1)]
        is_label = [
            match
            for match in matches
            if match[0] == layout.offsets[layout.find_line(match[0])].start and match not in in_text
        ]
        if is_label and LABELS.fullmatch(text) and words.occurrence != "each":
            # A designation that is part of a citation is not a candidate for the label "(1)".
            cited = re.compile(r"(?:[\w)]|(?:section|graph|clause)s? )$")
            in_text = [match for match in in_text if not cited.search(layout.text, max(match[0] - 12, 0), match[0])]
            return sorted(in_text + is_label)
        if in_text and not words.includes_headings:
            return in_text
        in_headings = [
            match
            for match in self._search(compile_literal(text, ignores_case=True), region)
            if not layout.is_in_text(match[0])
            and not layout.lines[layout.find_line(match[0])].is_placeholder
            and match not in in_text
        ]
        return sorted(in_text + in_headings)

    def _search(self, pattern: re.Pattern[str], region: Region) -> list[Match]:
        text = self.layout.text
        brackets = [match.span() for match in _EDITORIAL_BRACKETS.finditer(text, region.start, region.end)]
        matches = (match.span() for match in pattern.finditer(text, region.start, region.end) if match[0].strip())
        found = [match for match in matches if not any(start < match[0] < end for start, end in brackets)]
        if self.translate_number:  # The editors' "section 5 of this title" is not the Act's "this title".
            found = [match for match in found if not _EDITORIAL_TITLE.match(text, match[0])]
        # "Laboratory" does not appear in "cross-laboratory", unless it appears nowhere else.
        return [
            match for match in found if not any(_HYPHEN.match(text, offset) for offset in (match[0] - 1, match[1]))
        ] or found

    def _filter_at_end(self, matches: list[Match], region: Region) -> list[Match]:
        end = self.layout.find_text_end(region)
        return [
            match
            for match in matches
            if match[1] <= end and _AFTER_LAST_WORDS.fullmatch(self.layout.text, match[1], end)
        ][-1:]

    def _filter_by_neighbor(self, matches: list[Match], words: Words, region: Region) -> list[Match]:
        if not words.neighbor:
            return matches
        side, neighbor = words.neighbor
        if isinstance(neighbor, Words):
            is_any = neighbor.occurrence == "only"
            neighbors = self.find_candidates(neighbor, region) if is_any else self.find_words(neighbor, region)
        else:
            provision = select_span(self.layout, neighbor.selectors, region)
            neighbors = [provision[:2], *((end, end) for _, end in matches if side == "after" and end == provision.end)]
            if side == "after" and (last := [match for match in matches if match[1] == provision.end]):
                return last
        text = self.layout.text
        if side == "after":
            return [
                match
                for match in matches
                if any(end <= match[0] <= end + 2 and not text[end : match[0]].strip() for _, end in neighbors)
            ]
        return [
            match
            for match in matches
            if any(start - 2 <= match[1] <= start and not text[match[1] : start].strip() for start, _ in neighbors)
        ]

    def _find_span_start(self, start: Words, end: Words | Target | None, region: Region) -> Match:
        if (
            start.occurrence == "only"
            and isinstance(end, Words)
            and len(starts := self.find_candidates(start, region)) > 1
        ):
            last_end = max((match[0] for match in self.find_candidates(end, region)), default=region.end)
            if len(viable := [match for match in starts if match[1] <= last_end]) == 1:
                return viable[0]
        matches = self.find_words(start, region)
        if len(matches) > 1:
            raise InstructionError(Cause.NOT_UNDERSTOOD, "a span that is struck in several places")
        return matches[0]

    def _select_nearby(self, target: Target, region: Region) -> Region:
        """A span that starts in one provision can end in a sibling of it."""
        try:
            return select_span(self.layout, target.selectors, self.layout.get_region(region.line_index))
        except InstructionError:
            if not (ancestors := find_ancestors(self.layout.lines, region.line_index)):
                raise
            return select_span(self.layout, target.selectors, self.layout.get_region(ancestors[-1]))

    def _find_span_end(self, end: Words, region: Region, min_offset: int) -> Match:
        if end.location:
            region = self._select_nearby(end.location, region)
        remainder = region._replace(start=max(region.start, min_offset))
        return self.find_words(replace(end, occurrence=(1,)) if end.occurrence == "only" else end, remainder)[0]
