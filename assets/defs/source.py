"""The `source` asset group: the XML of each title."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

import dagster as dg
from pydantic import Field

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.labels import parse_titles
from uscode_platform.core.settings import Settings
from uscode_platform.pipeline.ingestion import IngestedRelease
from uscode_platform.source.publisher import is_url
from uscode_platform.source.release_catalog import read_release_catalog
from uscode_platform.source.tables import RAW_XML
from uscode_platform.warehouse.manifest import SourceFileRecord

from .resources import BuildRun
from .stage_assets import StepResults, define_check_specs, define_table_spec, get_selected_partitions, report_tables

ALL_TITLES = "all"


class StoredFileConfig(dg.Config):
    title: str
    source: str
    sha256: str
    size: int
    version: str


class RawXmlConfig(dg.Config):
    source: str = Field(
        default="", description="A URL, directory, zip or XML file. Empty: USCODE_SOURCE, or else the publisher."
    )
    titles: str = Field(
        default="", description="The titles to fetch, such as `1,5,17` or `all`. Empty: the selected partitions."
    )
    fetch: bool = Field(default=True, description="Whether to read the source. A load has already stored its files.")
    stored_files: list[StoredFileConfig] = Field(default=[], description="The files that a load has stored.")
    bad_titles: list[str] = Field(default=[], description="The titles whose files a load has refused.")
    is_title_selection: bool = Field(default=False, description="Whether a load asked for these titles only.")

    @classmethod
    def from_ingested(cls, ingested: IngestedRelease | None) -> RawXmlConfig:
        """Return the config of a run that adds the files of `ingested`, or none, and fetches nothing."""
        records = ingested.records if ingested else {}
        return cls(
            fetch=False,
            stored_files=[
                StoredFileConfig(
                    title=title, source=file.source, sha256=file.sha256, size=file.bytes, version=file.version
                )
                for title, file in records.items()
                if file
            ],
            bad_titles=[title for title, file in records.items() if not file],
            is_title_selection=bool(ingested and ingested.is_title_selection),
        )

    def to_ingested(self, release: str) -> IngestedRelease:
        records: dict[str, SourceFileRecord | None] = dict.fromkeys(self.bad_titles)
        for file in self.stored_files:
            records[file.title] = SourceFileRecord(file.source, file.sha256, file.size, file.version)
        return IngestedRelease(release, records, self.is_title_selection)


@dg.multi_asset(
    name=RAW_XML.name,
    description="Reads each selected title's XML from the source, and stores it if its content is new.",
    specs=[define_table_spec(RAW_XML, "source")],
    check_specs=define_check_specs([RAW_XML]),
    can_subset=True,
    backfill_policy=dg.BackfillPolicy.single_run(),
)
def raw_xml(
    context: dg.AssetExecutionContext, config: RawXmlConfig, warehouse: dg.ResourceParam[BuildRun]
) -> StepResults:
    with warehouse.run_step(context):
        for release, titles in get_selected_partitions(context).items():
            if config.fetch:
                _fetch_titles(context, config, warehouse, release, titles)
            elif config.stored_files:
                warehouse.add_release(config.to_ingested(release))
        yield from report_tables(context, warehouse, [RAW_XML])


def _fetch_titles(
    context: dg.AssetExecutionContext, config: RawXmlConfig, run: BuildRun, release: str, selected: Collection[str]
) -> None:
    source = config.source or Settings().source
    if config.titles:
        titles = [] if config.titles == ALL_TITLES else parse_titles(config.titles)
        run.add_release(replace(run.build.ingest_release(source, release, titles, run.force), is_title_selection=False))
        return
    loaded = run.build.cache.loads.get(release, {})
    # The range of a run can include titles that the snapshot takes from an earlier release, or that it lacks.
    inherited = run.build.cache.get_source_files(release).keys() - loaded.keys() if loaded else set()
    titles = [title for title in selected if title not in inherited or len(selected) == 1]
    for group in [titles] if is_url(source) or len(titles) == 1 else _split_by_availability(source, release, titles):
        try:
            run.add_release(run.build.ingest_release(source, release, group, run.force))
        except UscodeError as error:
            for title in group:
                _reread_title(context, run, release, title, error)
    if release not in run.build.cache.loads:
        raise UscodeError("\n".join(dict.fromkeys(run.deferred_errors)))


def _split_by_availability(source: str, release: str, titles: list[str]) -> list[list[str]]:
    """Group `titles` so that one which a local source lacks does not stop the others."""
    try:
        available = read_release_catalog(source).titles.get(release) or frozenset()
    except UscodeError:
        return [titles]
    groups = [
        [title for title in titles if title in available],
        *([title] for title in titles if title not in available),
    ]
    return [group for group in groups if group]


def _reread_title(
    context: dg.AssetExecutionContext, run: BuildRun, release: str, title: str, source_error: UscodeError
) -> None:
    """Read a title that the source cannot give from the local file that it was loaded from, or keep its stored copy."""
    record = run.build.cache.get_source_files(release).get(title) if release in run.build.cache.loads else None
    is_bad_file = title in run.build.cache.loads.get(release, {}) and not run.build.cache.loads[release][title]
    if record is None or is_bad_file:
        run.deferred_errors.append(str(source_error))
    elif run.build.cache.loads[release].get(title) and Path(path := record.source.partition("!")[0]).is_file():
        try:
            run.add_release(run.build.ingest_release(path, release, [title], run.force))
        except UscodeError as error:
            run.deferred_errors.append(str(error))
    else:
        context.log.warning(f"Title {title} keeps its stored XML, because the source cannot give it: {source_error}")


ASSETS = [raw_xml]
