"""The table reference, docs/tables.md, generated from the declarations."""

from collections.abc import Iterator

from uscode_platform.core.table import AS_OF, RELEASE, TITLE, Column
from uscode_platform.pipeline.registry import TABLES, VIEWS, WRITER
from uscode_platform.warehouse.catalog import RELEASES

_INTRODUCTION = """\
# Tables

<!-- Made by `make docs` from the declarations in each package's tables.py. -->

Each table and view is in `main` for the newest release, and in `history` for every loaded release. Join tables in
`history` on `release` too. Identifiers are USLM's, with an en dash in numbers such as `/us/usc/t42/s1395w–4`.

Every table has `release`. One whose rows belong to a title also has `title` and `as_of`.
"""


def render_table_reference() -> str:
    return "\n".join(_generate_lines()) + "\n"


def _generate_lines() -> Iterator[str]:
    yield _INTRODUCTION
    yield from _format_columns((RELEASE, TITLE, AS_OF))
    tables = (RELEASES, *TABLES.values())
    yield "\n" + " · ".join(f"[{name}](#{name})" for name in (*(table.name for table in tables), "views"))
    for table in tables:
        yield f"\n## {table.name}\n\n{table.description}\n"
        key = ", ".join(f"`{column}`" for column in table.key)
        stage = WRITER.get(table.name)
        made_from = f" Made from {', '.join(f'`{source.name}`' for source in stage.inputs)}." if stage else ""
        yield f"Key: {key}{', within a title' if table.by_title else ''}.{made_from}\n"
        yield from _format_columns(table.columns)
    yield "\n## Views\n\n| View | Holds |\n|---|---|"
    yield from (f"| `{view.name}` | {_escape_cell(view.description)} |" for view in VIEWS.values())


def _format_columns(columns: tuple[Column, ...]) -> Iterator[str]:
    yield "| Column | Type | Meaning |\n|---|---|---|"
    yield from (f"| `{column.name}` | {column.type} | {_escape_cell(column.description)} |" for column in columns)


def _escape_cell(text: str) -> str:
    return text.replace("|", "\\|")


if __name__ == "__main__":
    print(render_table_reference(), end="")
