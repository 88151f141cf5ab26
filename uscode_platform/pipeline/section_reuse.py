"""Running a stage on the changed sections of a title only, and taking the other sections' rows from a stored result."""

from collections.abc import Mapping

import polars as pl

from uscode_platform.core.stage import Stage
from uscode_platform.core.table import Table

type Frames = Mapping[str, pl.DataFrame]
"""One title's rows, by table name."""

_SECTION = "_section"
_INDEX = "_index"


def compute_by_section(stage: Stage, inputs: Frames, donor: Frames) -> tuple[pl.DataFrame, ...]:
    """Return the output of `stage` for `inputs`, which is the same with any `donor` or none.

    Args:
        stage: A stage with `section_keys`.
        inputs: The tables that it reads.
        donor: The tables that it read and wrote in another run of the same code. Empty to compute every section.
    """
    if not donor:
        outputs = _call_stage(stage, inputs)
    else:
        changed_sections = _find_changed_sections(stage, inputs, donor).implode()
        changed_inputs = {
            table.name: inputs[table.name].filter(_get_sections(stage, table, inputs).is_in(changed_sections))
            for table in stage.reads
        }
        has_changed_rows = any(frame.height for frame in changed_inputs.values())
        outputs = _call_stage(stage, changed_inputs) if has_changed_rows else {}
        for table in stage.writes:
            is_changed = _get_sections(stage, table, donor).is_in(changed_sections)
            reused_rows = donor[table.name].filter(~is_changed).select(*table.schema)
            outputs[table.name] = pl.concat([reused_rows, outputs.get(table.name, table.create_frame())])
    return tuple(_sort_by_parent(stage, table, outputs[table.name], inputs) for table in stage.writes)


def _call_stage(stage: Stage, inputs: Frames) -> dict[str, pl.DataFrame]:
    output = stage.compute(**inputs)
    frames = (output,) if isinstance(output, pl.DataFrame) else output
    return {
        table.name: frame.select(pl.col(name).cast(data_type) for name, data_type in table.schema.items())
        for table, frame in zip(stage.writes, frames, strict=True)
    }


def _find_changed_sections(stage: Stage, inputs: Frames, donor: Frames) -> pl.Series:
    """Return the sections with an input row that only one side has, at its index in the section."""
    changed_sections = []
    for table in stage.reads:
        rows = pl.concat(
            frames[table.name]
            .drop("position", strict=False)
            .with_columns(_get_sections(stage, table, frames).alias(_SECTION))
            .with_columns(pl.int_range(pl.len()).over(_SECTION).alias(_INDEX))
            for frames in (inputs, donor)
        )
        changed_sections.append(rows[_SECTION].filter(rows.is_unique()))
    return pl.concat(changed_sections).unique()


def _get_sections(stage: Stage, table: Table, frames: Frames) -> pl.Series:
    """Return the section of each row of `table` in `frames`; an empty string for a row that is in none."""
    key, rows = next(key for key in stage.section_keys if key.table == table), frames[table.name]
    if key.column is None:
        return pl.repeat("", rows.height, eager=True)
    if key.parent is None:
        return rows[key.column].fill_null("")
    return _get_sections(stage, key.parent, frames).gather(_find_parent_indexes(stage, table, rows, frames))


def _sort_by_parent(stage: Stage, table: Table, rows: pl.DataFrame, inputs: Frames) -> pl.DataFrame:
    """Return `rows` in the order of their parent rows. Those of one parent keep their order."""
    return rows.sort(_find_parent_indexes(stage, table, rows, inputs), maintain_order=True)


def _find_parent_indexes(stage: Stage, table: Table, rows: pl.DataFrame, frames: Frames) -> pl.Series:
    key = next(key for key in stage.section_keys if key.table == table)
    assert key.parent and key.column
    parents = frames[key.parent.name].select(key.column).with_row_index(_INDEX)
    # A duplicate key is left for the parent table's own check to report.
    parents = parents.unique(key.column, keep="first")
    return rows.select(key.column).join(parents, on=key.column, how="left", maintain_order="left")[_INDEX]
