"""The models' input for a citation: its sentence, and the chapeaus in which that sentence begins."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import polars as pl

from uscode_platform.purposes.citation_lists import Span, find_citation_lists
from uscode_platform.purposes.tokens import CITATION_TOKEN, SENTENCE_BREAK_PATTERN, TOKEN_PATTERN, tokenize_text

_MAX_CHARACTERS_BEFORE = 260
_MAX_CHARACTERS_AFTER = 160
_MAX_CHAPEAU_TOKENS = 40


@dataclass(frozen=True, slots=True)
class Passage:
    """A citation, or a list of citations, with its context. Offsets count characters in `text`."""

    text: str
    start: int
    end: int
    sentence_span: Span
    chapeau_tokens: Sequence[str]
    """The last tokens of the sentence in the ancestor provisions: "This section does not apply to—"."""
    tokens_before: Sequence[str]
    tokens_after: Sequence[str]

    def get_preceding_span(self, token_count: int) -> Span:
        """Return the span in `text` of the last `token_count` tokens before the citation."""
        matches = []
        if token_count:
            window_start = max(self.start - _MAX_CHARACTERS_BEFORE, 0)
            matches = list(TOKEN_PATTERN.finditer(self.text, window_start, self.start))[-token_count:]
        return (matches[0].start(), matches[-1].end()) if matches else (self.start, self.start)


class PassageIndex:
    """Looks up the passage of any citation in `provisions`, given the offsets of the citations' `phrases`."""

    def __init__(self, provisions: pl.DataFrame, phrases: pl.DataFrame) -> None:
        columns = provisions.select("provision_id", "text", "parent_id", "parent_offset")
        self._provisions: dict[str, tuple[str, str, int | None]] = {row[0]: row[1:] for row in columns.iter_rows()}
        rows = phrases.select("source_id", "phrase_start", "phrase_end").unique().sort(pl.all()).iter_rows()
        self._list_spans = {
            source_id: find_citation_lists(self._provisions[source_id][0], (row[1:] for row in source_rows))
            for source_id, source_rows in groupby(rows, key=lambda row: row[0])
        }
        self._mask_cache: dict[str, tuple[str, list[int]]] = {}

    def get_passage(self, source_id: str, offset: int) -> Passage:
        """Return the passage of the citation at `offset` in the text of provision `source_id`."""
        list_spans = self._list_spans[source_id]
        start, end = list_spans[bisect_right(list_spans, offset, key=lambda span: span[0]) - 1]
        masked_text, boundaries = self._mask_citations(source_id)
        boundary_index = bisect_right(boundaries, start)
        sentence_start, sentence_end = boundaries[boundary_index - 1], boundaries[boundary_index]
        text = self._provisions[source_id][0]
        return Passage(
            text,
            start,
            end,
            sentence_span=(sentence_start, sentence_end - text[sentence_end - 1].isspace()),
            chapeau_tokens=self._collect_chapeau_tokens(source_id) if sentence_start == 0 else (),
            tokens_before=tokenize_text(masked_text[max(sentence_start, start - _MAX_CHARACTERS_BEFORE) : start]),
            tokens_after=tokenize_text(masked_text[end : min(sentence_end, end + _MAX_CHARACTERS_AFTER)]),
        )

    def _collect_chapeau_tokens(self, source_id: str) -> list[str]:
        """Return the tokens of the unfinished sentence in the ancestors of `source_id` that leads into it."""
        tokens: list[str] = []
        _, parent_id, offset = self._provisions[source_id]
        while offset is not None and len(tokens) < _MAX_CHAPEAU_TOKENS:
            masked_text, boundaries = self._mask_citations(parent_id)
            sentence_start = boundaries[bisect_right(boundaries, max(offset - 2, 0)) - 1] if offset else 0
            chapeau = tokenize_text(masked_text[max(sentence_start, offset - _MAX_CHARACTERS_BEFORE) : offset])
            if chapeau[-1:] == ["."]:
                break
            tokens = chapeau + tokens
            if sentence_start:
                break
            _, parent_id, offset = self._provisions[parent_id]
        return tokens[-_MAX_CHAPEAU_TOKENS:]

    def _mask_citations(self, source_id: str) -> tuple[str, list[int]]:
        """Return the text of `source_id` with each citation list masked, and the offsets of its sentence boundaries.

        A list becomes one `CITATION_TOKEN`, padded with spaces so that offsets do not change.
        """
        if source_id not in self._mask_cache:
            text = self._provisions[source_id][0]
            segments: list[str] = []
            previous_end = 0
            for start, end in self._list_spans.get(source_id, ()):
                segments += text[previous_end:start], CITATION_TOKEN.ljust(end - start)
                previous_end = end
            masked_text = "".join((*segments, text[previous_end:]))
            breaks = (match.end() for match in SENTENCE_BREAK_PATTERN.finditer(masked_text))
            self._mask_cache[source_id] = masked_text, [0, *breaks, len(masked_text)]
        return self._mask_cache[source_id]
