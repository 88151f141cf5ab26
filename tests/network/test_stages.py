"""The import cost of the network's stage declarations."""

import subprocess
import sys


def test_import_loads_no_slow_library():
    script = "import sys, uscode_platform.network.stages, uscode_platform.network.highlights; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"sklearn", "networkx", "matplotlib"}.intersection(modules)
