"""The `read_references` stage: parsing the editors' References in Text notes.

A line has a subject, the words "referred to in", and an explanation: "Section 402 of the Trade Act of 1974, referred
to in subsec. (a), is classified to section 2432 of this title."
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

import polars as pl

from uscode_platform.citations.grammar import LAW, SECTION_NUMBER, normalize_dashes
from uscode_platform.citations.mention import RANGE_END, REVENUE_CODE, THIS_ACT, UNSHARED, Mention
from uscode_platform.citations.parsing.act_names import match_act_name
from uscode_platform.citations.parsing.phrases import format_act_part
from uscode_platform.citations.parsing.scanner import NONSTANDARD_SPACES, find_mentions
from uscode_platform.citations.tables import TEXT_REFERENCES
from uscode_platform.core.identifiers import CODE_PREFIX

_LINE = r"^(?P<subject>.{3,400}?),? referred to (?P<explanation>.*)"
_IRRELEVANT_SUBJECT = (
    r"^(?:Th(?:is|ese) (?:sub)?(?:chapter|section|part|title|division)|The (?:effective )?date|The Federal Rules"
    r"|The enactment)|^Sections? \S+ of (?:this title|[Tt]itle \d+)$"
)
_SENTENCE_BREAK = re.compile(
    r"\. (?=(?:For|The|Sections?|Titles?|Subtitles?|Parts?|Chapters?|Such|That|This|See|Subsec|Par|As|Prior|It|Former"
    r"|Division|Provisions)\b)"
)
_LAW = re.compile(LAW)
_SUBJECT_START = re.compile(
    r"(?i:th(?:e|is|at)|such|said|former|(?:sub)?(?:sec|title|chapter|par|division|clause)\w*)\b"
)
_KNOWN_AS = re.compile(r"known as ")
_CLASSIFICATION = re.compile(
    r"\b(?:(?P<present>is|are)|was|were|formerly) (?:(?:formerly|now|also|generally|principally) ){0,2}"
    r"(?:classified|set out)(?: generally| principally)?,?(?: respectively,)? (?:(?:to|as|in|under) |(?=below|above))"
    r"|which enacted (?=this (?:sub)?(?:chapter|part)|(?:sub)?chapter \S+ \(§)"
)
_TRANSFER = re.compile(
    r"(?:transferred to|(?:editorial )?reclassifi\w+(?: and renumber\w+)? (?:as|to)) (?=sec|chap|subch)"
)
_OTHER_SUBJECT = re.compile(r"(?<!as )(?<!as generally )\b(?:amended|repealed|directed|added (?!by|Pub))")
_OUTSIDE_CODE = re.compile(r"not classified|former Title|which amended|Revenue Code of 1939|District of Columbia")
_NOTE = re.compile(
    r"(?:(?:an? )?(?:[A-Z][\w;,]*+ (?:\w++ ){0,8}?)?notes? (?:under |preceding )?|(?=below|above))(?P<own>below|above)?"
)
_FIRST_SECTION = re.compile(rf"\(§§? ?({SECTION_NUMBER})")
_OWN_LEVEL = re.compile(r"this ((?:sub)?(?:chapter|part)|division|section)\b")
_TITLE = re.compile(r"this (?:title|(?:sub)?chapter|part)|(?P<former>former |Appendix to )?[Tt]itle (?P<number>\d+)")
_LOCATION_END = re.compile(r",? (?:prior to|and (?:was|were|which|amended|enacted|repealed)|which|was|amended)\b|;")
_LATER_SUBJECT = re.compile(
    r"(?:(?:The|That|Such) Act|Section \w+|.{5,100}? of (?:the|that|this|such) [Aa]ct"
    r"|(?P<named>.{5,60}? of the [A-Z].{5,120}?))(?=(?:, which)? (?:is|are|was|were) )"
)
_SECTION_OF_LAW = re.compile(r"(?:is|are|means?|references? to) (?:former )?sections? .{1,80}? of (?:act |Pub\. L)")
_SECTION_OF_CODE = re.compile(r"(?:is|are|means?) sections? [^,]{1,40}? of (?:this title|Title \d+), ")
_MAX_LOCATION_LENGTH = 300


class _Owner(NamedTuple):
    """The section that a note is under."""

    title: str
    section_id: str
    first_section_ids: dict[str, str]
    """The first section of each level that encloses it, by the level's kind."""


