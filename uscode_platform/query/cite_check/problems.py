"""Deciding whether a reference has a problem, and describing it."""

import re
from collections.abc import Sequence
from functools import cached_property

from uscode_platform.citations.documents.references import Reference
from uscode_platform.citations.resolution.targets import Target
from uscode_platform.citations.typed import describe_ambiguity, get_outline
from uscode_platform.core.identifiers import format_citation, get_title
from uscode_platform.query.cite_check.records import Problem, Quotation
from uscode_platform.query.cite_check.section_texts import Row, read_section_rows
from uscode_platform.warehouse.snapshot import Snapshot

NOTE_OPENING_LENGTH = 600
"""The number of characters at the start of a note in which its name is looked for."""
MAX_LISTED_COUNT = 3

_NOTE_NAME = re.compile(r"\.?\s*+(?:\([^()]{0,20}\d{4}[^()]{0,20}\)\s*+(?=\())?\((?P<name>[A-Z“\"][^()]{3,200}+)\)")
_EDITION = re.compile(r"(?:Supp|West|Lexis)\b")
_MINOR_WORDS = {
    "act",
    "the",
    "of",
    "and",
    "for",
    "to",
    "in",
    "on",
    "a",
    "an",
    "note",
    "section",
    "sec",
    "pub",
    "l",
    "no",
}
_EDITORIAL_TOPICS = {
    "amendments",
    "codification",
    "footnote",
    "historicalAndRevision",
    "referencesInText",
    "priorProvisions",
}


