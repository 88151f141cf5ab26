"""Resolving a text that is read as part of the Code, such as a draft amendment, from a given provision."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from uscode_platform.citations.documents.quotations import is_in_spans
from uscode_platform.citations.documents.references import Reference
from uscode_platform.citations.parsing.scanner import find_mentions
from uscode_platform.citations.resolution.outline import Outline
from uscode_platform.citations.resolution.resolver import Resolver
from uscode_platform.citations.resolution.targets import Address


def resolve_statutory_text(
    outline: Outline, text: str, origin: Address, document_references: Iterable[Reference]
) -> list[Reference]:
    """Return the references of `text` as if it stood at `origin`.

    Args:
        document_references: The references of `text` without an origin. They supply what statutes do not use:
            court rules, "Id." and the popular names of Acts.
    """
    mentions = find_mentions(text)
    located = {
        reference.span_end: reference
        for reference in document_references
        if reference.targets[0].status not in ("external", "ambiguous")
    }
    references = []
    for index, group in groupby(Resolver(outline).resolve_mentions(mentions, origin), attrgetter("mention_index")):
        mention, resolutions = mentions[index], list(group)
        targets = [resolution.target for resolution in resolutions]
        reference = Reference(mention.span_start, mention.span_end, resolutions[0].address.kind, targets)
        reference.is_range, reference.is_note = resolutions[0].is_range, mention.is_note
        reference.open_ended = mention.open_ended
        if alternative := located.pop(mention.span_end, None):
            reference.year = alternative.year
        references.append(alternative if alternative and mention.kind == "act" and mention.section else reference)
    spans = sorted((mention.phrase_start, mention.phrase_end) for mention in mentions)
    references += [
        reference
        for reference in located.values()
        if text.startswith(("Id.", "id.", "Ibid.", "ibid.", "F", "Rule"), reference.span_start)
        and not is_in_spans(spans, reference.span_end - 1)
    ]
    return sorted(references, key=attrgetter("span_start"))
