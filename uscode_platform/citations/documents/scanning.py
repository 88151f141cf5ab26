"""Finding a document's mentions: those of the statutory grammar, and the forms that only documents use."""

import re
from bisect import bisect_right
from dataclasses import replace
from itertools import accumulate
from operator import attrgetter

from uscode_platform.citations.documents.appendices import find_rule_mentions
from uscode_platform.citations.grammar import SUBDIVISIONS, TITLE_NUMBER, USC
from uscode_platform.citations.mention import OTHER, RANGE_END, UNSHARED, Mention
from uscode_platform.citations.parsing.chains import expand_chain, parse_chain
from uscode_platform.citations.parsing.lists import parse_list
from uscode_platform.citations.parsing.scanner import find_mentions

IDEM = "idem"
"""The `anchor` of a mention that starts with "Id." or "Ibid."."""

type MentionGroup = list[Mention]
"""A mention, followed by the end of its range and by their unshared alternatives."""

_SECTION_WORD = re.compile(r"§§? ?(?=\d)|\b(?:[Ss]ections?|[Ss]ecs?\.) (?=\d)")
_IDEM = re.compile(
    rf"\b(?:[Ii]d|[Ii]bid)\.(?:,? (?:at )?(?:(?P<section>(?=§|[Ss]ec(?:tions?|s?\.) \d))|(?:§ ?)?(?={SUBDIVISIONS}))"
    r"(?P<pinpoint>))?"
)
_TITLE_TO_SECTION_GAP = re.compile(rf",? (?:{USC},? )?")
_CODE_NAME = re.compile(rf"(?:the )?{USC}")
_CODE_SUFFIX = re.compile(rf"(?:,| of the) {USC}")
_TITLE_SUFFIX = re.compile(
    rf"(?:,| of| in)? \(?(?P<title>{TITLE_NUMBER}) (?>{USC})(?![.,]? ?(?:[\d§]|[Ss]ec|[Aa]pp|ch))\)?"
)
_OTHER_TITLE_SUFFIX = re.compile(r"(?:,| of the) (?!United States|U\.)(?:[A-Z][\w.]* ){1,5}(?:Code|Statutes|Laws)\b")
_FOOTNOTE_MARK = re.compile(r"(?P<number>.+)\.\d{1,3}")


def scan_document(text: str) -> list[MentionGroup]:
    """Return the mentions of the normalized `text` in reading order. Short forms have no title or Act yet."""
    mentions = find_mentions(text)
    mentions += _find_skipped_sections(text, mentions)
    groups = _merge_titles(text, group_mentions(mentions))
    _mark_notes(text, groups)
    groups += group_mentions(find_rule_mentions(text))
    groups += _find_idems(text, groups)
    groups.sort(key=lambda group: group[0].span_start)
    return [group for group in groups if not _is_footnote_mark(text, group[0])]


def group_mentions(mentions: list[Mention]) -> list[MentionGroup]:
    """Group each of `mentions` with its range end and alternatives, and sort the groups in reading order."""
    groups: list[MentionGroup] = []
    for mention in mentions:
        if groups and mention.role in (RANGE_END, UNSHARED):
            groups[-1].append(mention)
            groups[-1][0].span_end = max(groups[-1][0].span_end, mention.span_end)
        else:
            groups.append([mention])
    return sorted(groups, key=lambda group: group[0].span_start)


def remove_footnote_mark(mention: Mention) -> Mention:
    """Return `mention` without a decimal part. The Code has none, so in "§ 1983.2 The court" it is a footnote mark."""
    if not (match := _FOOTNOTE_MARK.fullmatch(mention.section)) or mention.path:
        return mention
    return replace(mention, section=match["number"], span_end=mention.span_end - len(match[0]) + match.end("number"))


def _is_footnote_mark(text: str, mention: Mention) -> bool:
    """Return whether `mention` is the 2 in "§ 1983,2 which"."""
    start = mention.span_start
    is_attached = start > mention.phrase_start and text[start - 1] == "," and text.startswith(" ", mention.span_end)
    return is_attached and mention.span_end - start <= 2 and text[start - 4 : start - 1].isalnum()


