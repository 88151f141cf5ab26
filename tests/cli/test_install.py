"""The wheel, away from the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from uv import find_uv_bin


def test_the_demo_runs_from_a_wheel_in_a_home_of_its_own(home, tmp_path):
    source = tmp_path / "source"
    shutil.copytree(Path(__file__).parents[2], source, symlinks=True, ignore=shutil.ignore_patterns(".*", "build"))
    install = [find_uv_bin(), "pip", "install", "--quiet", "--python", sys.executable, "--no-deps", source]
    subprocess.run([*install, "--target", tmp_path / "site"], check=True)
    shutil.rmtree(source)
    assert (tmp_path / "site/uscode_assets/workspace.yaml").read_text().startswith("load_from")
    script = "import uscode_assets as a, uscode_platform as p; print(a.__file__, p.__file__)"
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}, "text": True}
    assert subprocess.check_output([sys.executable, "-c", script], **options).count(str(tmp_path)) == 2
    output = subprocess.check_output([sys.executable, tmp_path / "site/bin/uscode", "demo"], **options)
    assert "renumbered from" in output
    assert [path.name for path in home.path.iterdir()] == ["demo"]
