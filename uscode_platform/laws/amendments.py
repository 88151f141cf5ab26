"""Building `amendments` from a title's source credits, stubs and Amendments notes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

import polars as pl

from uscode_platform.laws import tables
from uscode_platform.laws.credits import LawAction, find_list_end, parse_credit, parse_later_actions
from uscode_platform.laws.grammar import DATE, PUBLIC_LAW, find_law_citations
from uscode_platform.laws.lines import split_lines

# "Section, act Mar. 2, 1929, ch. 576, …" or, under a stub for several sections, "Section 5631, Pub. L. …".
_FORMER_CREDIT = rf"^Section(?:\s\d[^\s,]*)?,\s(?:added\s)?(?:[Aa]cts?\s|R\.\s?S\.|{PUBLIC_LAW}|{DATE})"
# "2021—Subsec. (a). Pub. L. 116–283, § 8216(1), substituted": the law that comes before any quotation or verb.
_AMENDING_LAW = rf"^(?:\d{{4}}—)?(?:(?:Subsec|Par|Subpar|Cl|Subd)s?\.\s[^“.]{{1,80}}\.\s)?({PUBLIC_LAW})"
_UNEXECUTED = re.compile(r"could not be executed|was not executed|was repealed by|did not become effective")
_MAX_PINPOINT_LENGTH = 300

type _Actions = dict[str, dict[tuple[str, str | None, str, str], tuple[LawAction, str]]]


def build_amendments(sections: pl.DataFrame, notes: pl.DataFrame) -> pl.DataFrame:
    """Return the rows of `amendments` for one title."""
    actions: _Actions = defaultdict(dict)

    def add_actions(section_id: str, law_actions: Iterable[LawAction], origin: str) -> None:
        for action in law_actions:
            actions[section_id].setdefault(action[:4], (action, origin))

    for section_id, credit in sections.select("section_id", "source_credit").iter_rows():
        add_actions(section_id, parse_credit(credit), "source_credit")

    stubs = sections.filter(pl.col("status") != "in_force")
    stub_notes = notes.filter(pl.col("topic") != "priorProvisions").join(
        stubs, on="section_id", how="semi", maintain_order="left"
    )
    former_credits = split_lines(stub_notes).filter(pl.col("line").str.contains(_FORMER_CREDIT))
    for section_id, line in former_credits.select("section_id", "line").iter_rows():
        add_actions(section_id, _parse_former_credit(line), "stub")
    for section_id, heading in stubs.select("section_id", "heading").iter_rows():
        action = "repealed" if "epealed" in heading else "renumbered"
        add_actions(section_id, parse_credit(heading, action), "stub")

    # A general revision starts the source credit again, and only the Amendments note keeps the earlier laws.
    credited = {(section_id, key[0]) for section_id, own_actions in actions.items() for key in own_actions}
    for section_id, law_id, line in _list_amending_lines(notes).iter_rows():
        if (section_id, law_id) not in credited and not _UNEXECUTED.search(line):
            add_actions(section_id, _parse_amending_line(line), "note")

    return tables.AMENDMENTS.create_frame(
        [
            (section_id, position, *action, origin)
            for section_id, own_actions in actions.items()
            for position, (action, origin) in enumerate(own_actions.values())
        ]
    )


def _parse_former_credit(line: str) -> Iterator[LawAction]:
    end = find_list_end(line)
    yield from parse_credit(line[line.index(",") + 1 : end].strip())
    yield from parse_later_actions(line[end:].partition(". See ")[0])


def _list_amending_lines(notes: pl.DataFrame) -> pl.DataFrame:
    amendment_notes = notes.filter(pl.col("topic") == "amendments", pl.col("section_id").is_not_null())
    numbers = pl.col("line").str.extract(_AMENDING_LAW).str.extract_all(r"\d+").list.join("/")
    return split_lines(amendment_notes).select("section_id", law_id="/us/pl/" + numbers, line="line").drop_nulls()


def _parse_amending_line(line: str) -> Iterator[LawAction]:
    opening = line[:_MAX_PINPOINT_LENGTH].partition("“")[0]
    for citation in find_law_citations(opening):
        action = "renumbered" if re.search(r"renumbered section \S+ of ", opening) else "amended"
        for section, pinpoint in citation.pinpoints:
            # A date in this prose is an effective date, never the law's own.
            yield LawAction(citation.law_id, section, pinpoint, action, None, False)
        return
