"""Finding the designations that a bill gives to more than one provision."""

from collections import Counter, defaultdict

import polars as pl

from uscode_platform.bills.consequences.amended_code import AmendedCode
from uscode_platform.bills.consequences.changes import AmendedProvision
from uscode_platform.bills.consequences.results import DuplicateDesignation
from uscode_platform.core.identifiers import remove_suffix
from uscode_platform.uslm.tables import SECTIONS


def find_duplicate_designations(code: AmendedCode) -> list[DuplicateDesignation]:
    """Return the designations shared by siblings, of which the bill inserted, redesignated or moved at least one."""
    changes = code.changes
    groups: defaultdict[str, list[AmendedProvision]] = defaultdict(list)
    for provision in changes.provisions.values():
        row = provision.row
        if not row.depth:
            section_id = provision.section.section_id
            groups[section_id if "#new-" in section_id else remove_suffix(section_id)].append(provision)
        elif row.num and row.status == "in_force":
            groups[f"{changes.get_public_id(row.parent_id)}/{row.num}"].append(provision)
    stored_counts = _count_unchanged_sections(code, [key for key, group in groups.items() if not group[0].row.depth])
    return [
        DuplicateDesignation(
            key, count, tuple(sorted({i for provision in newcomers for i in provision.instruction_indexes}))
        )
        for key, group in groups.items()
        if (count := len(group) + stored_counts[key]) > 1
        and (
            newcomers := [
                provision
                for provision in group
                if provision.old_row is None or provision.old_row.num != provision.row.num
            ]
        )
    ]


def _count_unchanged_sections(code: AmendedCode, section_ids: list[str]) -> Counter[str]:
    """Count the sections in force that have one of `section_ids` and that the bill does not address."""
    candidate_ids = set(section_ids) - code.changes.old_section_ids
    if not candidate_ids:
        return Counter()
    sections = code.scan_stored(SECTIONS, code.changes.titles).filter(
        pl.col("section_id").is_in(candidate_ids), status="in_force"
    )
    return Counter(sections.select("section_id").collect()["section_id"])