class ProblemFinder:
    """Finds the problems of the `references` of one `text`. Tables are read once, for all of them."""

    def __init__(self, snapshot: Snapshot, text: str, references: Sequence[Reference]) -> None:
        self._snapshot, self._text, self._references = snapshot, text, references

    def find_problem(
        self, reference: Reference, target: Target, quotations: Sequence[Quotation]
    ) -> tuple[Problem | None, str | None]:
        """Return the most serious problem of one `target` of `reference`, and a message that covers all of them."""
        if target.status == "ambiguous":
            return "ambiguous", f"Not checked: {describe_ambiguity(reference)}."
        if target.status == "external" or not target.target_id:
            return (
                None,
                "Not checked: the Code does not show where this is classified." if not target.target_id else None,
            )
        if target.status == "not_loaded":
            return None, f"Not checked: title {get_title(target.target_id)} is not loaded."
        misquotations = [_describe_misquotation(quotation) for quotation in quotations if not quotation.is_accurate]
        is_checked_note = reference.is_note and target.status in ("resolved", "partial", "repealed")
        broken = self._describe_missing_note(reference, target) if is_checked_note else self._describe_status(target)
        change = self._describe_change(reference, target)
        # The words of an edition that has since been amended cannot be verified.
        problem: Problem | None = (
            "broken" if broken else "changed" if change else "misquoted" if misquotations else None
        )
        hint = self._describe_last_amendment(target) if problem == "misquoted" and not reference.is_note else None
        message = " ".join(filter(None, (broken, change, *misquotations, hint)))
        if not message and reference.year and not self._snapshot.has_table("amendments"):
            message = "The year was not checked: run `uscode build` to make the amendments table."
        return problem, message or None

    def _describe_status(self, target: Target) -> str | None:
        citation = format_citation(target.target_id or "")
        match target.status:
            case "moved" if target.moved_to:
                return f"Moved to {format_citation(target.moved_to)}."
            case "moved":
                return "Moved: it was transferred or renumbered, and the Code does not give its new citation."
            case "repealed":
                title = get_outline(self._snapshot).get_title_outline(get_title(target.target_id or ""))
                section = title.sections_by_id.get(target.target_section_id or "") if title else None
                laws = [
                    row
                    for row in self._amendments.get(target.target_section_id or "", [])
                    if row["action"] == "repealed"
                ]
                if section and section.status not in ("in_force", "repealed"):
                    return f"No longer in the Code: it is marked {section.status}."
                return (
                    f"Repealed by {_format_law(laws[-1])}."
                    if laws and section and section.status == "repealed"
                    else "Repealed."
                )
            case "dangling":
                return f"There is no {citation}."
            case "partial" if not target.is_inline:
                section_citation = format_citation(target.target_section_id or "")
                return f"No such subdivision: {section_citation} has no {citation.removeprefix(section_citation)}."
        return None

    def _list_section_ids(self, references: Sequence[Reference]) -> set[str]:
        return {target.target_section_id for item in references for target in item.targets if target.target_section_id}

    @cached_property
    def _amendments(self) -> dict[str, list[Row]]:
        columns = "law_id, action, enacted_on"
        return read_section_rows(self._snapshot, "amendments", columns, self._list_section_ids(self._references))

    def _describe_change(self, reference: Reference, target: Target) -> str | None:
        """Describe the laws that acted on the cited section after the year in the parenthetical."""
        if not reference.year or reference.is_note or target.status not in ("resolved", "partial"):
            return None
        rows = self._amendments.get(target.target_section_id or "", [])
        later = sorted(
            (row for row in rows if row["enacted_on"] and row["enacted_on"].year > reference.year),
            key=lambda row: row["enacted_on"],
        )
        if not later:
            return None
        actions = " and ".join(
            action for action in ("enacted", "renumbered", "amended") if any(row["action"] == action for row in later)
        )
        laws = list(dict.fromkeys(map(_format_law, later)))
        surplus = f" and {len(laws) - MAX_LISTED_COUNT} more" if len(laws) > MAX_LISTED_COUNT else ""
        listed = ", ".join(laws[:MAX_LISTED_COUNT]) + surplus
        return f"The section was {actions or 'amended'} after {reference.year}, by {listed}."

    def _describe_last_amendment(self, target: Target) -> str | None:
        rows = self._amendments.get(target.target_section_id or "", [])
        years = [row["enacted_on"].year for row in rows if row["action"] == "amended" and row["enacted_on"]]
        return f"The section was last amended in {max(years)}." if years else None

    @cached_property
    def _notes(self) -> dict[str, list[Row]]:
        """The notes of the sections whose notes are cited, each with `is_statutory` and `short_titles`."""
        section_ids = self._list_section_ids([item for item in self._references if item.is_note])
        notes = read_section_rows(self._snapshot, "notes", "note_id, topic, heading, text", section_ids)
        laws = read_section_rows(self._snapshot, "note_laws", "note_id, short_title", section_ids)
        for section_id, rows in notes.items():
            for row in rows:
                own_laws = [law for law in laws.get(section_id, []) if law["note_id"] == row["note_id"]]
                row["short_titles"] = " ".join(law["short_title"] or "" for law in own_laws)
                row["is_statutory"] = bool(own_laws) or row["topic"] not in _EDITORIAL_TOPICS
        return notes

    def _describe_missing_note(self, reference: Reference, target: Target) -> str | None:
        if "prec" in self._text[reference.span_start : reference.span_end]:  # That note belongs to the level above.
            return None
        notes = self._notes.get(target.target_section_id or "", [])
        section = format_citation(target.target_section_id or "")
        match = _NOTE_NAME.match(self._text, reference.span_end)
        if not match or _EDITION.match(match["name"]):
            return (
                None
                if any(note["is_statutory"] for note in notes)
                else f"No such note: {section} has no statutory note."
            )
        name = " ".join(match["name"].split())
        words = _split_name(name)
        for note in notes:
            opening = _split_name(f"{note['heading']} {note['short_titles']} {note['text'][:NOTE_OPENING_LENGTH]}")
            if 4 * len(words & opening) >= 3 * len(words) or name.casefold() in note["text"].casefold():
                return None
            if name.isupper() and name.lower() in _list_initials(f"{note['heading']}\n{note['short_titles']}"):
                return None
        return f"No such note: {section} has none called “{name}”."


def _split_name(text: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"[^\W_]+", text.casefold()) if word not in _MINOR_WORDS}


def _list_initials(names: str) -> str:
    words = re.findall(r"[^\W\d_]+", names.casefold())
    return "".join(word[0] for word in words if word == "act" or word not in _MINOR_WORDS)


def _format_law(row: Row) -> str:
    if not row["law_id"].startswith("/us/pl/"):
        return f"an Act of {row['enacted_on'].year}" if row["enacted_on"] else "an earlier Act"
    return format_citation(row["law_id"]) + (f" ({row['enacted_on'].year})" if row["enacted_on"] else "")


def _describe_misquotation(quotation: Quotation) -> str:
    excerpt = quotation.text if len(quotation.text) <= 70 else f"{quotation.text[:40]} … {quotation.text[-25:]}"
    if quotation.found_in:
        message = f"The words {excerpt} are in {format_citation(quotation.found_in)}."
    elif quotation.difference:
        message = f"The quotation differs: {quotation.difference}."
    else:
        message = f"The provision does not contain {excerpt}"
    return message + (
        f" It had these words in release {quotation.found_in_release}." if quotation.found_in_release else ""
    )
