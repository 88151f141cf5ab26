"""The `materialize` job, and executing a request for it: in this process, or through the daemon."""

import json
import time
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import dagster as dg

from uscode_platform.core import atomic_write
from uscode_platform.core.errors import UscodeError
from uscode_platform.core.home import Home
from uscode_platform.pipeline import graph
from uscode_platform.pipeline.build import BuildMonitor
from uscode_platform.pipeline.loading import MaterializationRequest, PartialRunError
from uscode_platform.source.tables import RAW_XML
from uscode_platform.warehouse.catalog import RELEASES

from . import (
    citations,
    definitions,
    flags,
    history,
    laws,
    network,
    partitions,
    purposes,
    search,
    source,
    uslm,
    warehouse,
)
from .resources import PUBLISHED_TAG, BuildRun, WarehouseResource, open_build_run

REQUEST_TAG = "uscode/request"
SENSOR_INTERVAL_SECONDS = 10
SENSOR_TIMEOUT_SECONDS = 300

materialize = dg.define_asset_job(
    "materialize",
    description="Computes every table for a range of partitions, checks them and publishes them.",
    # One process: the steps share a build, and each spreads its own titles over the cores.
    executor_def=dg.in_process_executor,
)

_GROUPS = (source, uslm, laws, citations, flags, purposes, definitions, network, history, search, warehouse)


def define_assets(warehouse_resource: WarehouseResource | dg.ResourceDefinition) -> dg.Definitions:
    """Return every asset and the `materialize` job, bound to `warehouse_resource`."""
    assets = [asset for group in _GROUPS for asset in group.ASSETS]
    resources = {"warehouse": warehouse_resource}
    return dg.Definitions(assets, jobs=[materialize], resources=resources, executor=dg.in_process_executor)


def execute_in_process(
    instance: dg.DagsterInstance, home: Home, monitor: BuildMonitor, request: MaterializationRequest
) -> None:
    """Run `request` in this process, and raise the error of a step that fails."""
    errors: list[Exception] = []

    @dg.resource(config_schema={"force": bool})
    def observed_warehouse(context: dg.InitResourceContext) -> Iterator[BuildRun]:
        with open_build_run(context, home, request.force, monitor, errors) as run:
            yield run

    job = define_assets(observed_warehouse).resolve_job_def(materialize.name)
    result = job.execute_in_process(
        run_config=_build_run_config(request) | {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}},
        instance=instance,
        asset_selection=list(map(dg.AssetKey, _select_assets(request))),
        tags=partitions.build_run_tags(instance, request.release, request.titles),
        raise_on_error=False,
    )
    if result.success:
        return
    failures = [event.step_failure_data.error for event in result.get_step_failure_events()]
    if any(error and error.cls_name in ("DagsterExecutionInterruptedError", "KeyboardInterrupt") for error in failures):
        raise KeyboardInterrupt
    if errors and not isinstance(errors[-1], UscodeError):
        raise errors[-1]
    raise _describe_failure(instance, result.run_id, list(map(str, errors)))


def execute_through_daemon(context: dg.OpExecutionContext, home: Home, request: MaterializationRequest) -> None:
    """Have the `requested_runs` sensor launch `request` as a run of its own, and wait for that run."""
    instance, request_id = context.instance, uuid.uuid4().hex
    tags = partitions.build_run_tags(instance, request.release, request.titles) | {REQUEST_TAG: request_id}
    path = _get_request_directory(home) / f"{request_id}.json"
    stored = {"tags": tags, "run_config": _build_run_config(request), "assets": _select_assets(request)}
    atomic_write.write_file(path, json.dumps(stored).encode(), home.path)
    deadline = time.monotonic() + SENSOR_TIMEOUT_SECONDS
    run = None
    try:
        while run is None or not run.is_finished:
            time.sleep(1)
            run = next(reversed(instance.get_runs(dg.RunsFilter(tags={REQUEST_TAG: request_id}))), None)
            if run is None and time.monotonic() > deadline:
                raise UscodeError(
                    "No run was launched. Check that the daemon runs and the sensor `requested_runs` is on."
                )
    finally:
        path.unlink(missing_ok=True)
        if run and not run.is_finished:
            instance.run_coordinator.cancel_run(run.run_id)
    context.log.info(f"Run {run.run_id} of release {request.release} ended with status {run.status.value}.")
    if run.status == dg.DagsterRunStatus.CANCELED:
        raise dg.Failure(f"Run {run.run_id} of release {request.release} was canceled.", allow_retries=False)
    if not run.is_success:
        records = instance.get_records_for_run(run.run_id, of_type=dg.DagsterEventType.STEP_FAILURE).records
        errors = (record.event_log_entry.get_dagster_event().step_failure_data.error for record in records)
        raise _describe_failure(instance, run.run_id, [(error.cause or error).message for error in errors if error])


@dg.sensor(
    job=materialize, minimum_interval_seconds=SENSOR_INTERVAL_SECONDS, default_status=dg.DefaultSensorStatus.RUNNING
)
def requested_runs() -> Iterator[dg.RunRequest]:
    """Launches the runs that `load_release` and `catch_up` request."""
    for path in _get_request_directory(Home.from_environment()).glob("*.json"):
        stored = json.loads(path.read_bytes())
        assets = list(map(dg.AssetKey, stored["assets"]))
        yield dg.RunRequest(path.stem, stored["run_config"], stored["tags"], asset_selection=assets)


def _get_request_directory(home: Home) -> Path:
    return home.dagster / "requests"


def _select_assets(request: MaterializationRequest) -> list[str]:
    tables = (table.name for stage in graph.select_stages(request.tables) for table in stage.writes)
    return [RAW_XML.name, *tables, RELEASES.name]


def _build_run_config(request: MaterializationRequest) -> dict[str, Any]:
    return {
        "ops": {RAW_XML.name: {"config": source.RawXmlConfig.from_ingested(request.ingested).model_dump()}},
        "resources": {"warehouse": {"config": {"force": request.force}}},
    }


def _describe_failure(instance: dg.DagsterInstance, run_id: str, messages: list[str]) -> UscodeError:
    run = instance.get_run_by_id(run_id)
    error_type = PartialRunError if run and run.tags.get(PUBLISHED_TAG) == run_id else UscodeError
    return error_type("\n".join(dict.fromkeys(messages)) or f"Run {run_id} failed. The Dagster UI has its log.")
