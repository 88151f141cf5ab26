"""The declaration of a pipeline stage: the tables that it reads and writes, and the function between them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from uscode_platform.core.table import Table


@dataclass(frozen=True)
class SectionKey:
    """How the rows of `table` map to sections. The rows that are in no section count together as one more section."""

    table: Table
    column: str | None
    """The column that holds the section's identifier, or with `parent` that table's key. None if there is none."""
    parent: Table | None = None
    """An input table with the same `column`. Each row is in the section of its parent row."""


@dataclass(frozen=True)
class Stage:
    """A step of the pipeline. Each table that it writes is a Dagster asset.

    Its functions take tables as keyword arguments by name. `compute` returns a DataFrame, or a tuple of them in the
    order of `writes`. Every build imports them, so they import slow libraries (torch, scikit-learn) when called.

    - With `reads`, `compute` runs once per title, in parallel, on DataFrames of that title's rows.
    - With `reads_all` alone, it runs once per snapshot, on LazyFrames of the whole Code in the Code's order. Its
      output needs a `title` column, unless the table's rows belong to no title.
    - With both, `prepare` turns the LazyFrames into a lookup structure, once in each worker, and `compute` gets that
      as its first argument.
    - With `compares`, it runs once per snapshot, and gets each of those tables as a `ReleasePair`: the rows in the
      previous loaded release and in this one, for the titles that both hold and in which any of the tables differs.

    Input frames have a `title` column when their table is by title. A stage is recomputed when any of these changes:
    an input, the code of a module that it imports, the version of a library that it imports, a model file, a setting.
    """

    name: str
    description: str
    compute: Callable[..., Any]
    writes: tuple[Table, ...]
    reads: tuple[Table, ...] = ()
    reads_all: tuple[Table, ...] = ()
    compares: tuple[Table, ...] = ()
    prepare: Callable[..., Any] | None = None
    list_model_files: Callable[[], Iterable[Path]] | None = None
    """Returns the model files that the stage would load now. A file that does not exist is an error for the stage."""
    settings: tuple[str, ...] = ()
    """Fields of `Settings` that change its result. Where one names a directory, the files in it count too."""
    has_directory: bool = False
    """Whether it also writes files that are not a table, such as an index, into its argument `output_directory`.
    They are stored under the version of its first table, so equal rows there must imply equal files."""
    is_slow: bool = False
    """Whether the other tables are published before it starts. No stage may depend on a slow stage."""
    section_keys: tuple[SectionKey, ...] = ()
    """Declares that a section's output rows depend only on that section's input rows and their order, bit for bit.

    `compute` then gets only the sections that changed since a stored result. There is a key for each table in `reads`
    and `writes`. An output table needs a `parent`, whose row order it gets, and must not have a `position` column.
    """

    def __post_init__(self) -> None:
        if not self.section_keys:
            return
        parents = {key.table: key.parent for key in self.section_keys}
        if self.reads_all or self.compares or self.has_directory:
            raise ValueError(f"Stage {self.name} cannot have section_keys with reads_all, compares or has_directory.")
        if parents.keys() != {*self.reads, *self.writes} or any(parents[t] not in self.reads for t in self.writes):
            raise ValueError(f"Stage {self.name} needs a section key for each table, with a parent for each output.")

    @property
    def subject(self) -> str:
        """The package that it belongs to, which is also its Dagster asset group."""
        return self.compute.__module__.split(".")[1]

    @property
    def inputs(self) -> tuple[Table, ...]:
        return tuple(dict.fromkeys((*self.reads, *self.reads_all, *self.compares)))
