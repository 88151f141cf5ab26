"""A build's progress on standard error: a bar with the time remaining, or without a terminal a line per phase."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from rich import progress
from rich.console import Console
from rich.markup import escape

from uscode_platform.core.progress import ProgressCallback
from uscode_platform.pipeline import graph
from uscode_platform.pipeline.build import PUBLISH_OPERATION
from uscode_platform.pipeline.registry import TABLES
from uscode_platform.source.tables import RAW_XML

# By subject: the phase's name, and its approximate percentage of a whole build.
_PHASES = {
    RAW_XML.name: ("Checking the files", 2),
    "uslm": ("Reading the XML", 8),
    "laws": ("Reading laws and notes", 4),
    "citations": ("Resolving citations", 12),
    "purposes": ("Classifying purposes", 14),
    "definitions": ("Finding definitions", 24),
    "network": ("Measuring the network", 7),
    "history": ("Comparing releases", 1),
    "search": ("Indexing for search", 20),
    PUBLISH_OPERATION: ("Publishing", 6),
}
_DEFAULT_SHARE = 2
_ESTIMATE_PERIOD_SECONDS = 24 * 3600  # Stages differ so much that only the whole run so far predicts the rest.


@contextmanager
def show_progress(tables: Collection[str]) -> Iterator[ProgressCallback]:
    """Yield a callback that displays the progress of building `tables`, or all tables if that is empty."""
    subjects = {RAW_XML.name: RAW_XML.name, PUBLISH_OPERATION: PUBLISH_OPERATION}
    subjects |= {stage.name: stage.subject for stage in graph.select_stages(tables or TABLES)}
    phases = {
        name: _PHASES.get(subject, (f"Computing {subject}", _DEFAULT_SHARE)) for name, subject in subjects.items()
    }
    operation_counts = Counter(subjects.values())
    weights = {name: phases[name][1] / operation_counts[subject] for name, subject in subjects.items()}

    console = Console(stderr=True, highlight=False)
    display = progress.Progress(
        progress.TextColumn("{task.description:<24}"),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        disable=not console.is_terminal,
        redirect_stdout=False,
        transient=True,
        speed_estimate_period=_ESTIMATE_PERIOD_SECONDS,
    )
    bar = display.add_task("Starting", total=None)
    fractions: dict[str, float] = {}
    printed_phases: set[str] = set()
    download = None

    def report_progress(operation: str, completed: int, total: int | None) -> None:
        nonlocal download
        if operation in phases:
            phase = phases[operation][0]
            if not fractions or (operation == RAW_XML.name and len(fractions) > 1):  # The next release begins.
                fractions.clear()
                display.reset(bar, total=sum(weights.values()))
            fractions[operation] = completed / (total or 1)
            done = sum(weights[name] * fraction for name, fraction in fractions.items())
            display.update(bar, completed=done, description=phase)
        elif "." in operation:  # A download reports under its file's name.
            phase = f"Downloading {operation}"
            if operation != download:
                download = operation
                fractions.clear()
                display.reset(bar)
            display.update(bar, completed=completed, total=total, description=escape(phase))
        else:
            return
        if display.disable and completed != total and phase not in printed_phases:
            printed_phases.add(phase)
            console.print(phase, markup=False)

    with display:
        yield report_progress
