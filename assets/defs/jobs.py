"""The jobs that a user launches to load releases. Each release gets a run of `materialize`."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import dagster as dg

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.home import Home
from uscode_platform.core.labels import parse_titles
from uscode_platform.core.settings import Settings
from uscode_platform.pipeline.build import BuildMonitor
from uscode_platform.pipeline.loading import MaterializationRequest, ReleaseLoader

from . import partitions
from .materialization import execute_in_process, execute_through_daemon
from .reconciliation import reconcile_home
from .schedule import list_failed_releases

# `dg.Config` has no union of scalars, and YAML reads `titles: 9` as a number and `titles: [1, 5]` as a list.
LOAD_CONFIG = {
    "source": dg.Field(
        str,
        default_value="",
        description="A URL, directory, zip or XML file. Empty: USCODE_SOURCE, or else the publisher.",
    ),
    "release": dg.Field(
        str,
        default_value="",
        description="A release (119-100), a list (119-36,119-99) or a range (119-90..119-100). "
        "Empty: the source's own or current one.",
    ),
    "titles": dg.Field(dg.Any, default_value="", description="Such as 9 or 1,5,17. Empty: all."),
    "force": dg.Field(bool, default_value=False, description="Recompute every table, and accept a truncated title."),
}


@dg.op(config_schema=LOAD_CONFIG, description="Stores each release's files, and waits for its run of `materialize`.")
def load(context: dg.OpExecutionContext) -> None:
    config = context.op_config
    titles = ",".join(map(str, config["titles"])) if isinstance(config["titles"], list) else str(config["titles"] or "")
    with _open_loader(context, config["force"]) as loader:
        try:
            selected_titles = parse_titles(titles)
        except UscodeError as error:
            raise UscodeError(f"Config field `titles`: {error}") from error
        loader.load_releases(config["source"] or Settings().source, config["release"], selected_titles)


@dg.op(description="Loads each release that the source has and the home lacks, oldest first.")
def load_new(context: dg.OpExecutionContext) -> None:
    with _open_loader(context, force=False) as loader:
        loader.load_pending_releases(Settings().source, list_failed_releases(context.instance))


@dg.job(executor_def=dg.in_process_executor)
def load_release() -> None:
    """Start here: loads a release, or a list or range of them, and materializes every asset."""
    load()


@dg.job(executor_def=dg.in_process_executor)
def catch_up() -> None:
    """Loads whatever is new in USCODE_SOURCE, or at the publisher, and materializes every asset."""
    load_new()


@contextmanager
def _open_loader(context: dg.OpExecutionContext, force: bool) -> Iterator[ReleaseLoader]:
    home = Home.from_environment()
    loader = ReleaseLoader(home, partial(_materialize, context, home), force=force)
    try:
        yield loader
        reconcile_home(context.instance, home)
        releases = " ".join(ingested.release for ingested in loader.ingested)
        context.log.info(f"Loaded into {home.database}: {releases or 'nothing'}")
        loader.raise_errors()
    except UscodeError as error:
        raise dg.Failure(str(error), allow_retries=False) from None


def _materialize(context: dg.OpExecutionContext, home: Home, request: MaterializationRequest) -> None:
    context.instance.add_run_tags(context.run.run_id, {partitions.RELEASE_TAG: request.release})
    if context.run.remote_job_origin:
        execute_through_daemon(context, home, request)
    else:  # The job was started from Python or by `dagster job execute`, and there may be no daemon.
        execute_in_process(context.instance, home, BuildMonitor(), request)
