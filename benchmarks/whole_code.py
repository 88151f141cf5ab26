"""Times a build from nothing, that release again, a release that amends title 10, and any further releases.

Usage: python benchmarks/whole_code.py NEW_HOME RELEASE_DIRECTORY [OTHER_RELEASE_DIRECTORY ...]
"""

import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

from measurement import BuildMeasurement, measure_build, measure_disk_bytes, measure_f

from uscode_platform.pipeline.registry import STAGES

AMENDED_FILE = "usc10.xml"
AMENDED_SECTION_COUNT = 3


def print_measurement(name: str, measurement: BuildMeasurement, f: float) -> None:
    seconds, gigabytes = measurement.seconds, measurement.peak_bytes / 1e9
    print(
        f"\n{name}: {seconds:.1f} s, {seconds / f:.1f} F, peak {gigabytes:.1f} GB. Work by subject, in F of one core:"
    )
    subjects = {stage.name: stage.subject for stage in STAGES}
    subject_seconds: Counter[str] = Counter()
    for operation, operation_seconds in measurement.stage_seconds.items():
        subject_seconds[subjects.get(operation, operation)] += operation_seconds
    for subject, total in subject_seconds.most_common():
        stages = ", ".join(
            f"{operation} {operation_seconds / f:.1f}"
            for operation, operation_seconds in measurement.stage_seconds.items()
            if subjects.get(operation) == subject and operation_seconds > f / 10
        )
        print(f"  {subject:14}{total / f:6.1f}  {stages}", flush=True)


def write_amended_title(release_directory: Path, output_directory: Path) -> None:
    xml = (release_directory / AMENDED_FILE).read_bytes()
    xml = xml.replace(b"</content>", b" It is amended.</content>", AMENDED_SECTION_COUNT)
    (output_directory / AMENDED_FILE).write_bytes(re.sub(rb"Online@[\w-]+", b"Online@900-1", xml, count=1))


def main(home: Path, release_directory: Path, *other_directories: Path) -> None:
    home.mkdir()
    f = measure_f(release_directory)
    print(f"F is {f:.2f} s")
    print_measurement("From nothing", measure_build(home, "--source", release_directory), f)
    print(f"  disk: {measure_disk_bytes(home) / 1e6:.0f} MB")
    print_measurement("The same release again", measure_build(home, "--source", release_directory), f)
    with tempfile.TemporaryDirectory() as directory:
        write_amended_title(release_directory, Path(directory))
        print_measurement("A release that amends title 10", measure_build(home, "--source", directory), f)
    for other in other_directories:
        print_measurement(f"Release {other.name}", measure_build(home, "--source", other), f)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