class _Location(NamedTuple):
    """Where a sentence puts its subjects."""

    target_ids: list[str]
    is_note: bool = False
    is_former: bool = False


def extract_text_references(levels: pl.DataFrame, sections: pl.DataFrame, notes: pl.DataFrame) -> pl.DataFrame:
    """Return one title's `text_references` table."""
    lines = (
        notes.filter(pl.col("topic") == "referencesInText", pl.col("section_id").is_not_null())
        .select("section_id", pl.col("text").str.replace_all(f"[{NONSTANDARD_SPACES}]", " ").str.split("\n"))
        .explode("text")
        .select("section_id", pl.col("text").str.extract_groups(_LINE))
        .unnest("text")
        .filter(~pl.col("subject").str.contains(_IRRELEVANT_SUBJECT))
    )
    first_section_ids = _find_first_sections(levels, sections)
    rows = []
    for section_id, subject, explanation in lines.iter_rows():
        owner = _Owner(section_id.split("/")[3][1:], section_id, first_section_ids[section_id])
        rows += [(section_id, *row) for row in _parse_line(subject, explanation, owner)]
    references = TEXT_REFERENCES.create_frame(rows).sort(pl.col("target_id").is_null(), maintain_order=True)
    return references.unique(TEXT_REFERENCES.key, keep="first").sort(TEXT_REFERENCES.key)


def _find_first_sections(levels: pl.DataFrame, sections: pl.DataFrame) -> dict[str, dict[str, str]]:
    """Return, for each of `sections`, the first section of each enclosing level by its kind."""
    parents = {row[0]: row[1:] for row in levels.select("level_id", "parent_id", "kind").iter_rows()}
    first_by_level: dict[str, str] = {}
    by_parent: dict[str, dict[str, str]] = {}
    result = {}
    for section_id, parent_id in sections.select("section_id", "parent_id").iter_rows():
        if parent_id not in by_parent:
            by_kind = by_parent[parent_id] = {}
            level_id = parent_id
            while level_id in parents:
                by_kind.setdefault(parents[level_id][1], first_by_level.setdefault(level_id, section_id))
                level_id = parents[level_id][0]
        result[section_id] = by_parent[parent_id]
    return result


def _parse_line(subject: str, explanation: str, owner: _Owner) -> Iterator[tuple[str | bool | None, ...]]:
    """Yield the rows of one line, without their `section_id`."""
    first_sentence, *later_sentences = _SENTENCE_BREAK.split(explanation)
    law = match[0] if (match := _LAW.search(first_sentence)) else None
    subject = subject if _SUBJECT_START.match(subject) else f"The {subject}"
    subjects = [(THIS_ACT, "")] if subject == "This Act" else _parse_subjects(subject)
    if len({act for act, _ in subjects}) != 1:
        if subjects and not any(part for _, part in subjects):
            yield from _locate_acts([act for act, _ in subjects], subject, first_sentence, owner)
        return
    act = subjects[0][0]
    if act == REVENUE_CODE and "of 1939" not in first_sentence:
        return
    # A bare number is a section of the Code, unless the note says that it is a section of a law.
    if not act and (not _SECTION_OF_LAW.search(first_sentence) or _SECTION_OF_CODE.search(first_sentence)):
        return
    yield from _locate_parts(act, [part for _, part in subjects], law, first_sentence, later_sentences, owner)
    if act == THIS_ACT and (known := _KNOWN_AS.search(first_sentence)):
        act = name[0] if (name := match_act_name(first_sentence, known.end())) else act
        yield from _locate_parts(act, [""], law, first_sentence, [], owner)
    for sentence in later_sentences if act else ():
        if not (later_subject := _LATER_SUBJECT.match(sentence)):
            continue
        mentions = _find_subject_mentions(later_subject[0])
        is_same_act = not later_subject["named"] or all(mention.act == act for mention in mentions)
        if is_same_act and (mentions or " of " not in later_subject[0]):
            parts = [format_act_part(mention) for mention in mentions]
            yield from _locate_parts(act, parts or [""], law, sentence, [], owner)


def _locate_acts(
    acts: list[str], subject: str, sentence: str, owner: _Owner
) -> Iterator[tuple[str | bool | None, ...]]:
    """Yield a row for each of `acts`, which are either names of one Act or a list with a location for each."""
    if not (location := _parse_location(sentence, owner, is_section=False)):
        return
    are_aliases = " and the " not in subject and bool(_KNOWN_AS.search(subject))
    target_ids = location.target_ids[:1] * len(acts) if are_aliases else location.target_ids
    for act, target_id in zip(acts, target_ids, strict=True) if len(acts) == len(target_ids) else ():
        yield act, "", None, target_id, location.is_note, location.is_former, False


