from pathlib import Path

from uscode_platform.pipeline.table_reference import render_table_reference


def test_the_table_reference_is_up_to_date():
    assert (Path(__file__).parents[2] / "docs/tables.md").read_text() == render_table_reference(), "run `make docs`"
