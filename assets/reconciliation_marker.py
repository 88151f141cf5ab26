"""A file that names the manifest which Dagster's records match, so that checking that needs no import of Dagster."""

from pathlib import Path

from uscode_platform.core.home import Home


def read_marker(home: Home) -> str | None:
    path = _get_marker_path(home)
    return path.read_text() if path.exists() else None


def write_marker(home: Home, manifest_digest: str) -> None:
    home.dagster.mkdir(exist_ok=True)
    _get_marker_path(home).write_text(manifest_digest)


def clear_marker(home: Home) -> None:
    _get_marker_path(home).unlink(missing_ok=True)


def _get_marker_path(home: Home) -> Path:
    return home.dagster / "reconciled_manifest"
