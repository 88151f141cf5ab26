"""The `find_flags` stage: combining the clauses in text and notes into flags as of the release's date."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import partial

import polars as pl

from uscode_platform.core.table import Table
from uscode_platform.flags import note_clauses, text_clauses
from uscode_platform.flags.dates import find_dates
from uscode_platform.flags.note_clauses import Note
from uscode_platform.flags.outline import Finding, Outline
from uscode_platform.flags.subjects import Reference
from uscode_platform.flags.tables import EXPIRED, NOT_YET_EFFECTIVE, PENDING_AMENDMENT, STATUS_FLAGS, SUNSETS

MAX_DELAY_YEARS = 7
"""An effective-date note is read only if it names a year at most this long before the release's, or a later one."""

MAX_EXTENSION_YEARS = 3

_BLANKET_EXTENSION = re.compile(
    r"\(Public Law (\d+–\d+)[^)]{0,40}\)(?: \[[^\]]{0,200}\])? and each (?:provision of law|amendment)"
)
_EXTENSION_HEADING_PATTERN = r"(?i)extension|continuation|reauthoriz|revival|reinstat"


def compute_flags(
    levels: pl.LazyFrame,
    sections: pl.LazyFrame,
    provisions: pl.LazyFrame,
    notes: pl.LazyFrame,
    citations: pl.LazyFrame,
    laws: pl.LazyFrame,
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Return the rows of `status_flags` and of `sunsets`, as of the date of the newest of `laws`."""
    release_date = laws.select(pl.col("enacted_on").max()).collect().item() or date.min
    candidates = _select_candidates(provisions, release_date)
    references, cited_section_ids = _read_references(citations, candidates["provision_id"])
    notes_by_section = _select_notes(notes, release_date)
    noted_section_ids = {
        section_id
        for section_id, own_notes in notes_by_section.items()
        if any(_names_provision(note) for note in own_notes)
    }
    outline = Outline(levels, sections, provisions, {*candidates["section_id"], *cited_section_ids, *noted_section_ids})
    enactment_notes = _select_enactment_notes(notes, candidates["section_id"])

    named_laws = laws.drop_nulls(["short_title", "enacted_on"]).unique("short_title", keep="none")
    law_dates = dict(named_laws.select("short_title", "enacted_on").collect().rows())

    sunsets: list[Finding] = []
    delays: list[Finding] = []
    pending_amendments: list[Finding] = []
    for provision_id, section_id in candidates.iter_rows():
        find_enactment = partial(_find_enactment_date, enactment_notes.get(section_id, ""), law_dates)
        clauses = text_clauses.find_clauses(
            outline.nodes[provision_id], outline, references[provision_id], find_enactment
        )
        sunsets += clauses.sunsets
        delays += [finding for finding in clauses.effective_dates if finding.date and finding.date > release_date]
    for section_id, own_notes in notes_by_section.items():
        if outline.nodes[section_id].status == "in_force":
            findings = note_clauses.read_notes(own_notes, outline, release_date)
            sunsets += findings.sunsets
            delays += findings.delays
            pending_amendments += findings.pending_amendments

    sunsets = list(_select_operative_sunsets(sunsets, outline, sections, notes))
    pending_amendments += _find_announced_sunsets(sunsets, notes_by_section, release_date)
    flagged = {
        EXPIRED: [sunset for sunset in sunsets if sunset.date and sunset.date < release_date],
        NOT_YET_EFFECTIVE: list({finding.target_id: finding for finding in reversed(delays)}.values()),
        PENDING_AMENDMENT: pending_amendments,
    }
    flags = [_create_frame(findings, outline).with_columns(flag=pl.lit(flag)) for flag, findings in flagged.items()]
    return _finish_table(STATUS_FLAGS, pl.concat(flags)), _finish_table(SUNSETS, _create_frame(sunsets, outline))


def _names_provision(note: Note) -> bool:
    """Return whether a flag from `note` may fall on a part of its section."""
    if note.topic == note_clauses.PROSPECTIVE_TOPIC:
        return "(" in note.heading + note.text
    return "Termination" in note.heading and bool(re.search(r"ubsec(?:tion|\.) \(|ar(?:agraph|\.) \(", note.text))


def _find_announced_sunsets(
    sunsets: Iterable[Finding], notes_by_section: Mapping[str, Sequence[Note]], release_date: date
) -> Iterator[Finding]:
    """Yield the future `sunsets` of whole sections under which the editors print a notice of termination."""
    for sunset in sunsets:
        has_notice = any(
            note.heading == "Termination of Section" for note in notes_by_section.get(sunset.target_id, ())
        )
        if has_notice and sunset.date and sunset.date >= release_date:
            yield sunset


def _select_candidates(provisions: pl.LazyFrame, release_date: date) -> pl.DataFrame:
    text = pl.col("text")
    dated = provisions.filter(pl.col("status") == "in_force", text.str.contains(text_clauses.YEAR_PATTERN)).collect()
    rows = dated.filter(text.str.contains(text_clauses.CANDIDATE_PATTERN))
    has_clause = pl.Series(
        [text_clauses.has_clause(own_text, release_date) for own_text in rows["text"]], dtype=pl.Boolean
    )
    chapeaus = provisions.filter(
        pl.col("status") == "in_force", text.str.ends_with("—"), text.str.contains(text_clauses.CHAPEAU_PATTERN)
    )
    columns = ("provision_id", "section_id")
    candidates = pl.concat([rows.filter(has_clause).select(columns), chapeaus.select(columns).collect()])
    return candidates.unique(maintain_order=True)


def _read_references(citations: pl.LazyFrame, source_ids: pl.Series) -> tuple[Mapping[str, list[Reference]], set[str]]:
    """Return the citations in the text of each of `source_ids`, and the sections whose subdivisions they cite."""
    is_usable = (pl.col("status") == "resolved") & ~pl.col("is_note") & ~pl.col("open_ended")
    rows = (
        citations.filter(pl.col("context") == "text", pl.col("source_id").is_in(source_ids.implode()))
        .select("source_id", "span_start", "span_end", pl.when(is_usable).then("target_id"), "target_section_id")
        .collect()
    )
    references = defaultdict(list)
    for source_id, start, end, target_id, _ in rows.iter_rows():
        references[source_id].append(Reference(start, end, target_id))
    return references, set(rows.filter(pl.col("target_id") != pl.col("target_section_id"))["target_section_id"])


def _select_notes(notes: pl.LazyFrame, release_date: date) -> dict[str, list[Note]]:
    """Return, by section, the notices, the notes on sunsets, and the notes on recent effective dates."""
    heading, text = pl.col("heading"), pl.col("text")
    recent_years = "|".join(str(release_date.year + offset) for offset in range(-MAX_DELAY_YEARS, 2 * MAX_DELAY_YEARS))
    rows = notes.filter(
        pl.col("section_id").is_not_null(),
        (pl.col("topic") == note_clauses.PROSPECTIVE_TOPIC)
        | heading.str.contains(note_clauses.SUNSET_HEADING_PATTERN)
        | (heading.str.starts_with("Effective") & text.str.contains(f", (?:{recent_years})"))
        | ((heading == "Effective Date") & text.str.contains("terminate|expire|cease|repealed")),
    )
    notes_by_section = defaultdict(list)
    for row in rows.select(Note._fields).collect().iter_rows():
        notes_by_section[row[1]].append(Note._make(row))
    return notes_by_section


def _select_enactment_notes(notes: pl.LazyFrame, section_ids: pl.Series) -> dict[str, str]:
    rows = notes.filter(pl.col("topic") == "referencesInText", pl.col("section_id").is_in(section_ids.implode()))
    return dict(rows.select("section_id", "text").collect().iter_rows())


def _find_enactment_date(references_note: str, law_dates: Mapping[str, date], text: str) -> date | None:
    """Return the date of enactment of the Act whose name starts `text`.

    The section's References in Text note comes first, and then `law_dates`, which is by short title.
    """
    for line in references_note.split("\n"):
        match = re.match(r"(?:The )?[Dd]ate of (?:the )?enactment of (.{1,200}?), referred to in", line)
        if match and text.startswith(match[1]) and len(dates := set(find_dates(line))) == 1:
            return dates.pop()
    name = re.match(r"the ([^.;]{1,200}? (?:19|20)\d\d)\b", text)
    return law_dates.get(name[1]) if name else None


def _select_operative_sunsets(
    sunsets: Sequence[Finding], outline: Outline, sections: pl.LazyFrame, notes: pl.LazyFrame
) -> Iterator[Finding]:
    """Yield the latest of `sunsets` for each provision, unless a later law overrode it without amending its words."""
    latest = {sunset.target_id: sunset for sunset in sorted(sunsets, key=lambda sunset: sunset.date or date.min)}
    credits = dict(sections.select("section_id", "source_credit").collect().rows())
    extension_notes = notes.filter(
        pl.col("heading").str.contains(_EXTENSION_HEADING_PATTERN), pl.col("section_id").is_not_null()
    )
    extensions = dict(extension_notes.group_by("section_id").agg(pl.col("text").str.join("\n")).collect().iter_rows())
    blanket_extensions = [
        extension for text in extensions.values() for extension in _find_blanket_extensions(text.split("\nPub. L."))
    ]
    for sunset in latest.values():
        assert sunset.date
        section_id = outline.nodes[sunset.target_id].section_id
        source = outline.nodes.get(sunset.source_id)
        source_section_id = source.section_id if source else section_id
        enactment_dates = find_dates(credits[section_id])[:1]
        if source_section_id != section_id and enactment_dates and enactment_dates[0] > sunset.date:
            continue  # The section was added to its chapter after the chapter's sunset.
        extension_text = extensions.get(section_id, "") + extensions.get(source_section_id, "")
        is_extended = any(value > sunset.date for value in find_dates(extension_text)) or any(
            f"Pub. L. {law}," in credits[source_section_id] and start_date <= sunset.date < end_date
            for law, start_date, end_date in blanket_extensions
        )
        if not is_extended:
            yield sunset


def _find_blanket_extensions(texts: Iterable[str]) -> Iterator[tuple[str, date, date]]:
    """Yield each law whose amendments were all extended at once, as a farm bill's are, and the period concerned."""
    for text in texts:
        if match := _BLANKET_EXTENSION.search(text):
            dates = find_dates(text[match.end() : match.end() + 1500])
            if dates:
                # Extensions come a year at a time, and each starts from the end of the one before it.
                yield match[1], min(dates).replace(year=min(dates).year - MAX_EXTENSION_YEARS, day=1), max(dates)


def _create_frame(findings: Iterable[Finding], outline: Outline) -> pl.DataFrame:
    rows = [
        (node.section_id, *finding, node.title)
        for finding in findings
        if (node := outline.nodes[finding.target_id]).status == "in_force"
    ]
    return pl.DataFrame(rows, SUNSETS.schema | {"title": pl.String()}, orient="row")


def _finish_table(table: Table, rows: pl.DataFrame) -> pl.DataFrame:
    return rows.unique(table.key, keep="first", maintain_order=True).sort(table.key).select(*table.schema, "title")