def _find_subject_mentions(subject: str) -> list[Mention]:
    return [mention for mention in find_mentions(subject) if mention.role != UNSHARED]


def _parse_subjects(subject: str) -> list[tuple[str, str]]:
    """Return the Act, empty if none is named, and the part of each citation in `subject`."""
    subjects = []
    for mention in _find_subject_mentions(subject):
        if mention.kind == "act" or (mention.act == REVENUE_CODE and mention.section):
            subjects.append((mention.act, format_act_part(mention)))
        elif mention.kind == "code" and mention.section and not mention.cited_title and mention.anchor != "this title":
            subjects.append(("", format_act_part(mention)))
    return subjects


def _locate_parts(
    act: str, parts: list[str], law: str | None, sentence: str, later_sentences: list[str], owner: _Owner
) -> Iterator[tuple[str | bool | None, ...]]:
    """Yield a row for each of `parts`, with the location that `sentence` gives it."""
    is_section = parts[0].startswith("section ")
    location = _parse_location(sentence, owner, is_section)
    # "… is a reference to section 7 of act July 1, 1944. Section 7, which was classified to section 300 …"
    if not location and is_section and later_sentences:
        number = parts[0].removeprefix("section ").partition("/")[0]
        if later_sentences[0].startswith((f"Section {number},", f"Section {number} ")) and len(parts) == 1:
            location = _parse_location(later_sentences[0], owner, is_section)
    target_ids = location.target_ids if location else []
    # A section that was split among several has no single location.
    if (len(parts) == 1 and not is_section) or (
        len(target_ids) == 1 and len({part.partition("/")[0] for part in parts}) == 1
    ):
        target_ids = target_ids[:1] * len(parts)
    is_outside_code = not location and bool(_OUTSIDE_CODE.search(sentence))
    for index, part in enumerate(parts):
        if location and len(target_ids) == len(parts):
            yield act, part, law, target_ids[index], location.is_note, location.is_former, False
        else:
            yield act, part, law, None, False, False, is_outside_code


def _parse_location(sentence: str, owner: _Owner, is_section: bool) -> _Location | None:
    """Return the location in `sentence`: "is classified generally to chapter 23 (§ 1131 et seq.) of Title 16"."""
    verb = _CLASSIFICATION.search(sentence)
    if not verb or _OTHER_SUBJECT.search(sentence, 0, verb.start()):
        return None
    is_enactment = verb[0].startswith("which")
    if is_enactment and is_section:
        return None
    is_former, start = not verb["present"] and not is_enactment, verb.end()
    if is_former and (transfer := _TRANSFER.search(sentence, start)):
        is_former, start = False, transfer.end()
    text = sentence[start : start + _MAX_LOCATION_LENGTH]
    text = text[: end.start()] if (end := _LOCATION_END.search(text)) else text
    if note := _NOTE.match(text):
        target_ids = [owner.section_id] if note["own"] else _parse_target_ids(text[note.end() :], owner)
    else:
        target_ids = _parse_target_ids(text, owner)
    return _Location(target_ids, bool(note), is_former) if target_ids else None


def _parse_target_ids(text: str, owner: _Owner) -> list[str]:
    """Return the sections that `text` begins by naming. A level or a range is represented by its first section."""
    if own_level := _OWN_LEVEL.match(text):
        first_id = owner.section_id if own_level[1] == "section" else owner.first_section_ids.get(own_level[1])
        return [first_id] if first_id else []
    title_match = _TITLE.search(text)
    if not title_match or title_match["former"] or "Appendix" in text[: title_match.end() + len(", Appendix")]:
        return []
    title_id = f"{CODE_PREFIX}t{title_match['number'] or owner.title}"
    if text.startswith(("section", "subsec")):
        return [
            f"{title_id}/s{mention.section}/{mention.path}".rstrip("/")
            for mention in _find_subject_mentions(text[: title_match.end()])
            if mention.section and mention.role != RANGE_END
        ]
    return [f"{title_id}/s{normalize_dashes(number)}" for number in _FIRST_SECTION.findall(text, 0, title_match.end())]
