"""Parsing a phrase: chains joined by "and" or "or", each with an optional parallel citation."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from uscode_platform.citations.grammar import CONJUNCTION, DEMONSTRATIVE, PARENTHESIS, QUALIFIER, SENTENCE, UNIT_WORD
from uscode_platform.citations.mention import REPEATED, UNSHARED, Mention
from uscode_platform.citations.parsing.act_names import match_act_name
from uscode_platform.citations.parsing.chains import (
    LEVEL,
    SECTION,
    SUBDIVISION,
    TITLE,
    Chain,
    create_act_container,
    expand_chain,
    parse_chain,
)
from uscode_platform.citations.parsing.false_positives import is_false_positive
from uscode_platform.citations.parsing.lists import Spans

ReporterScanner = Callable[[str, int, int], list[Mention]]
"""Returns the reporter citations in a text between two offsets."""

MAX_CHAIN_COUNT = 100

_SEPARATOR = re.compile(
    rf"(?P<qualifier>{QUALIFIER})?(?:,? (?P<conjunction>{CONJUNCTION}) (?:of |{SENTENCE} of )?|, )"
    rf"(?={UNIT_WORD}|{DEMONSTRATIVE} |the [A-Z])"
)
_PARENTHETICAL = re.compile(
    r"(?:,? as (?:amended|supplemented|amended and supplemented|added),?|,)? ?"
    rf"(?P<parenthetical>{PARENTHESIS}|\[[^\[\]\n]{{1,600}}+\])"
)
_STARTS_WITH_CITATION = re.compile(
    r".(?:(?:commonly|popularly|also) (?:known|referred|called)[^;]{1,200}+; |as amended[;,] |now |former |see )?"
    r"(?:\d|Pub|P\.L|ch(?:\.|apter) \d+[,;]|(?:[Tt]itle|[Dd]ivision) \w+ of Pub)"
)
_POPULAR_NAME = re.compile(r"\((?:commonly|popularly|also) (?:known|referred|called)")


class _ParallelCitations(NamedTuple):
    """The citations in the parentheses or brackets after a chain."""

    mentions: list[Mention]
    end: int
    """The offset after the last such parenthesis, or the end of the chain if there is none."""


def parse_phrase(text: str, first_chain: Chain, qualifiers: Spans, scan_reporters: ReporterScanner) -> list[Mention]:
    """Return the mentions of the phrase that starts with `first_chain`, and of chains that follow it after commas."""
    chains = [first_chain]
    parallels = [_parse_parallel_citations(text, first_chain, scan_reporters)]
    conjoined_count = 1
    while len(chains) < MAX_CHAIN_COUNT and (separator := _SEPARATOR.match(text, parallels[-1].end)):
        chain_qualifiers: Spans = [separator.span("qualifier")] if separator["qualifier"] else []
        chain = parse_chain(text, separator.end(), chain_qualifiers) or _parse_act_chain(text, separator.end())
        if chain is None or is_false_positive(text, chain):
            break
        qualifiers += chain_qualifiers
        chains.append(chain)
        parallels.append(_parse_parallel_citations(text, chain, scan_reporters))
        if separator["conjunction"]:
            conjoined_count = len(chains)
    mentions = _expand_phrase(chains[:conjoined_count], parallels[:conjoined_count])
    # Commas without a conjunction do not form a list: "Except as provided in paragraph (2), section 5 applies".
    for chain, parallel in zip(chains[conjoined_count:], parallels[conjoined_count:], strict=True):
        mentions += _expand_phrase([chain], [parallel])
    return mentions


def _expand_phrase(chains: list[Chain], parallels: list[_ParallelCitations]) -> list[Mention]:
    """Return the mentions of `chains` as one phrase, in which a chain may inherit the container of a later one."""
    mentions: list[Mention] = []
    later_chain, has_surplus_parallels = None, False
    for chain, (parallel, end) in zip(reversed(chains), reversed(parallels), strict=True):
        shared = _inherit_container(chain, later_chain) if later_chain and not parallel else None
        if shared is None:
            own_mentions = expand_chain(chain)
            later_chain = chain
            has_surplus_parallels = bool(parallel) and sum(item.kind == "code" for item in parallel) > len(own_mentions)
            mentions[:0] = _merge_parallel_citations(own_mentions, parallel, chain.start, end)
        elif not has_surplus_parallels:  # Surplus members of the later parallel citation already cover this chain.
            mentions[:0] = _expand_alternatives(chain, shared)
    phrase_end = parallels[-1].end
    for mention in mentions:
        mention.phrase_start, mention.phrase_end = chains[0].start, phrase_end
    return mentions


def _parse_act_chain(text: str, offset: int) -> Chain | None:
    """Parse "the Widget Act" at `offset` as a chain with no groups."""
    act = match_act_name(text, offset)
    return Chain(offset, act[1], [], create_act_container(act[0])) if act and text.startswith("the ", offset) else None


def _parse_parallel_citations(text: str, chain: Chain, scan_reporters: ReporterScanner) -> _ParallelCitations:
    """Parse up to three parentheticals after `chain` that give an Act's location in the Code or a reporter."""
    mentions: list[Mention] = []
    offset = end = chain.end
    for _ in range(3):
        match = _PARENTHETICAL.match(text, offset)
        if not match:
            break
        start, offset = match.span("parenthetical")
        if _STARTS_WITH_CITATION.match(text, start) and (cited := scan_reporters(text, start, offset)):
            mentions += cited
            end = offset
        elif not _POPULAR_NAME.match(text, start):
            break
    return _ParallelCitations(mentions, end)


