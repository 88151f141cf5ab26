"""Validating a release's files and storing them. A bad file is set aside, so that the other titles still load."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.progress import ProgressCallback
from uscode_platform.pipeline.workers import WorkerPool
from uscode_platform.source.files import BadFile
from uscode_platform.source.identify import TitleFile, compute_content_version, validate_xml
from uscode_platform.source.release_files import ReleaseFiles
from uscode_platform.source.tables import RAW_XML
from uscode_platform.source.truncation import describe_truncation
from uscode_platform.warehouse.manifest import SourceFileRecord
from uscode_platform.warehouse.store import Store

XML_COMPRESSION_RATIO = 8  # The pool's size threshold is in compressed bytes.


@dataclass(frozen=True)
class IngestedRelease:
    """Files that are in the store, and not yet part of any snapshot."""

    release: str
    records: dict[str, SourceFileRecord | None]
    """By title. None marks a title whose file is bad."""
    is_title_selection: bool
    """Whether the user asked for these titles only."""
    bad_files: list[BadFile] = field(default_factory=list)

    @property
    def titles(self) -> list[str]:
        """The titles whose files are good."""
        return [title for title, record in self.records.items() if record]


def ingest_files(
    release_files: ReleaseFiles,
    previous_records: Mapping[str, SourceFileRecord],
    store: Store,
    workers: WorkerPool,
    report_progress: ProgressCallback,
) -> tuple[dict[str, SourceFileRecord], list[BadFile]]:
    """Store the good files of `release_files`, and return their records by title, and the bad files.

    A title that has lost a large share of the sections of its file in `previous_records` is a bad file.
    """
    outcomes: dict[TitleFile, SourceFileRecord | BadFile] = {}
    ingest_file = partial(_ingest_file, store, previous_records)
    sizes = {file: file.file.size // XML_COMPRESSION_RATIO for file in release_files.files}
    for file, outcome in workers.map_items(ingest_file, sizes):
        outcomes[file] = outcome
        report_progress(RAW_XML.name, len(outcomes), len(release_files.files))
    records: dict[str, SourceFileRecord] = {}
    bad_files = list(release_files.bad_files)
    conflicting_titles = set()
    for file in release_files.files:
        outcome = outcomes[file]
        if isinstance(outcome, BadFile):
            bad_files.append(outcome)
        elif (first := records.setdefault(file.title, outcome)).version != outcome.version:
            cause = f"it differs from {first.source}, which is also title {file.title} of {release_files.release}"
            bad_files.append(BadFile(outcome.source, cause, file.title))
            conflicting_titles.add(file.title)
    return {title: record for title, record in records.items() if title not in conflicting_titles}, bad_files


def _ingest_file(
    store: Store, previous_records: Mapping[str, SourceFileRecord], file: TitleFile
) -> SourceFileRecord | BadFile:
    previous = previous_records.get(file.title)
    try:
        with file.file.open() as stream:
            xml = stream.read()
        sha256 = hashlib.sha256(xml).hexdigest()
        version = previous.version if previous and previous.sha256 == sha256 else compute_content_version(xml)
        is_stored = store.has_xml(version)
        if not is_stored:
            validate_xml(xml)
        is_comparable = previous and previous.version != version and store.has_xml(previous.version)
        if previous and is_comparable and (cause := describe_truncation(store.read_xml(previous.version), xml)):
            raise UscodeError(f"{cause}. The `force` option accepts it")
        if is_stored:
            store.get_xml_path(version).touch()  # Garbage collection keeps recent XML, which a run may be waiting for.
        else:
            store.write_xml(version, xml)
    except UscodeError as error:
        return BadFile(file.file.source, str(error), file.title)
    return SourceFileRecord(file.file.source, sha256, len(xml), version)
