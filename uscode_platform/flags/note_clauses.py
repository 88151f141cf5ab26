"""Pending amendments, effective dates and sunsets that a section's notes report."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from uscode_platform.flags.dates import parse_date
from uscode_platform.flags.outline import Finding, Outline, shorten_evidence

PROSPECTIVE_TOPIC = "prospectiveAmendment"
"""The publisher's topic for a notice printed under a section's text. It also covers inflation adjustments."""
SUNSET_HEADING_PATTERN = (
    r"(?i)termination date|sunset|expiration|date of repeal"
    r"|termination of (?:section|(?:sub)?chapter)"
)
MAX_LINE_LENGTH = 3000

_DESIGNATIONS = r"(?:\(\w{1,6}\))+"
_OWN_PROVISION = rf"(?:[Ss]ubsec(?:tion|\.)|[Pp]ar(?:agraph|\.)) (?P<path>{_DESIGNATIONS})(?: of this section)?"
_ENACTING = r"\[enacting (?:this (?:section|(?:sub)?chapter|(?:sub)?part))\b[^\]]{0,400}\]"
_OWN_UNIT = r"\[this (?:section|(?:sub)?chapter|(?:sub)?part)\]"

_CHANGE_HEADING = re.compile(
    r"(?P<kind>Amendments?|Repeal|Termination|Enactment|Renumbering|Transfer)(?: and \w+)? of (?P<what>.*)"
)
_PROVISION_WORD = re.compile(r"(?i)(?:sub)?(?:section|paragraph|clause|chapter|part)|amendment")
_CHANGE_NOTICE = re.compile(
    r"(?:Pub\. L\.|Act |Section \w+(?:\(\w+\))* of Pub).{0,2000}?provided (?:in part )?that|(?=Section repealed)"
)
_DELAY_HEADING = re.compile(r"(?:Delayed (?:Effective Date|Applicability)|Applicability) of (?P<what>.*)")
_SUPERSEDED = re.compile(
    r"which (?:had )?(?:provided|directed|related)|was repealed|were repealed|formerly set out|^\["
)
_EFFECTIVE = re.compile(
    r"\b(?:(?:takes? effect|effective|beginning|ending|commencing|applicable|apply) |(?=on or after |after ))"
)
_ENDS = (
    r"(?:(?:shall |to )?(?:terminate|expire)s?|(?:shall |to )?ceases? to (?:be effective|be in effect)"
    r"|(?:shall |to )?ceases? to have (?:any )?(?:force (?:or|and) )?effect|(?:shall )?no longer be in effect"
    r"|(?:is |are |to be )?repealed|(?:shall|to) have no (?:force (?:or|and) )?effect"
    r"|(?:shall )?not (?:to )?(?:be in effect|apply)(?= after)"
    r"|(?:shall be )?effective (?:only )?(?:until|through)),? "
)
_SUNSET_LINES = tuple(
    re.compile(pattern)
    for pattern in (
        rf"^(?:Section|{_OWN_PROVISION}) (?:effective [^;]{{1,200}}?,? and )?{_ENDS}",
        rf"provided(?: in part)? that,? (?:this section|{_OWN_PROVISION}) {_ENDS}",
        r"(?:repeal|termination) of this section(?: by [^,]{1,40})? is (?=effective)",
        rf"(?:{_ENACTING}|{_OWN_UNIT}),? (?:shall take effect [^;]{{1,160}}?,? and )?{_ENDS}",
        r"(?:No [^.;]{1,120} may|may not) be provided under this (?:part|(?:sub)?chapter|section) (?=after)",
        r"provided that, (?:except as provided in .{1,200}?, )?(?=effective [^“]{1,80}, this section is repealed\.)",
    )
)
_CROP_YEARS = re.compile(
    r"(?:^Section|provided that this section is) effective (?:only )?for the \d{4} through (?P<year>[12]\d{3}) crops"
)
_CITED_SUNSET = re.compile(rf"“Sections? [^“”]{{1,120}}? U\.S\.C\. (?P<numbers>[^“”()\[\]]{{1,80}})[)\]] {_ENDS}")
_AMENDMENT_SUNSET = re.compile(rf" {_ENDS}|“(?:\(\w+\) [^—]{{1,40}}— ?)?(?=Effective )")
_SECTION_START = re.compile(
    rf"^Section (?=effective|applicable)|(?:{_ENACTING}|{_OWN_UNIT})[^.;\[]{{0,80}}?"
    r" shall (?=take effect|apply|be(?:come)? effective)"
)
_AMENDMENT_START = re.compile(
    r"^Amendment by [^;]{1,120}? (?=effective|applicable)"
    r"|\[amending this section[^\]]{0,400}\] shall (?=take effect|apply|be(?:come)? effective)"
)
_TERRITORIAL_EXCEPTION = re.compile(r"except (?:with respect to|in|for) (?!.{0,40}pending)|insofar as|unless|\bif\b")


class Note(NamedTuple):
    note_id: str
    section_id: str
    topic: str | None
    heading: str
    text: str


class NoteFindings(NamedTuple):
    pending_amendments: list[Finding]
    delays: list[Finding]
    """Provisions that are not yet effective."""
    sunsets: list[Finding]
    """Past and future."""


def read_notes(notes: Sequence[Note], outline: Outline, release_date: date) -> NoteFindings:
    """Return what `notes`, all of one section, say about its force on `release_date`."""
    sunsets = [finding for note in notes for finding in _find_sunsets(note, outline)]
    findings = NoteFindings([], [], sunsets)
    findings.delays.extend(_find_future_dates(notes, _SECTION_START, release_date))
    future_amendments = list(_find_future_dates(notes, _AMENDMENT_START, release_date))
    for note in notes:
        if note.topic != PROSPECTIVE_TOPIC:
            continue
        change, delay = _CHANGE_HEADING.match(note.heading), _DELAY_HEADING.match(note.heading)
        if change and _PROVISION_WORD.match(change["what"]):
            findings.pending_amendments.extend(_read_change_notice(note, notes, outline, sunsets, release_date))
        elif delay and _PROVISION_WORD.match(delay["what"]):
            _read_delay_notice(note, notes, outline, findings, future_amendments, release_date)
    reported_dates = {finding.date for finding in (*findings.pending_amendments, *findings.delays)}
    findings.pending_amendments.extend(finding for finding in future_amendments if finding.date not in reported_dates)
    return findings


def find_effective_date(line: str, start: int = 0) -> date | None:
    """Return the first date after offset `start` of `line` that follows "effective", "beginning after" or the like."""
    # The words that an amendment inserts have dates of their own.
    clause = re.split(r" (?:is|are) (?:further )?(?:amended|repealed)|, see ", line[start:], maxsplit=1)[0]
    for match in _EFFECTIVE.finditer(clause):
        if parsed := parse_date(clause, match.end()):
            return parsed.value
        if re.match(
            r"(?:\w+ ){0,6}?(?:later of|date (?:on which|of)|(?:days?|months?|years?) after)", clause[match.end() :]
        ):
            return None  # The period runs from an event.
    return None


def _list_current_lines(note: Note) -> list[str]:
    """Return the lines of `note`, without those about a provision that was itself repealed."""
    return [line for line in note.text.split("\n") if len(line) <= MAX_LINE_LENGTH and not _SUPERSEDED.search(line)]


def _quote(line: str, start: int) -> str:
    """Return `line` as evidence. A long citation of the law before offset `start` is left out."""
    provided_offset = line.rfind("provided", 0, start + len("provided"))
    return shorten_evidence(line[provided_offset:] if provided_offset > 200 else line)


def _find_sunsets(note: Note, outline: Outline) -> Iterator[Finding]:
    is_repeal_notice = note.topic == PROSPECTIVE_TOPIC and note.heading == "Repeal of Section"
    if not (is_repeal_notice or re.search(SUNSET_HEADING_PATTERN, note.heading) or note.heading == "Effective Date"):
        return
    number = note.section_id.rpartition("/s")[2]
    for line in _list_current_lines(note):
        if crops := _CROP_YEARS.search(line):
            yield Finding(note.section_id, date(int(crops["year"]), 12, 31), _quote(line, crops.start()), note.note_id)
        matches = [pattern.search(line) for pattern in _SUNSET_LINES]
        if (cited := _CITED_SUNSET.search(line)) and number in re.split(r"[;, ]+", cited["numbers"]):
            matches.append(cited)
        for match in filter(None, matches):
            parsed = parse_date(line, match.end())
            if parsed and not _TERRITORIAL_EXCEPTION.search(line, parsed.end):
                designations = re.findall(r"\w+", match.groupdict().get("path") or "")
                if (target_id := "/".join((note.section_id, *designations))) in outline.nodes:
                    yield Finding(target_id, parsed.value, _quote(line, match.start()), note.note_id)
                break


def _find_future_dates(notes: Sequence[Note], subject: re.Pattern[str], release_date: date) -> Iterator[Finding]:
    """Yield the section for each effective-date note in which `subject` takes effect after `release_date`."""
    for note in notes:
        if note.heading.startswith("Effective"):
            for line in _list_current_lines(note):
                # A section that is to be repealed and reenacted is in force until then.
                match = None if "repealing this section" in line else subject.search(line)
                if match and (value := find_effective_date(line, match.end())) and value > release_date:
                    yield Finding(note.section_id, value, _quote(line, match.start()), note.note_id)


def _read_change_notice(
    note: Note, notes: Sequence[Note], outline: Outline, sunsets: Sequence[Finding], release_date: date
) -> Iterator[Finding]:
    """Read a notice headed "Amendment of Subsection (b)", "Repeal of Section" or the like."""
    target_ids = _find_heading_targets(note.heading, note.section_id, outline)
    for line in note.text.split("\n"):
        if line.startswith("For "):  # A pointer to another note. Only a dated end is pending, not a contingent one.
            ends = [*sunsets, *(_find_amendment_sunsets(notes, line) if "amendment" in line else ())]
            if not ends and line.startswith("For repeal of s"):
                yield from (Finding(target_id, None, shorten_evidence(line), note.note_id) for target_id in target_ids)
            for end in ends:
                if end.date and end.date >= release_date:
                    yield from (end._replace(target_id=target_id) for target_id in target_ids)
        elif notice := _CHANGE_NOTICE.match(line):
            start = notice.end()
            repeal = re.search("section (?:is )?repealed ", line)
            value = find_effective_date(line, start) or (repeal and find_effective_date(line, repeal.end())) or None
            is_past = value is not None and value < release_date
            if not (is_past and note.heading == "Repeal of Section"):
                named = re.search(rf"{_OWN_PROVISION} is (?:amended|repealed)", line)
                named_id = named and outline.find_nearest(note.section_id, re.findall(r"\w+", named["path"]))
                for target_id in [named_id] if named_id else target_ids:
                    yield Finding(target_id, value, _quote(note.text[note.text.index(line) :], start), note.note_id)


def _find_amendment_sunsets(notes: Sequence[Note], pointer: str) -> Iterator[Finding]:
    """Yield the end of each amendment in the note that `pointer` refers to."""
    for note in notes:
        if note.topic != PROSPECTIVE_TOPIC and note.heading and note.heading in pointer:
            for line in _list_current_lines(note):
                for match in _AMENDMENT_SUNSET.finditer(line):
                    if parsed := parse_date(line.replace("Effective ", "effective "), match.end()):
                        yield Finding(note.section_id, parsed.value, _quote(line, match.start()), note.note_id)


def _read_delay_notice(
    note: Note,
    notes: Sequence[Note],
    outline: Outline,
    findings: NoteFindings,
    future_amendments: Sequence[Finding],
    release_date: date,
) -> None:
    """Add to `findings` a notice headed "Delayed Effective Date of Section" or the like.

    The editors can leave a notice in place after its date, so a date that has passed cancels it.
    """
    line = note.text.partition("\n")[0][:MAX_LINE_LENGTH]
    if not line or "limited applicability" in line:
        return
    referenced_lines = [
        own_line
        for other in notes
        if other.heading.startswith("Effective") and f"{other.heading} note" in line
        for own_line in _list_current_lines(other)
    ]
    dates = [find_effective_date(own_line) for own_line in referenced_lines or [line]]
    if all(value and value <= release_date for value in dates):
        return
    finding = Finding(note.section_id, max(filter(None, dates), default=None), shorten_evidence(line), note.note_id)
    if finding.date and finding.date <= release_date:
        finding = finding._replace(date=None)
    if "of Section" in note.heading:
        if not findings.delays:
            findings.delays.append(finding)
    elif added := re.search(
        rf"({_DESIGNATIONS}) of this section,? as added|adding subsecs?\. ([^.]{{1,60}}) of this", line
    ):
        target_ids = _find_heading_targets(added[1] or added[2], note.section_id, outline)
        findings.delays.extend(finding._replace(target_id=id_) for id_ in target_ids if id_ != note.section_id)
    elif finding.date or note.heading.startswith("Delayed") or not future_amendments:
        findings.pending_amendments.append(finding)


def _find_heading_targets(heading: str, section_id: str, outline: Outline) -> list[str]:
    """Return the provisions that `heading` lists, as in "Subsections (b)(1), (3) and (c)", or else the section."""
    target_ids: list[str] = []
    previous: list[str] = []
    for match in re.finditer(_DESIGNATIONS, heading):
        designations = re.findall(r"\w+", match[0])
        # A later member omits the designations that it shares with the one before it.
        shared_count = next(
            (index for index, own in enumerate(previous) if _classify(own) == _classify(designations[0])), 0
        )
        previous = [*previous[:shared_count], *designations]
        target_ids.append(outline.find_nearest(section_id, previous))
    if not target_ids or re.search(r"\) (?:to|through) \(", heading):
        return [section_id]
    return list(dict.fromkeys(target_ids))


def _classify(designation: str) -> tuple[bool, bool, bool]:
    """Return a key that designations of one level share: `a`, `1`, `A` or `ii`."""
    return designation[0].isdigit(), designation[0].isupper(), bool(re.fullmatch("(?i)[ivx]{2,}", designation))
