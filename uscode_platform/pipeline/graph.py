"""The dependencies between stages."""

from collections.abc import Iterable
from functools import cache

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.stage import Stage
from uscode_platform.pipeline.registry import STAGES, TABLES, WRITER
from uscode_platform.warehouse.catalog import RELEASES


@cache
def get_ancestors(stage: Stage) -> frozenset[Stage]:
    """Return the stages whose tables `stage` reads, directly or indirectly."""
    parents = {WRITER[table.name] for table in stage.inputs if table.name in WRITER}
    return frozenset(parents).union(*map(get_ancestors, parents))


def depends_on_all_titles(stage: Stage) -> bool:
    """Return whether a change in one title can change the rows of `stage` for another."""
    return any(other.reads_all or other.compares for other in (stage, *get_ancestors(stage)))


def select_stages(tables: Iterable[str]) -> list[Stage]:
    """Return the stages that write `tables` and all their ancestors, each after those that it depends on."""
    selected: set[Stage] = set()
    for table in tables:
        if table not in TABLES and table != RELEASES.name:
            raise UscodeError(f"There is no asset {table!r}. These are the assets: {', '.join(TABLES)}.")
        if stage := WRITER.get(table):
            selected |= {stage, *get_ancestors(stage)}
    return [stage for stage in STAGES if stage in selected]
