"""The examples of docs/python.md."""

import re
from pathlib import Path


def test_the_examples_run_on_the_sample(sample_home, monkeypatch, capsys):
    monkeypatch.setenv("USCODE_HOME", str(sample_home.path))
    page = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), {})
    assert "/us/usc/t91/" in capsys.readouterr().out
