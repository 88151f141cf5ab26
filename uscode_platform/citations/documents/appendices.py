"""Citations to the court rules and the Acts that the Code reprints in appendices."""

import re

from uscode_platform.citations.designations import DesignationPath
from uscode_platform.citations.mention import RANGE_END, Mention
from uscode_platform.citations.parsing.lists import parse_list
from uscode_platform.citations.resolution.outline import Outline
from uscode_platform.citations.resolution.targets import Address, Target, append_path, look_up_target
from uscode_platform.core.identifiers import CODE_PREFIX

RULE = "rule"
"""The `kind` of a mention of a court rule. Its `act` is the rule set, or empty for a short form."""

# The appendix of each rule set, by the set's step in an identifier.
_RULE_SET_TITLES = {"Crim": "18a", "Civil": "28a", "App": "28a", "Evid": "28a", "Bankr": "11a"}
_RULE_SET_ACRONYMS = {"FRCP": "Civil", "FRCrP": "Crim", "FRAP": "App", "FRE": "Evid", "FRBP": "Bankr"}
_SUBJECT = r"(?:(?:Civ|Crim|App|Bankr|Bkrtcy)[a-z]{0,6}+\.? ?P(?:roc(?:edure)?)?\b\.?|Evid(?:ence)?\b\.?)"
_RULE_SET = rf"(?i:Fed(?:eral|\.)? ?R(?:ules?|\.)? ?(?:of )?{_SUBJECT})"
_RULE_START = re.compile(
    rf"\b(?:(?P<set>{_RULE_SET}|(?:{'|'.join(_RULE_SET_ACRONYMS)})\b|(?:Bankruptcy|Civil|Criminal)(?= Rule)),? ?"
    r"(?:Rules? )?|(?<!Local )(?<!Court )(?<!Ct\. )[Rr]ules? )(?=\d)"
)
_RULE_SET_SUFFIX = re.compile(rf"(?:,| of the) (?P<set>{_RULE_SET})")
_APPENDIX_NUMBER = re.compile(r"[Aa]pp(?:endix|x?\.)? (\d|I{1,3}|IV),? §")
_ROMAN_NUMBERS = {"I": 1, "II": 2, "III": 3, "IV": 4}


def find_rule_mentions(text: str) -> list[Mention]:
    """Return the citations of court rules in `text`, including short forms such as "Rule 11(c)"."""
    mentions: list[Mention] = []
    for start in _RULE_START.finditer(text):
        members = parse_list(text, start.end(), "section", "ules " in start[0], [])
        if not members or (mentions and start.start() < mentions[-1].span_end):
            continue
        suffix = None if start["set"] else _RULE_SET_SUFFIX.match(text, members[-1].end)
        rule_set = _parse_rule_set(start["set"] or (suffix["set"] if suffix else ""))
        if not rule_set and text.startswith(" of ", members[-1].end):
            continue
        end = suffix.end() if suffix else members[-1].end
        phrase = [
            Mention(
                member.start,
                member.end,
                start.start(),
                end,
                kind=RULE,
                act=rule_set,
                section=member.number,
                path="/".join(member.path),
                role=RANGE_END if member.closes_range else "",
            )
            for member in members
        ]
        phrase[0].span_start, phrase[-1].span_end = start.start(), end
        mentions += phrase
    return mentions


def _parse_rule_set(name: str) -> str:
    stems = {"civ": "Civil", "crim": "Crim", "app": "App", "evid": "Evid", "bankr": "Bankr", "bkr": "Bankr"}
    return _RULE_SET_ACRONYMS.get(name) or next((step for stem, step in stems.items() if stem in name.lower()), "")


def look_up_rule(outline: Outline, rule_set: str, number: str, path: DesignationPath) -> Target:
    """Return the target of rule `number` and `path` in `rule_set`, such as `Crim`."""
    title_number = _RULE_SET_TITLES[rule_set]
    prefix = f"{CODE_PREFIX}t{title_number}" + ("" if rule_set == "Bankr" else f"/courtRules/{rule_set}")
    return look_up_reprinted_section(outline, title_number, prefix, f"rule{number}", path)


def look_up_appendix_section(outline: Outline, mention: Mention, phrase_text: str) -> Target | None:
    """Return the target of "18 U.S.C. app. 3 § 4", which is in the appendix's third Act, or None for other forms."""
    match = _APPENDIX_NUMBER.search(phrase_text)
    title = outline.get_title_outline(mention.cited_title)
    if not match or title is None or not mention.section:
        return None
    act_ids = [level.level_id for level in title.levels.values() if level.parent_id == title.title_id]
    # Publishers number the reorganization plans first, and the Code prints them last.
    act_ids.sort(key=lambda level_id: not level_id.endswith("/reorgPlans"))
    index = int(_ROMAN_NUMBERS.get(match[1], match[1])) - 1
    if not 0 <= index < len(act_ids):
        return None
    path = tuple(filter(None, mention.path.split("/")))
    return look_up_reprinted_section(outline, title.title, act_ids[index], f"s{mention.section}", path)


def look_up_reprinted_section(
    outline: Outline, title_number: str, prefix: str, step: str, path: DesignationPath
) -> Target:
    """Return the target of the section whose identifier starts with `prefix` and ends with `step`."""
    title = outline.get_title_outline(title_number)
    section_ids = (
        [section_id for section_id in title.sections_by_id if section_id.startswith(f"{prefix}/")] if title else []
    )
    section_id = next((section_id for section_id in section_ids if section_id.endswith(f"/{step}")), None)
    if section_id is None:
        level = title.levels.get(prefix) if title else None
        status = "dangling" if section_ids else "repealed" if level and level.status != "in_force" else "not_loaded"
        return Target(append_path(f"{prefix}/{step}", path), f"{prefix}/{step}", status)
    return look_up_target(outline, Address("code", title_number, step, path, section_id))
