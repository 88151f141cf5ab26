"""Removing page layout from lines of text: line numbers, headers, footers, double spacing and hyphenation."""

import re
from collections import Counter, defaultdict
from itertools import groupby, pairwise
from operator import attrgetter

from uscode_platform.documents.document import Line

MAX_HEADER_LINE_COUNT = 5
MIN_NUMBERED_LINE_COUNT = 5
"""The number of consecutive numbers that shows line numbering, where only one space follows each."""
MAX_UNNUMBERED_LINE_COUNT = 4
"""Single-spaced quotations have lines between the numbered ones."""
MAX_FOOTNOTE_FONT_RATIO = 0.93

_LINE = re.compile(r"(?!\Z)([^\r\n\f]*+)(\r\n|[\r\n\f]|\Z)")
_LINE_NUMBER = re.compile(r"[ \t]{0,12}+(\d{1,2})(?:(?P<wide> {2}|\t|$)| )")
_CODE_ABBREVIATION = re.compile(r"\s*+(?:U\.? ?S\.? ?C|C\.? ?F\.? ?R)")
_CITATION_CUE = re.compile(r"§|U\.? ?S\.? ?C|\b(?:[Ii]d|Ibid|S[Ee][Cc])\.|\b[Ss]ection \d|^\(")
_PAGE_NUMBER = re.compile(r"[-–—]? ?(?:\d{1,4}|[ivx]{1,6}) ?[-–—]?")
_PAGE_STAMP = re.compile(
    r"\s*+(?:\[\[Page [^\]]{1,20}\]\]|Page \d+(?: of \d+)?|- ?\d{1,3} ?-|VerDate .*"
    r"|Case:? \d[\w:-]++ .{0,80}Page:? \d+.{0,40}|Cite as: \d+ U\. ?S\. _.{0,30})$"
)
_DIGITS_AND_SPACES = re.compile(r"[\d\s]+")
_FOOTNOTE_RULE = re.compile(r"\s*+[—_─]{5,40}+")
_FOOTNOTE_NUMBER = re.compile(r"\s*+(?:\d{1,3}|\*) ?(?=[A-Z“\"§][^.]|\d{1,2} U)")
_SENTENCE_END = re.compile(r"[a-z)\d]{2}[.:][”’\")]*+$")
_BROKEN_WORD = re.compile(r"(?<![\w-])([A-Za-z]{1,30}+)[-\xad]$")
_WORD_REMAINDER = re.compile(r"\s*+(([a-z]{2,30}+)\S*+) ?")
_HYPHENATED_WORD = re.compile(r"\b[a-z]{1,30}+-[a-z]{1,30}+")


def split_lines(text: str, first_number: int = 1) -> list[Line]:
    """Split plain `text` into lines. If it has form feeds between pages, lines are numbered within each page."""
    lines, offset, number = [], 0, first_number
    page = 1 if "\f" in text.rstrip() else None
    for content, terminator in _LINE.findall(text):
        lines.append(Line(content.rstrip(), number, page, source_offset=offset))
        offset, number = offset + len(content) + len(terminator), number + 1
        if page and terminator == "\f":
            page, number = page + 1, 1
    return lines


def remove_layout(lines: list[Line]) -> list[Line]:
    """Return `lines` as continuous text, so that no layout interrupts a citation or a quotation."""
    lines = [line for line in lines if not _PAGE_STAMP.match(line.text)]
    pages = [_remove_line_numbers(list(page)) for _, page in groupby(lines, attrgetter("page"))]
    if pages and pages[0] and pages[0][0].page:
        pages = _remove_headers(pages)
        _mark_footnotes(pages)
    lines = _remove_double_spacing(_move_footnotes(pages))
    _join_hyphenated_words(lines)
    return lines


def _remove_line_numbers(lines: list[Line]) -> list[Line]:
    """Strip the numbers of consecutively numbered `lines`, and drop the lines that held only a number."""
    runs: list[list[tuple[int, re.Match[str]]]] = []
    runs_by_next_number: dict[int, list[tuple[int, re.Match[str]]]] = {}
    lines_with_text = [line for line in lines if line.text]
    for index, line in enumerate(lines_with_text):
        if match := _LINE_NUMBER.match(line.text):
            run = runs_by_next_number.pop(int(match[1]), None)
            if run is None or index - run[-1][0] > MAX_UNNUMBERED_LINE_COUNT + 1:
                runs.append(run := [])
            run.append((index, match))
            runs_by_next_number[int(match[1]) + 1] = run
    emptied = set()
    for run in filter(_is_line_numbering, runs):
        for index, match in run:
            line = lines_with_text[index]
            line.text = line.text[match.end() :]
            line.source_offset += match.end()
            line.number = int(match[1]) if line.page else line.number
            if not line.text:
                emptied.add(id(line))
    return [line for line in lines if id(line) not in emptied]


