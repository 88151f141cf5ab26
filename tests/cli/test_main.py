"""Loading subcommands, and printing errors."""

import pkgutil
import subprocess
import sys
from importlib import import_module

import pytest

from tests.processes import find_free_port

SLOW_LIBRARIES = {"polars", "numpy", "scipy", "torch", "transformers", "sklearn", "networkx", "matplotlib", "dagster"}
LIST_IMPORTS_SCRIPT = """
import sys
from uscode_platform.cli.main import uscode
uscode.main(sys.argv[1:], standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""


@pytest.mark.parametrize(
    ("package_name", "group_module"), [("cli", "cli.main"), ("cli.train",) * 2, ("cli.evaluate",) * 2]
)
def test_every_command_module_is_listed_and_loadable(package_name, group_module):
    package, group = import_module(f"uscode_platform.{package_name}"), import_module(f"uscode_platform.{group_module}")
    modules = {
        name: import_module(f"{package.__name__}.{name}") for _, name, _ in pkgutil.iter_modules(package.__path__)
    }
    expected = {name: module.command for name, module in modules.items() if hasattr(module, "command")}
    assert {name: group.load_command(name) for name in group.COMMAND_NAMES} == expected


@pytest.mark.parametrize("arguments", [["show", "91 USC 103", "--notes"], ["define", "keeper"]], ids=" ".join)
def test_quick_commands_import_no_slow_library(arguments, sample_home, monkeypatch):
    monkeypatch.setenv("USCODE_HOME", str(sample_home.path))
    command = [sys.executable, "-c", LIST_IMPORTS_SCRIPT, *arguments]
    module_names = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert "click" in module_names
    assert not SLOW_LIBRARIES.intersection(module_names)


def test_output_is_utf_8_in_any_locale(run_on_sample, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert "“keeper”" in run_on_sample("sql", "SELECT text FROM sections", "--format", "csv").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("options",), "No such command"),
        (("show", "91 USC 1"), "No release is loaded"),
        (("build", "--select", "section"), "no asset 'section'"),
        (("build", "--titles", "five"), "not a title"),
        (("build", "--source", f"http://127.0.0.1:{find_free_port()}"), "To work offline"),
        (("releases", "--drop", "900-1"), "not loaded"),
    ],
    ids=range(6),
)
def test_errors_name_their_cause(uscode, arguments, message):
    assert message in uscode(*arguments, fails=True).stderr
