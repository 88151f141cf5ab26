"""Checking a document's quotations against the provisions that it cites for them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from posixpath import commonpath

from uscode_platform.citations.documents.attribution import Attribution, attribute_quotations
from uscode_platform.citations.documents.quotation_matching import Passage, Word, count_quoted_words, split_words
from uscode_platform.citations.documents.references import Reference
from uscode_platform.citations.resolution.targets import Target
from uscode_platform.core.identifiers import get_title
from uscode_platform.documents.document import Document
from uscode_platform.query.cite_check.records import Quotation
from uscode_platform.query.cite_check.section_texts import is_within, read_section_rows, read_section_texts
from uscode_platform.warehouse.snapshot import Snapshot

MIN_STATED_WORD_COUNT = 3
"""A shorter quotation is often a term that the author coins or inflects, so its absence is not reported."""
MIN_NEARBY_WORD_COUNT = 5
MIN_NEARBY_SIMILARITY = 0.7
MIN_REDLINE_SIMILARITY = 0.4
MAX_COMPARED_WORD_COUNT = 2_000_000
"""After this many words of the Code, a certain misquotation is reported without computing its difference."""
MAX_TARGET_COUNT = 20
"""The number of members of a range that are searched for a quotation."""


def check_quotations(
    snapshot: Snapshot, get_snapshot: Callable[[str], Snapshot], document: Document, references: Sequence[Reference]
) -> dict[int, list[Quotation]]:
    """Return the quotations of `document`, by the index of their source in `references`."""
    attributions = list(attribute_quotations(document.text, references, document.block_quote_spans))
    cited = [references[index] for item in attributions for index in (*item.stated, *item.nearby)]
    checker = _QuotationChecker(snapshot, references, cited)
    results = [result for item in attributions if (result := checker.check_quotation(document.text, item))]
    _find_in_earlier_releases(snapshot, get_snapshot, references, results)
    quotations = defaultdict(list)
    for index, quotation in results:
        quotations[index].append(quotation)
    return quotations


def _list_targets(reference: Reference) -> list[tuple[str, Target]]:
    """Return the targets of `reference` whose section is in force, each with that section's identifier."""
    return [
        (target.target_section_id, target)
        for target in reference.targets[:MAX_TARGET_COUNT]
        if target.target_section_id and target.status in ("resolved", "partial")
    ]


def _find_words(passages: Iterable[Passage], quotation: str) -> list[Word] | None:
    return next(filter(None, (passage.find_quotation(quotation) for passage in passages)), None)


class _QuotationChecker:
    """Holds the text of the sections that `cited` refer to."""

    def __init__(self, snapshot: Snapshot, references: Sequence[Reference], cited: list[Reference]) -> None:
        self._references = references
        self._compared_word_count = 0
        section_ids = {section_id for reference in cited for section_id, _ in _list_targets(reference)}
        self._sections = read_section_texts(snapshot, section_ids)
        note_owner_ids = {section_id for item in cited if item.is_note for section_id, _ in _list_targets(item)}
        self._notes = {
            section_id: [
                Passage(word for row in rows for word in split_words(f"{row['heading']} {row['text']}", section_id))
            ]
            for section_id, rows in read_section_rows(snapshot, "notes", "heading, text", note_owner_ids).items()
        }

    def _list_passages(self, index: int, is_whole_section: bool = False) -> list[Passage]:
        reference = self._references[index]
        return [
            passage
            for section_id, target in _list_targets(reference)
            for passage in (
                self._notes.get(section_id, [])
                if reference.is_note
                else self._sections[section_id].get_passages(None if is_whole_section else target.target_id)
            )
        ]

    def check_quotation(self, text: str, attribution: Attribution) -> tuple[int, Quotation] | None:
        """Return the source and the result of one quotation, or None if it does not quote the Code."""
        words = text[attribution.span.start : attribution.span.end]
        quotation = Quotation(" ".join(words.split()), *attribution.span, is_accurate=True)
        word_count = count_quoted_words(words)
        candidates = attribution.stated or attribution.nearby
        for index in candidates if word_count else ():
            if _find_words(self._list_passages(index), words):
                return index, quotation
        # A source that cannot be read here may have the words: a regulation, or the sections after "et seq.".
        stated = [self._references[index] for index in attribution.stated]
        is_stated = bool(stated) and all(_list_targets(item) and not item.open_ended for item in stated)
        if word_count < (MIN_STATED_WORD_COUNT if is_stated else MIN_NEARBY_WORD_COUNT):
            return None
        quotation = replace(quotation, is_accurate=False)
        for index in (*attribution.stated, *attribution.nearby):
            if matched := _find_words(self._list_passages(index, is_whole_section=True), words):
                cited_ids = [target.target_id or "" for _, target in _list_targets(self._references[index])]
                edges = (matched[0], matched[-1])
                if index in candidates and any(
                    is_within(word.provision_id, cited) for word in edges for cited in cited_ids
                ):
                    return index, replace(quotation, is_accurate=True)
                found_in = commonpath([word.provision_id for word in edges])
                return (candidates[0], replace(quotation, found_in=found_in)) if is_stated else None
        passages = [(passage, index) for index in candidates for passage in self._list_passages(index)]
        self._compared_word_count += sum(len(passage.words) for passage, _ in passages)
        if self._compared_word_count > MAX_COMPARED_WORD_COUNT and is_stated:
            return candidates[0], quotation
        differences = [(passage.compare_quotation(words), index) for passage, index in passages]
        if not differences:
            return None
        difference, index = max(differences, key=lambda pair: (pair[0].similarity, -len(pair[0].redline)))
        if not is_stated and difference.similarity < MIN_NEARBY_SIMILARITY:
            return None
        return index, replace(
            quotation, difference=difference.redline if difference.similarity >= MIN_REDLINE_SIMILARITY else None
        )


def _find_in_earlier_releases(
    snapshot: Snapshot,
    get_snapshot: Callable[[str], Snapshot],
    references: Sequence[Reference],
    results: list[tuple[int, Quotation]],
) -> None:
    """Set `found_in_release` on the inaccurate quotations in `results` whose words their section once had."""
    releases = snapshot.manifest.releases
    searched = set(snapshot.as_of.items())
    for release in reversed(releases[: releases.index(snapshot.release)]):
        pending = {
            position: [section_id for section_id, _ in _list_targets(references[index])]
            for position, (index, quotation) in enumerate(results)
            if not quotation.is_accurate and not quotation.found_in_release
        }
        if not pending:
            return
        earlier = get_snapshot(release)
        titles = {title for title, _ in earlier.as_of.items() - searched}
        searched.update(earlier.as_of.items())
        section_ids = {section_id for ids in pending.values() for section_id in ids if get_title(section_id) in titles}
        sections = read_section_texts(earlier, section_ids)
        for position, own_ids in pending.items():
            index, quotation = results[position]
            cited_id = references[index].targets[0].target_id if quotation.found_in else None
            passages = (
                passage
                for own_id in own_ids
                if own_id in sections
                for passage in sections[own_id].get_passages(cited_id)
            )
            if _find_words(passages, quotation.text):
                results[position] = index, replace(quotation, found_in_release=release)
