"""The inverted index of scopes: for each level or provision, the definitions that apply in it."""

import polars as pl

from uscode_platform.core.identifiers import SECTION_ID_PATTERN, TITLE_PATTERN
from uscode_platform.definitions.links import DefinitionIndex, build_definition_index
from uscode_platform.definitions.roles import CONSTRUCTION, MAIN, Tier
from uscode_platform.definitions.tables import TERMS_IN_FORCE, WHOLE_CODE_SCOPE

_DEFINITION_COLUMNS = ("definition_id", "term", "term_key", "match_case", "order", "condition", "sense")


def build_terms_in_force(
    definitions: pl.LazyFrame,
    adoptions: pl.LazyFrame,
    term_references: pl.LazyFrame,
    levels: pl.LazyFrame,
    sections: pl.LazyFrame,
) -> pl.DataFrame:
    """Return the rows of every title. Code-wide definitions are repeated in each, to make its partition complete."""
    tier = (
        pl.when(role=CONSTRUCTION)
        .then(Tier.CONSTRUCTION.value)
        .when(pl.col("scope_ids").list.contains(WHOLE_CODE_SCOPE))
        .then(Tier.CODE_WIDE.value)
        .when(role=MAIN)
        .then(Tier.MAIN.value)
        .otherwise(Tier.ADDITION.value)
    )
    principals = (
        definitions.drop("text")
        .with_row_index("order")
        .filter(pl.col("definition_id") == pl.col("principal_id"))
        .with_columns(tier=tier.cast(pl.Int32))
    )
    cited = _select_cited_definitions(
        principals, term_references, build_definition_index(definitions, levels, sections)
    )
    direct = principals.select(
        *_DEFINITION_COLUMNS, "tier", "scope_ids", except_ids="scope_except_ids", adopted_by=pl.lit(None, pl.String)
    )
    ranked = (
        pl.concat([direct, _select_adopted_definitions(principals, adoptions), cited])
        .with_columns(scope_count=pl.col("scope_ids").list.len())
        .filter(pl.col("scope_count") > 0)
        .explode("scope_ids")
        .rename({"scope_ids": "scope_id"})
        # Precedence: tier, direct before adopted definitions, the shorter list of scopes, and document order.
        .sort("scope_id", "term_key", "tier", pl.col("adopted_by").is_not_null(), "scope_count", "order", "adopted_by")
        .unique(["scope_id", "definition_id"], keep="first", maintain_order=True)
        .with_columns(precedence=pl.int_range(pl.len(), dtype=pl.Int32).over("scope_id", "term_key"))
    )
    titles = levels.select("title").unique()
    code_wide = ranked.filter(scope_id=WHOLE_CODE_SCOPE).join(titles, how="cross")
    local = ranked.with_columns(title=pl.col("scope_id").str.extract(TITLE_PATTERN).str.to_lowercase())
    return (
        pl.concat([code_wide, local.join(titles, on="title", how="semi")])
        .sort("title", "scope_id", "term_key", "precedence")
        .select("title", *TERMS_IN_FORCE.schema)
        .collect()
    )


def _select_cited_definitions(
    principals: pl.LazyFrame, term_references: pl.LazyFrame, index: DefinitionIndex
) -> pl.LazyFrame:
    """Return the `principals` that "(as defined in …)" cites, for the citing provision.

    Drafters cite a definition once, so a term of several words keeps it through the section unless another governs.
    """
    rows = []
    references = term_references.select("provision_id", "section_id", "phrase_key", "target_id").collect()
    for provision_id, section_id, phrase_key, target_id in references.iter_rows():
        words = phrase_key.split()
        for start in range(len(words)):
            if definition_id := index.find_definition(" ".join(words[start:]), target_id):
                rows.append((definition_id, Tier.MAIN.value, [provision_id], provision_id))
                if len(words) - start > 1:
                    rows.append((definition_id, Tier.CITED_IN_SECTION.value, [section_id], provision_id))
                break
    schema = {
        "definition_id": pl.String(),
        "tier": pl.Int32(),
        "scope_ids": pl.List(pl.String),
        "adopted_by": pl.String(),
    }
    return (
        pl.LazyFrame(rows, schema, orient="row")
        .join(principals.select(_DEFINITION_COLUMNS), on="definition_id")
        .with_columns(condition=pl.lit(None, pl.String), except_ids=pl.lit([], pl.List(pl.String)))
        .select(*_DEFINITION_COLUMNS, "tier", "scope_ids", "except_ids", "adopted_by")
    )


def _select_adopted_definitions(principals: pl.LazyFrame, adoptions: pl.LazyFrame) -> pl.LazyFrame:
    """Return the `principals` in each adopted provision, except those whose scope is only a part of their section."""
    section_prefix = pl.col("section_id") + "/"
    general = principals.filter(
        pl.col("kind") != "alias", ~pl.col("scope_ids").list.first().str.starts_with(section_prefix)
    )
    return (
        adoptions.select(
            "source_id",
            "scope_ids",
            adopted_by="provision_id",
            section_id=pl.col("source_id").str.extract(SECTION_ID_PATTERN),
        )
        .join(general.drop("scope_ids"), on="section_id")
        .filter((pl.col("provision_id") + "/").str.starts_with(pl.col("source_id") + "/"))
        .select(
            *_DEFINITION_COLUMNS,
            "tier",
            "scope_ids",
            except_ids=pl.lit([], pl.List(pl.String)),
            adopted_by="adopted_by",
        )
    )