def _merge_parallel_citations(mentions: list[Mention], parallel: list[Mention], start: int, end: int) -> list[Mention]:
    """Replace an Act's `mentions` with their `parallel` Code citations, which record the Act's name and numbering."""
    if not parallel:
        return mentions
    code_mentions = [mention for mention in parallel if mention.kind == "code"]
    if not code_mentions:
        return mentions + parallel
    if len(mentions) == 1 or len(mentions) == len(code_mentions):
        for act_mention, mention in zip(mentions, code_mentions, strict=False):
            mention.act_part = format_act_part(act_mention)
    for mention in code_mentions:
        mention.act = mentions[0].act or mentions[0].external_id
        mention.anchor = mentions[0].anchor if mentions[0].anchor.endswith(" act") else ""
    if mentions[0].external_id:
        return mentions[:1] + parallel
    if len(code_mentions) == len(parallel) == 1:
        code_mentions[0].span_start, code_mentions[0].span_end = start, end
    return parallel


def format_act_part(mention: Mention) -> str:
    """Return the part of an Act that `mention` names: `section 3/a`, `title XIX`, or empty for the whole Act."""
    if mention.section:
        return f"section {mention.section}/{mention.path}".rstrip("/")
    return mention.levels or (f"{mention.word} {mention.path}" if mention.path else "")


def _inherit_container(chain: Chain, later_chain: Chain) -> Chain | None:
    """Return `chain` with the outer groups and container of `later_chain`: "section 5 or section 6 of title 10"."""
    later_groups, container = later_chain.groups, later_chain.container
    if chain.container or not chain.groups or not later_groups or (container and container.anchor == REPEATED):
        return None
    outermost = chain.groups[-1]
    if outermost.tier != SUBDIVISION and all(group.tier not in (SECTION, LEVEL) for group in later_groups):
        return None
    peer_index = next((index for index, group in enumerate(later_groups) if group.word == outermost.word), None)
    if peer_index is not None:
        outer_groups = later_groups[peer_index + 1 :]
    elif outermost.tier == SUBDIVISION:
        return None
    else:
        outer_groups = [group for group in later_groups if group.tier == TITLE]
    if (not outer_groups and not container) or any(len(group.members) > 1 for group in outer_groups):
        return None
    return Chain(chain.start, chain.end, chain.groups + outer_groups, container)


def _expand_alternatives(unshared: Chain, shared: Chain) -> list[Mention]:
    """Return each member with the `shared` container and then without it, for the resolver to choose between."""
    pairs = zip(expand_chain(shared), expand_chain(unshared), strict=True)
    return [mention for first, second in pairs for mention in (first, replace(second, role=UNSHARED))]