def _find_skipped_sections(text: str, mentions: list[Mention]) -> list[Mention]:
    """Return the section references that are not citations in a statute, but are in a brief: "a § 1983 claim"."""
    ordered = sorted(mentions, key=attrgetter("span_start"))
    starts = [mention.span_start for mention in ordered]
    ends = list(accumulate((mention.span_end for mention in ordered), max))
    skipped: list[Mention] = []
    for word in _SECTION_WORD.finditer(text):
        index = bisect_right(starts, word.end()) - 1
        if (index >= 0 and ends[index] > word.start()) or (skipped and skipped[-1].span_end > word.start()):
            continue
        if chain := parse_chain(text, word.start(), []):
            skipped += [replace(item, phrase_start=chain.start, phrase_end=chain.end) for item in expand_chain(chain)]
    return skipped


def _merge_titles(text: str, groups: list[MentionGroup]) -> list[MentionGroup]:
    """Give sections the title that is written apart from them: "Title 17 Section 105 of …", "Section 5, 49 USC"."""
    merged: list[MentionGroup] = []
    title, phrase_start = "", -1
    for group in groups:
        head = group[0]
        if head.phrase_start != phrase_start:
            title, phrase_start = "", head.phrase_start
            previous = merged[-1][0] if merged else None
            if (
                previous
                and _is_whole_title(previous)
                and head.section
                and not head.cited_title
                and _TITLE_TO_SECTION_GAP.fullmatch(text, previous.span_end, head.span_start)
            ):
                title, head.span_start = merged.pop()[0].cited_title, previous.span_start
        if head.kind == "act" and _CODE_NAME.fullmatch(head.act):
            group = [replace(mention, kind="code", act="") for mention in group]
        if group[0].kind == "code" and head.section and not head.cited_title and not head.anchor:
            suffix = _TITLE_SUFFIX.match(text, head.phrase_end)
            for mention in group:
                mention.cited_title = title or (suffix["title"] if suffix else "")
            if suffix and head.span_end == head.phrase_end:
                group[0].span_end = suffix.end()
        elif title or (head.cited_title and text[head.phrase_start] in "Tt" and _is_in_state_code(text, head)):
            group = [replace(mention, kind=OTHER, cited_title="") for mention in group]
        if group[0].cited_title and (suffix := _CODE_SUFFIX.match(text, group[0].span_end)):
            group[0].span_end = suffix.end()
        merged.append(group)
    return merged


def _mark_notes(text: str, groups: list[MentionGroup]) -> None:
    """Mark the forms "note following 47 U.S.C. § 227" and "47 U.S.C. § 227 (note)"."""
    for head, *_ in groups:
        if head.section and text.startswith(" (note)", head.span_end):
            head.is_note, head.span_end = True, head.span_end + len(" (note)")
        elif head.section and text.endswith(("ote following ", "otes following "), 0, head.span_start):
            head.is_note = True


def _is_in_state_code(text: str, mention: Mention) -> bool:
    is_explicit = _CODE_NAME.search(text, mention.phrase_start, mention.phrase_end)
    return not is_explicit and bool(_OTHER_TITLE_SUFFIX.match(text, mention.phrase_end))


def _is_whole_title(mention: Mention) -> bool:
    return mention.kind == "code" and bool(mention.cited_title) and not mention.section and not mention.levels


def _find_idems(text: str, groups: list[MentionGroup]) -> list[MentionGroup]:
    """Return the mentions of "Id." and "Id. at (c)", and anchor those of `groups` that follow "Id."."""
    phrases: dict[int, list[MentionGroup]] = {}
    for group in groups:
        phrases.setdefault(group[0].phrase_start, []).append(group)
    mentions: list[Mention] = []
    for match in _IDEM.finditer(text):
        if match["section"] is not None:
            phrase = phrases.get(match.end()) or phrases.get(match.start(), [])
            for mention in (mention for group in phrase for mention in group):
                if not mention.cited_title and mention.kind == "code":
                    mention.anchor, phrase[0][0].span_start = IDEM, match.start()
            continue
        members = parse_list(text, match.end(), "subsection", False, []) if match["pinpoint"] is not None else []
        end = members[-1].end if members else match.start() + match[0].index(".") + 1
        idem = Mention(match.start(), end, match.start(), end, anchor=IDEM)
        mentions += [
            replace(
                idem,
                span_start=member.start if index else match.start(),
                span_end=member.end,
                path="/".join(member.path),
                role=RANGE_END if member.closes_range else "",
            )
            for index, member in enumerate(members)
        ] or [idem]
    return group_mentions(mentions)