def _is_line_numbering(run: list[tuple[int, re.Match[str]]]) -> bool:
    """Return whether `run` numbers its lines. A list of authorities can start lines with consecutive titles."""
    if 2 * sum(bool(_CODE_ABBREVIATION.match(match.string, match.end())) for _, match in run) > len(run):
        return False
    is_wide = all(match["wide"] is not None for _, match in run)
    return len(run) >= (2 if is_wide else MIN_NUMBERED_LINE_COUNT)


def _remove_headers(pages: list[list[Line]]) -> list[list[Line]]:
    """Drop page numbers, and the lines at the top or bottom of a page that recur there within two pages."""
    pages_by_key: defaultdict[str, set[int]] = defaultdict(set)
    for index, page in enumerate(pages):
        texts = [line.text for line in page if line.text]
        for text in texts[:MAX_HEADER_LINE_COUNT] + texts[-MAX_HEADER_LINE_COUNT:]:
            if _can_be_header(text):
                pages_by_key[_DIGITS_AND_SPACES.sub("", text)].add(index)

    def count_header_lines(lines: list[Line], page_index: int) -> int:
        for count, line in enumerate(lines):
            key = _DIGITS_AND_SPACES.sub("", line.text)
            recurs = any(page_index + distance in pages_by_key.get(key, ()) for distance in (-2, -1, 1, 2))
            if line.text and not recurs and not _PAGE_NUMBER.fullmatch(line.text.strip()):
                return count
        return len(lines)

    return [
        page[count_header_lines(page, index) : len(page) - count_header_lines(page[::-1], index)]
        for index, page in enumerate(pages)
    ]


def _can_be_header(text: str) -> bool:
    words = text.split()
    is_prose = 5 * sum(word[0].islower() for word in words) > 3 * len(words) or _SENTENCE_END.search(text[-8:])
    is_citation = _CITATION_CUE.search(text.lstrip()) and not (text.isupper() and "MOTION" in text)
    return not (is_prose or is_citation or _FOOTNOTE_RULE.fullmatch(text))


def _mark_footnotes(pages: list[list[Line]]) -> None:
    """Mark the lines below a short rule, or the small print at the bottom of a page from its first numbered line."""
    sizes = Counter(round(line.font_size, 1) for page in pages for line in page if line.text)
    max_size = MAX_FOOTNOTE_FONT_RATIO * sizes.most_common(1)[0][0] if sizes else 0
    for page in pages:
        start = next((index for index, line in enumerate(page) if _FOOTNOTE_RULE.fullmatch(line.text)), None)
        if start and ("_" not in page[start].text or _FOOTNOTE_NUMBER.match(page[min(start + 1, len(page) - 1)].text)):
            del page[start]
        else:
            start = len(page)
            while start and page[start - 1].font_size < max_size:
                start -= 1
            while start < len(page) and not (start and _FOOTNOTE_NUMBER.match(page[start].text)):
                start += 1
        for line in page[start:]:
            line.role = "footnote"


def _move_footnotes(pages: list[list[Line]]) -> list[Line]:
    """Join `pages`, deferring each page's footnotes until they and a sentence of the body are both complete."""
    lines: list[Line] = []
    pending: list[Line] = []
    for page in pages:
        footnotes = [line for line in page if line.role == "footnote" and line.text]
        while pending and footnotes and not _FOOTNOTE_NUMBER.match(footnotes[0].text):
            pending.append(footnotes.pop(0))
        for line in page:
            if line.role == "footnote":
                continue
            if pending and lines and _SENTENCE_END.search(lines[-1].text[-8:]) and not _CITATION_CUE.search(line.text):
                lines += [Line("", line.number, line.page), *pending, Line("", line.number, line.page)]
                pending = []
            lines.append(line)
        pending += footnotes
    return [*lines, Line("", pending[0].number, pending[0].page), *pending] if pending else lines


def _remove_double_spacing(lines: list[Line]) -> list[Line]:
    """If most `lines` are followed by an empty line, and many in mid-sentence, drop one empty line after each."""
    pairs = [(line, following) for line, following in pairwise(lines) if line.text]
    spaced = [line for line, following in pairs if not following.text]
    wrapped_count = sum(line.text[-1].isalnum() or line.text[-1] == "," for line in spaced)
    if len(spaced) < max(4, 0.8 * len(pairs)) or 2 * wrapped_count < len(spaced):
        return lines
    return lines[:1] + [line for previous, line in pairwise(lines) if line.text or not previous.text]


def _join_hyphenated_words(lines: list[Line]) -> None:
    """Rejoin words that are split over two `lines`. The hyphen stays if the word has one elsewhere in the text."""
    compounds = set(_HYPHENATED_WORD.findall("\n".join(line.text for line in lines).lower()))
    for line, following in pairwise(lines):
        if not line.text.endswith(("-", "\xad")):
            continue
        head, tail = _BROKEN_WORD.search(line.text[-32:]), _WORD_REMAINDER.match(following.text)
        if head and tail:
            hyphen = "-" if f"{head[1].lower()}-{tail[2]}" in compounds else ""
            line.text = line.text[:-1] + hyphen + tail[1]
            following.text = following.text[tail.end() :] or " "
            following.source_offset += tail.end()
