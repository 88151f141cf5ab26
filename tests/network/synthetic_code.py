"""Synthetic inputs for the network's stages. Identifiers are abbreviated: `91/s1` for `/us/usc/t91/s1`."""

import polars as pl

from uscode_platform.citations.tables import CITATIONS
from uscode_platform.core.identifiers import Identifier, get_title
from uscode_platform.network.stages import STAGES
from uscode_platform.purposes.tables import PURPOSES
from uscode_platform.uslm.tables import LEVELS, LINKS, NOTES, PROVISIONS, SECTIONS


def expand_id(short_id):
    return f"/us/usc/t{short_id}"


def shorten_id(identifier):
    return identifier.removeprefix("/us/usc/t")


def make_section(short_id, chapter=None, text="", status="in_force", heading=""):
    title = get_title(expand_id(short_id))
    return {
        "title": title,
        "section_id": expand_id(short_id),
        "chapter_id": chapter and expand_id(f"{title}/{chapter}"),
        "heading": heading,
        "text": text,
        "status": status,
    }


def make_citation(source, target, purpose="definition", **overrides):
    """Return a citation in the statutory text of `source` to `target`, which is a section, provision or level."""
    target_section = Identifier.parse(expand_id(target)).section
    return {
        "title": get_title(expand_id(source)),
        "source_section_id": expand_id(source),
        "target_id": expand_id(target),
        "target_section_id": target_section and str(target_section),
        "context": "text",
        "kind": "code",
        "is_note": False,
        "purpose": purpose,
    } | overrides


def make_frame(table, rows):
    return pl.DataFrame(list(rows), schema=table.schema | {"title": pl.String()})


def run_network_stages(sections, citations=(), levels=()):
    """Run every network stage, and return all tables by name. `levels` lists those other than titles and chapters."""
    titles = list(dict.fromkeys(section["title"] for section in sections))
    chapter_ids = dict.fromkeys(section["chapter_id"] for section in sections if section["chapter_id"])
    level_rows = [_make_level(expand_id(title), "title") for title in titles]
    level_rows += [_make_level(chapter_id, "chapter") for chapter_id in chapter_ids]
    level_rows += [_make_level(expand_id(level), None) for level in levels]
    citation_rows = [citation | {"citation_id": str(index)} for index, citation in enumerate(citations)]
    inputs = {LEVELS: level_rows, SECTIONS: sections, CITATIONS: citation_rows, PURPOSES: citation_rows}
    tables = {table.name: make_frame(table, inputs.get(table, ())) for table in (*inputs, PROVISIONS, NOTES, LINKS)}
    for stage in STAGES:
        if stage.reads:
            results = {
                title: stage.compute(**{table.name: tables[table.name].filter(title=title) for table in stage.reads})
                for title in titles
            }
        else:
            results = {None: stage.compute(**{table.name: tables[table.name].lazy() for table in stage.reads_all})}
        for index, table in enumerate(stage.writes):
            tables[table.name] = pl.concat(
                _cast_to_schema(table, result if len(stage.writes) == 1 else result[index], title)
                for title, result in results.items()
            )
    return tables


def _make_level(level_id, kind):
    parent = Identifier.parse(level_id).parent
    return {"title": get_title(level_id), "level_id": level_id, "parent_id": parent and str(parent), "kind": kind}


def _cast_to_schema(table, rows, title):
    title_columns = [pl.lit(title).alias("title") if title else "title"] if table.by_title else []
    return rows.select(*(pl.col(name).cast(dtype) for name, dtype in table.schema.items()), *title_columns)
