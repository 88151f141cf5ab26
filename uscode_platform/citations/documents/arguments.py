"""The abbreviated citations that people type into a search box or a command: "lanham act 43(a)", "18 1030"."""

import re
from collections.abc import Callable

from uscode_platform.citations.documents.act_index import ActIndex
from uscode_platform.citations.documents.act_names import ActNames
from uscode_platform.citations.documents.context import Context, Source
from uscode_platform.citations.documents.references import AMBIGUOUS, Reference
from uscode_platform.citations.grammar import SECTION_NUMBER, TITLE_NUMBER, normalize_dashes
from uscode_platform.citations.mention import Mention
from uscode_platform.citations.resolution.outline import Outline
from uscode_platform.citations.resolution.targets import Address, look_up_target

_SECTION = rf"(?P<section>{SECTION_NUMBER})(?P<path>(?: ?\(\w{{1,5}}\)){{0,12}}+)"
_PART = rf"(?:(?:(?:section|sec\.?|s\.|§) ?)?{_SECTION}|title (?P<level>[IVXL]{{1,7}}))"
_NAME = r"(?:the )?(?P<name>[a-z][^§]{1,200}?)"
_ACT_FORMS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (rf"{_NAME}(?<! of),? ?(?<!\w){_PART}", rf"{_PART},? (?:of )?{_NAME}", _NAME)
]
_TITLE_AND_SECTION = re.compile(rf"(?P<title>{TITLE_NUMBER})[ :]{_SECTION}")


def resolve_abbreviated_citation(outline: Outline, get_index: Callable[[], ActIndex], text: str) -> Reference | None:
    """Return the reference that the whole of `text` is, in any letter case and without a section sign, or None."""
    if match := _TITLE_AND_SECTION.fullmatch(text):
        address = Address("code", match["title"], normalize_dashes(match["section"]), _parse_path(match["path"]))
        target = look_up_target(outline, address)
        return None if target.status in ("dangling", "not_loaded") else Reference(0, len(text), "code", [target])
    references = (
        _resolve_act_part(outline, get_index, match) for form in _ACT_FORMS if (match := form.fullmatch(text))
    )
    return next(filter(None, references), None)


def _resolve_act_part(outline: Outline, get_index: Callable[[], ActIndex], match: re.Match[str]) -> Reference | None:
    fields = match.groupdict()
    section, path = normalize_dashes(fields.get("section") or ""), _parse_path(fields.get("path") or "")
    levels = f"title {fields['level'].upper()}" if fields.get("level") else ""
    context = Context(outline, get_index, [])
    candidates = ActNames("", get_index).look_up_name(match["name"])
    acts = context.choose_act(candidates, Mention(0, 0, section=section, path="/".join(path)))
    targets = {}
    for act in acts:
        address = context.locate(Source(act=act), section, path) if section else get_index().locate_level(act, levels)
        if address:
            targets[look_up_target(outline, address)] = act.name
    if len(targets) > 1:
        return Reference(0, match.end(), "act", [AMBIGUOUS], candidates=tuple(sorted(targets.values())))
    return Reference(0, match.end(), "act", list(targets)) if targets else None


def _parse_path(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", text))
