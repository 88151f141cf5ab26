"""The tables and views that a manifest publishes. Readers take schemas from here, and import no subject package."""

from dataclasses import asdict, dataclass, field
from typing import Any, Self

from uscode_platform.core.table import Column, Table, View

RELEASES = Table(
    "releases",
    "One row per loaded release. It is the same in `main` and `history`.",
    key=("release",),
    columns=(
        Column("position", "INTEGER", "Its index among the loaded releases, from 1 for the oldest."),
        Column("titles", "VARCHAR[]", "The titles that were loaded from it."),
        Column("date", "DATE", "The date of the newest law that it holds; null until its `laws` table is built."),
    ),
    by_title=False,
)


@dataclass(frozen=True)
class Catalog:
    """Table and view declarations by name. `releases` is derived from the manifest, and is not among them."""

    tables: dict[str, Table] = field(default_factory=dict)
    views: dict[str, View] = field(default_factory=dict)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        tables = [
            Table(
                table["name"],
                table["description"],
                tuple(table["key"]),
                tuple(Column(*column) for column in table["columns"]),
                table["by_title"],
            )
            for table in stored["tables"]
        ]
        views = [View(view["name"], view["description"], view["sql"]) for view in stored["views"]]
        return cls({table.name: table for table in tables}, {view.name: view for view in views})

    def to_json(self) -> dict[str, Any]:
        tables = [
            {
                "name": table.name,
                "description": table.description,
                "key": table.key,
                "columns": [(column.name, column.type, column.description) for column in table.columns],
                "by_title": table.by_title,
            }
            for table in self.tables.values()
        ]
        return {"tables": tables, "views": [asdict(view) for view in self.views.values()]}

    @property
    def relation_names(self) -> list[str]:
        """The name of every relation in `main` and `history`, each after those that it selects from."""
        return [RELEASES.name, *self.tables, *self.views]
