"""Rendering statutory text as HTML. This module escapes all of that text, and no other puts tags inside it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from uscode_platform.core.identifiers import format_citation
from uscode_platform.query.browsing.records import OutgoingCitation, TermOccurrence
from uscode_platform.query.provisions import Note
from uscode_platform.uslm.outline import Provision, iterate_segments
from uscode_platform.web.urls import UrlBuilder

_BROKEN_STATUS_DESCRIPTIONS = {
    "partial": "the section has no such subdivision",
    "repealed": "what it cites is repealed or omitted",
    "moved": "what it cites has moved",
    "dangling": "the Code has nothing there",
}
_UNLINKED_STATUS_DESCRIPTIONS = {
    "external": "It cites something outside the Code.",
    "not_loaded": "The title that it cites is not loaded.",
}
_MAX_DISPLAYED_CONFIDENCE = 0.99


class Annotation(NamedTuple):
    """The tags to put around a span of text."""

    start: int
    end: int
    start_tag: str
    end_tag: str


def highlight_spans(text: str, spans: Iterable[tuple[int, int]]) -> Markup:
    """Return `text` as HTML, with each of the ordered `spans` in a `<mark>` element."""
    annotations = [Annotation(start, end, "<mark>", "</mark>") for start, end in spans]
    return Markup(_render_inline(text, 0, len(text), annotations))


class HtmlRenderer:
    """Renders the texts of the section or level `entry_id`, with its `citations` and defined `terms` as links."""

    def __init__(
        self,
        build_url: UrlBuilder,
        entry_id: str = "",
        citations: Iterable[OutgoingCitation] = (),
        terms: Iterable[TermOccurrence] = (),
        footnotes: Iterable[Note] = (),
    ) -> None:
        self._footnote_markers: dict[str, str] = defaultdict(str)
        for footnote in footnotes:
            self._footnote_markers[footnote.owner_id] += _format_footnote_marker(footnote)
        self._build_url = build_url
        self._entry_id = entry_id
        self._annotations: dict[tuple[str, str], list[Annotation]] = defaultdict(list)
        for citation in citations:
            self._add_annotation(citation.source_id, citation.context, self._annotate_citation(citation))
        for term in terms:  # Added last, so that a citation takes precedence over a term that overlaps it.
            self._add_annotation(term.provision_id, "text", self._annotate_term(term))

    def render_line(self, source_id: str, context: str, text: str) -> Markup:
        """Render `text`, the `context` (such as `heading`) of `source_id`, without a block element."""
        return Markup(_render_inline(text, 0, len(text), self._annotations[source_id, context]))

    def render_blocks(self, source_id: str, context: str, text: str) -> Markup:
        """Render `text`, the `context` (such as `note`) of `source_id`, as paragraphs and tables."""
        return Markup("".join(_render_blocks(text, 0, len(text), self._annotations[source_id, context])))

    def render_footnote_markers(self, owner_id: str) -> Markup:
        """Render a link to each footnote of `owner_id`."""
        return Markup(self._footnote_markers.get(owner_id, ""))

    def render_provisions(
        self, provisions: Sequence[Provision], selected_id: str | None = None, include_ids: bool = True
    ) -> Markup:
        """Render `provisions` as nested elements, highlighting `selected_id`, with `id` attributes if `include_ids`."""
        html: list[str] = []
        open_depths: list[int] = []
        for provision, start, end, is_first_segment in iterate_segments(provisions):
            provision_id = provision.provision_id
            while open_depths and open_depths[-1] >= provision.depth + (not is_first_segment):
                open_depths.pop()
                html.append("</div>")
            prefix = ""
            if is_first_segment:
                id_attribute = f' id="{escape(provision_id)}"' if include_ids else ""
                selected_class = " selected" if provision_id == selected_id and provision.depth else ""
                html.append(f'<div class="provision{selected_class}"{id_attribute}>')
                open_depths.append(provision.depth)
                if provision.depth and provision.label:
                    url = self._build_url(provision_id)
                    prefix = f'<a class="num" href="{escape(url)}">{escape(provision.label)}</a> '
                if provision.depth and provision.heading:
                    heading = self.render_line(provision_id, "heading", provision.heading)
                    html.append(f'<p class="heading">{prefix}{heading}</p>')
                    prefix = ""
            html += _render_blocks(provision.text, start, end, self._annotations[provision_id, "text"], prefix)
            # The tables record a footnote's provision and not its offset, so the marker ends the first passage.
            if is_first_segment and provision.depth and (markers := self._footnote_markers.get(provision_id)):
                is_paragraph = html[-1].endswith("</p>")
                html[-1] = f"{html[-1].removesuffix('</p>')}{markers}</p>" if is_paragraph else html[-1] + markers
        return Markup("".join(html) + "</div>" * len(open_depths))

    def _add_annotation(self, source_id: str, context: str, annotation: Annotation) -> None:
        """Insert `annotation` in order, unless it overlaps an existing one."""
        annotations = self._annotations[source_id, context]
        index = bisect_right(annotations, annotation.start, key=attrgetter("end"))
        if index == len(annotations) or annotations[index].start >= annotation.end:
            annotations.insert(index, annotation)

    def _annotate_citation(self, citation: OutgoingCitation) -> Annotation:
        attributes = _format_citation_attributes(citation)
        if not (target_id := _get_link_target(citation)):
            return Annotation(citation.span_start, citation.span_end, f'<span tabindex="0"{attributes}>', "</span>")
        if citation.is_note:
            url = self._build_url(target_id) + "#notes"
        elif citation.status == "resolved" and citation.target_section_id == self._entry_id:
            url = f"#{quote(target_id)}"
        else:
            url = self._build_url(target_id)
        start_tag = f'<a href="{escape(url)}" data-target="{escape(target_id)}"{attributes}>'
        return Annotation(citation.span_start, citation.span_end, start_tag, "</a>")

    def _annotate_term(self, term: TermOccurrence) -> Annotation:
        url = self._build_url(term.definition_id.rpartition("@")[0])
        classes = "term defined" if term.is_definition else "term"
        start_tag = f'<a class="{classes}" href="{escape(url)}" data-definition="{escape(term.definition_id)}">'
        return Annotation(term.span_start, term.span_end, start_tag, "</a>")


def _format_footnote_marker(footnote: Note) -> str:
    """Return a link to `footnote`. CSS generates its number, so that a copy of the statutory text omits it."""
    number, note_id = escape(footnote.heading or "*"), footnote.note_id
    return (
        f'<a class="footnote-marker" href="#{escape(quote(note_id))}" data-number="{number}" '
        f'aria-label="Footnote {number}" aria-description="{escape(footnote.text)}"></a>'
    )


def _format_citation_attributes(citation: OutgoingCitation) -> str:
    """Return the HTML attributes that give the purpose and status of `citation`."""
    classes, descriptions, attributes = ["citation"], [], ""
    if citation.purpose:
        classes.append(f"p-{citation.purpose}")
        purpose = citation.purpose.replace("_", " ")
        attributes += f' data-purpose="{purpose}"'
        confidence = min(citation.confidence or 0, _MAX_DISPLAYED_CONFIDENCE)
        descriptions.append(f"Purpose: {purpose} (a model’s prediction, with {confidence:.0%} confidence).")
    if citation.is_broken:
        classes.append("broken")
        destination = f" to {format_citation(citation.moved_to)}" if citation.moved_to else ""
        descriptions.append(f"Broken: {_BROKEN_STATUS_DESCRIPTIONS[citation.status]}{destination}.")
    if citation.status in _UNLINKED_STATUS_DESCRIPTIONS:
        descriptions.append(_UNLINKED_STATUS_DESCRIPTIONS[citation.status])
    elif citation.is_note:
        descriptions.append("It cites a note, and not the text that the note is set under.")
    if descriptions:
        attributes += f' aria-description="{escape(" ".join(descriptions))}"'
    return f'{attributes} class="{" ".join(classes)}"'


def _get_link_target(citation: OutgoingCitation) -> str | None:
    """Return the identifier nearest to the target of `citation` that has a page, or None."""
    if citation.status == "resolved" or citation.is_inline:
        return citation.target_id
    if citation.status not in ("partial", "repealed", "moved"):
        return None
    stub_id = citation.target_section_id or (citation.target_id if citation.status == "repealed" else None)
    # A note stays under the old number when its section moves.
    return (stub_id or citation.moved_to) if citation.is_note else (citation.moved_to or stub_id)


def _render_blocks(text: str, start: int, end: int, annotations: list[Annotation], prefix: str = "") -> Iterator[str]:
    """Yield a paragraph for each line of `text[start:end]`, and a table for each run of lines that contain tabs.

    `prefix` is HTML that opens the first paragraph.
    """
    line_spans = [span for span in _split_span(text, start, end, "\n") if span[0] < span[1]]
    for is_table, spans in groupby(line_spans, key=lambda span: text.find("\t", *span) >= 0):
        if is_table:
            rows = [
                [_render_inline(text, *cell_span, annotations) for cell_span in _split_span(text, *span, "\t")]
                for span in spans
            ]
            body = "".join(f"<tr><td>{'</td><td>'.join(cells)}</td></tr>" for cells in rows)
            yield (f"<p>{prefix}</p>" if prefix else "") + f'<div class="table"><table>{body}</table></div>'
            prefix = ""
        else:
            for span in spans:
                yield f"<p>{prefix}{_render_inline(text, *span, annotations)}</p>"
                prefix = ""
    if prefix:
        yield f'<p class="run-in">{prefix}</p>'


def _split_span(text: str, start: int, end: int, separator: str) -> Iterator[tuple[int, int]]:
    """Yield the spans of `text[start:end]` between occurrences of the one-character `separator`."""
    for part in text[start:end].split(separator):
        yield start, start + len(part)
        start += len(part) + 1


def _render_inline(text: str, start: int, end: int, annotations: list[Annotation]) -> str:
    """Return `text[start:end]` escaped, with the tags of the `annotations` that overlap it."""
    html = []
    index = bisect_right(annotations, start, key=attrgetter("end"))
    while index < len(annotations) and (annotation := annotations[index]).start < end:
        span_start, span_end = max(annotation.start, start), min(annotation.end, end)
        html.append(escape(text[start:span_start]))
        html += [annotation.start_tag, escape(text[span_start:span_end]), annotation.end_tag]
        start, index = span_end, index + 1
    return "".join(html) + escape(text[start:end])
