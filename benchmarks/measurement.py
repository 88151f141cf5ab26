"""What the benchmarks share: the unit F, and a real `uscode build` with its time, memory and disk."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
from lxml import etree

USCODE = Path(sys.executable).with_name("uscode")


@dataclass(frozen=True)
class BuildMeasurement:
    seconds: float
    peak_bytes: int
    """The largest resident memory that the build and its workers held together."""
    stage_seconds: dict[str, float]
    """By stage, the sum over its tasks on all workers."""


def measure_f(release_directory: Path) -> float:
    """Return the seconds that one core takes to stream a release through lxml, clearing each section."""
    start = time.perf_counter()
    for path in release_directory.glob("*.xml"):
        for _, element in etree.iterparse(path):
            if element.tag.endswith("}section"):
                element.clear()
    return time.perf_counter() - start


def measure_build(home: Path, *arguments: object) -> BuildMeasurement:
    with tempfile.TemporaryDirectory() as directory:
        timings = Path(directory, "timings.json")
        start = time.perf_counter()
        command = [USCODE, "build", "--timings", timings, *map(str, arguments)]
        environment = os.environ | {"USCODE_HOME": str(home)}
        process = psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL)
        peak_bytes = 0
        while process.poll() is None:
            with suppress(psutil.Error):
                processes = (process, *process.children(recursive=True))
                peak_bytes = max(peak_bytes, sum(member.memory_info().rss for member in processes))
            time.sleep(0.2)
        seconds = time.perf_counter() - start
        if process.returncode:
            sys.exit(f"The build failed with exit code {process.returncode}.")
        return BuildMeasurement(seconds, peak_bytes, json.loads(timings.read_text()))


def measure_disk_bytes(home: Path) -> int:
    return sum(path.lstat().st_size for path in home.rglob("*"))
