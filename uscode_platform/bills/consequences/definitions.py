"""Finding the definitions that a bill changes, and the provisions that they govern."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import polars as pl

from uscode_platform.bills.consequences.amended_code import AmendedCode, create_frame, run_stage, select_title
from uscode_platform.bills.consequences.changes import CodeChanges
from uscode_platform.bills.consequences.results import DefinitionChange
from uscode_platform.citations.tables import CITATIONS
from uscode_platform.core.identifiers import Identifier, get_title
from uscode_platform.definitions.detection.cascade import detect_terms_by_patterns
from uscode_platform.definitions.stages import AGGREGATE, FIND_USES, INDEX_SCOPES
from uscode_platform.definitions.tables import (
    ADOPTIONS,
    DEFINED_TERMS,
    DEFINITIONS,
    TERM_USES,
    TERMS_IN_FORCE,
    WHOLE_CODE_SCOPE,
)
from uscode_platform.history.definitions import compare_definitions
from uscode_platform.uslm.tables import LEVELS, PROVISIONS, SECTIONS
from uscode_platform.warehouse.release_pair import ReleasePair

MAX_FILTERED_TERM_COUNT = 20
"""With more changed terms, testing each against the text costs more than it saves."""

type _Row = dict[str, Any]


def find_definition_changes(code: AmendedCode) -> list[DefinitionChange]:
    """Return the definitions that the bill adds, removes, rewords or rescopes."""
    changes = code.changes
    stored = code.scan_stored(DEFINITIONS, changes.titles)
    old = stored.filter(pl.col("section_id").is_in(changes.old_section_ids)).collect()
    terms = _detect_terms(code)
    section_ids = _list_affected_sections(changes, old, terms)
    old_ids = [old_id for old_id in changes.old_section_ids if changes.map_identifier(old_id) in {None, *section_ids}]
    old = old.filter(pl.col("section_id").is_in(old_ids))
    provision_ids = code.provisions.filter(pl.col("section_id").is_in(section_ids))["provision_id"]
    new = _aggregate_definitions(code, terms.filter(pl.col("provision_id").is_in(provision_ids.implode())))
    if old.is_empty() and new.is_empty():
        return []
    old_rows, new_rows = (_group_by_principal(frame) for frame in (old, new))
    differences = []
    for old_id, new_id, change in _compare_definitions(changes, old, new):
        indexes = _find_causes(changes, old_rows.get(old_id, []), new_rows.get(new_id, []), change)
        if indexes:  # Otherwise the difference comes from reading only part of the title, and not from the bill.
            differences.append((old_id, new_id, change, indexes))
    if not differences:
        return []
    old_uses = _read_stored_uses(code, {old_id for old_id, *_ in differences if old_id})
    widened_ids = {new_id for _, new_id, change, _ in differences if change in ("added", "rescoped")}
    new_uses = _find_new_uses(code, terms, new, {new_id for _, new_id, *_ in differences if new_id}, widened_ids)
    return [
        DefinitionChange(
            row["term"],
            change,
            changes.get_public_id(row["provision_id"]),
            tuple(dict.fromkeys(map(changes.get_public_id, (*old_uses[old_id], *new_uses[new_id])))),
            indexes,
        )
        for old_id, new_id, change, indexes in differences
        for row in (new_rows[new_id] if new_id else old_rows[old_id])[:1]
    ]


def _detect_terms(code: AmendedCode) -> pl.DataFrame:
    """Return `defined_terms` for the changed sections: stored rows for old words, and drafting formulas for new ones.

    The transformer would take longer to load than the whole bill takes to execute.
    """
    changes = code.changes
    by_old_id = {
        provision.node.original_id: provision for provision in changes.provisions.values() if provision.node.original_id
    }
    stored = code.scan_stored(DEFINED_TERMS, changes.titles).filter(pl.col("provision_id").is_in(by_old_id.keys()))
    rows: list[_Row] = []
    for row in stored.collect().iter_rows(named=True):
        provision, length = by_old_id[row["provision_id"]], row["span_end"] - row["span_start"]
        if (start := provision.find_new_offset(row["span_start"], row["span_end"])) is not None:
            span = {"provision_id": provision.row.provision_id, "span_start": start, "span_end": start + length}
            rows.append(row | span | ({"scope_start": None} if provision.is_changed else {}))
    stored_keys = {(row["provision_id"], row["span_start"]) for row in rows}
    for row in detect_terms_by_patterns(code.provisions).iter_rows(named=True):
        provision = changes.provisions[row["provision_id"]]
        is_new = provision.find_old_offset("text", row["span_start"], row["span_end"]) is None
        if is_new and (row["provision_id"], row["span_start"]) not in stored_keys:
            rows.append(row)
    positions = {provision_id: index for index, provision_id in enumerate(changes.provisions)}
    rows.sort(key=lambda row: (positions[row["provision_id"]], row["span_start"]))
    return create_frame(DEFINED_TERMS, rows).with_columns(select_title("provision_id"))


def _list_affected_sections(changes: CodeChanges, old: pl.DataFrame, terms: pl.DataFrame) -> set[str]:
    """Return the amended sections in which the bill changes a definition or a statement of scope."""
    defining_ids = set(terms["provision_id"])
    scope_source_ids = {changes.map_identifier(source_id) for source_id in old["scope_source_id"].drop_nulls()}
    section_ids = {
        provision.row.section_id
        for provision_id, provision in changes.provisions.items()
        if provision.is_changed
        and (provision_id in scope_source_ids or not defining_ids.isdisjoint(changes.iterate_lineage(provision_id)))
    }
    for section_id, old_id, subdivision_ids in old.select("section_id", "provision_id", "subdivision_ids").iter_rows():
        if changes.map_identifier(old_id) not in defining_ids or not all(map(changes.map_identifier, subdivision_ids)):
            section_ids.add(changes.map_identifier(section_id) or section_id)
    return section_ids


def _aggregate_definitions(code: AmendedCode, terms: pl.DataFrame) -> pl.DataFrame:
    """Return `definitions` for the changed sections. Of the other sections, scopes need only their position."""
    frames = [create_frame(DEFINITIONS)]
    for (title,), title_terms in terms.group_by("title", maintain_order=True):
        is_changed = pl.col("section_id").is_in(code.provisions["section_id"].implode())
        provisions = code.scan_provisions([title]).filter(is_changed | (pl.col("depth") == 0))
        provisions = provisions.with_columns(text=pl.when(is_changed).then("text").otherwise(pl.lit("")))
        inputs = {
            DEFINED_TERMS.name: title_terms,
            LEVELS.name: code.scan_levels([title]).collect(),
            SECTIONS.name: code.scan_sections([title]).drop("text").collect(),
            PROVISIONS.name: provisions.with_columns(position=pl.int_range(pl.len(), dtype=pl.Int32)).collect(),
            CITATIONS.name: code.citations.with_columns(select_title("source_id")).filter(title=title),
        }
        frames.append(run_stage(AGGREGATE, inputs)[DEFINITIONS.name].with_columns(title=pl.lit(title)))
    return pl.concat(frames, how="diagonal_relaxed")


def _group_by_principal(definitions: pl.DataFrame) -> dict[str | None, list[_Row]]:
    """Return the rows of each definition by its identifier, the principal row first."""
    groups: defaultdict[str | None, list[_Row]] = defaultdict(list)
    for row in definitions.iter_rows(named=True):
        group = groups[row["principal_id"]]
        group.insert(0 if row["definition_id"] == row["principal_id"] else len(group), row)
    return groups


def _compare_definitions(
    changes: CodeChanges, old: pl.DataFrame, new: pl.DataFrame
) -> Iterator[tuple[str | None, str | None, str]]:
    """Return the old identifier, the new identifier and the change of each definition that differs."""
    identifiers = {*old["section_id"], *old["scope_ids"].explode(), *old["scope_except_ids"].explode()} - {None}
    new_ids = {old_id: changes.map_identifier(old_id) or f"former {old_id}" for old_id in identifiers}
    renumbered = old.with_columns(
        pl.col("section_id").replace(new_ids),
        pl.col("scope_ids", "scope_except_ids").list.eval(pl.element().replace(new_ids)),
    )
    no_moves = pl.LazyFrame(schema=dict.fromkeys(("previous_id", "section_id", "change"), pl.String))
    differences = compare_definitions(ReleasePair(renumbered.lazy(), new.lazy(), None, {}), no_moves)
    return differences.select("previous_id", "definition_id", "change").iter_rows()


def _find_causes(changes: CodeChanges, old_rows: list[_Row], new_rows: list[_Row], change: str) -> tuple[int, ...]:
    """Return the instructions that changed the provisions of a definition, or for a new scope those that state it."""

    def list_provision_ids(rows: list[_Row]) -> list[str]:
        if change == "rescoped":
            return [row["scope_source_id"] for row in rows if row["scope_source_id"]]
        return [provision_id for row in rows for provision_id in (row["provision_id"], *row["subdivision_ids"])]

    indexes: set[int] = set()
    new_ids = list_provision_ids(new_rows)
    for old_id in list_provision_ids(old_rows):
        if new_id := changes.map_identifier(old_id):
            new_ids.append(new_id)
        else:
            indexes.update(changes.get_causes(old_id))
    for provision in filter(None, map(changes.provisions.get, new_ids)):
        if provision.is_changed:
            indexes.update(provision.instruction_indexes or provision.section.instruction_indexes)
    return tuple(sorted(indexes))


def _read_stored_uses(code: AmendedCode, definition_ids: set[str]) -> defaultdict[str | None, list[str]]:
    """Return the provisions that each of `definition_ids` governs before the bill, and that the bill keeps."""
    uses: defaultdict[str | None, list[str]] = defaultdict(list)
    if definition_ids:
        rows = code.scan_stored(TERM_USES).filter(pl.col("definition_id").is_in(definition_ids))
        for definition_id, old_id in rows.select("definition_id", "provision_id").collect().iter_rows():
            if new_id := code.changes.map_identifier(old_id):
                uses[definition_id].append(new_id)
    return uses


def _find_new_uses(
    code: AmendedCode, terms: pl.DataFrame, new: pl.DataFrame, changed_ids: set[str], widened_ids: set[str | None]
) -> defaultdict[str | None, list[str]]:
    """Return the provisions that each of `changed_ids` governs after the bill.

    Only the changed sections are searched, and for `widened_ids` also the other sections in their scopes.
    """
    uses: defaultdict[str | None, list[str]] = defaultdict(list)
    changed = new.filter(pl.col("definition_id").is_in(changed_ids))
    scope_ids = set(changed.filter(pl.col("definition_id").is_in(widened_ids - {None}))["scope_ids"].explode()) - {None}
    titles = {*changed["title"], *(get_title(scope_id) for scope_id in scope_ids if Identifier.try_parse(scope_id))}
    titles = set(code.snapshot.as_of) if WHOLE_CODE_SCOPE in scope_ids else titles & set(code.snapshot.as_of)
    if not titles:
        return uses
    # "agency" is not a prefix of "agencies", so the filters omit the last letter of each word.
    term_stems = {tuple(word[:-1] or word for word in re.findall(r"\w+", key)) for key in changed["term_key"]}
    words = {max(stems, key=len) for stems in term_stems}
    has_word = pl.col("text").str.contains_any(list(words), ascii_case_insensitive=True)
    if len(term_stems) > MAX_FILTERED_TERM_COUNT:
        term_stems = {("",)}
    has_term = pl.any_horizontal(
        pl.all_horizontal(pl.col("text").str.contains(f"(?i){re.escape(stem)}") for stem in stems)
        for stems in term_stems
    )
    terms_in_force = _index_scopes(code, new, words, titles)
    for title in sorted(titles):
        levels = code.scan_levels([title]).collect()
        section_ids = {*code.provisions["section_id"], *_list_sections_in_scope(code, levels, scope_ids, title)}
        provisions = code.scan_provisions([title]).filter(pl.col("section_id").is_in(section_ids)).collect()
        provisions = provisions.with_columns(is_candidate=has_word & has_term)
        provisions = provisions.filter(pl.col("is_candidate").any().over("section_id")).with_columns(
            text=pl.when("is_candidate").then("text").otherwise(pl.lit("")),
            position=pl.int_range(pl.len(), dtype=pl.Int32),
            parent_id=pl.when((pl.col("depth") > 0) | pl.col("parent_id").is_in(levels["level_id"].implode())).then(
                "parent_id"
            ),
        )
        stored_terms = code.scan_stored(DEFINED_TERMS, [title]).filter(
            pl.col("provision_id").is_in(set(provisions["provision_id"]) - code.changes.provisions.keys())
        )
        inputs = {
            TERMS_IN_FORCE.name: terms_in_force.filter(title=title),
            DEFINED_TERMS.name: pl.concat([stored_terms.collect(), terms], how="diagonal_relaxed"),
            LEVELS.name: levels,
            PROVISIONS.name: provisions,
        }
        rows = run_stage(FIND_USES, inputs)[TERM_USES.name].filter(pl.col("definition_id").is_in(changed_ids))
        for definition_id, provision_id in rows.select("definition_id", "provision_id").iter_rows():
            uses[definition_id].append(provision_id)
    return uses


def _index_scopes(code: AmendedCode, new: pl.DataFrame, words: set[str], titles: set[str]) -> pl.DataFrame:
    """Return `terms_in_force` in `titles` for the terms that contain one of `words`, which compete for their uses."""
    stored = code.scan_stored(DEFINITIONS, titles).filter(~pl.col("section_id").is_in(code.changes.old_section_ids))
    definitions = pl.concat([stored, new.lazy()], how="diagonal_relaxed")
    overlays = {
        DEFINITIONS.name: definitions.filter(pl.col("term_key").str.contains_any(list(words))).collect().lazy(),
        ADOPTIONS.name: code.scan_stored(ADOPTIONS, titles),
        LEVELS.name: code.scan_levels(titles),
        SECTIONS.name: code.scan_sections(titles),
    }
    inputs = {
        table.name: overlays[table.name] if table.name in overlays else create_frame(table).lazy()
        for table in INDEX_SCOPES.reads_all
    }
    terms_in_force: pl.DataFrame = INDEX_SCOPES.compute(**inputs)
    return terms_in_force


def _list_sections_in_scope(code: AmendedCode, levels: pl.DataFrame, scope_ids: set[str], title: str) -> set[str]:
    """Return the sections of `title` that are in, or contain, one of `scope_ids`."""
    section_ids = {str(parsed.section) for parsed in map(Identifier.try_parse, scope_ids) if parsed and parsed.section}
    level_ids = set()
    for level_id, parent_id in levels.select("level_id", "parent_id").iter_rows():
        if WHOLE_CODE_SCOPE in scope_ids or level_id in scope_ids or parent_id in level_ids:
            level_ids.add(level_id)
    if level_ids:
        sections = code.scan_sections([title]).filter(pl.col("parent_id").is_in(level_ids))
        section_ids.update(sections.select("section_id").collect()["section_id"])
    return section_ids
