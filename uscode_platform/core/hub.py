"""Locating a pretrained model's files, in a local directory or on the Hugging Face hub."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from uscode_platform.core.errors import ModelUnavailableError

MINILM = "sentence-transformers/all-MiniLM-L6-v2"

PINNED_REVISIONS = {MINILM: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"}
"""The commit of each model that the product uses by default. Any other model is read from its main branch."""

_MAX_RESTART_COUNT = 3


def fetch_model_file(model: str, filenames: Sequence[str], *, download: bool) -> Path:
    """Return the local path of the first of `filenames` that a model has.

    Args:
        model: A directory, or the name of a repository on the hub.
        filenames: Alternative files, in order of preference.
        download: Whether to request the file from the hub when it is not in the local cache.

    Raises:
        ModelUnavailableError: The model has none of the files, or the download failed.
    """
    if (directory := Path(model).expanduser()).is_dir():
        for filename in filenames:
            if (directory / filename).is_file():
                return directory / filename
        raise ModelUnavailableError(f"The model directory {directory} has no {' or '.join(filenames)}.")
    if directory.is_absolute() or model.startswith("."):
        raise ModelUnavailableError(f"The model directory {directory} does not exist.")

    import huggingface_hub
    from huggingface_hub.errors import RemoteEntryNotFoundError

    revision = PINNED_REVISIONS.get(model)
    try:
        for filename in filenames:
            if isinstance(cached := huggingface_hub.try_to_load_from_cache(model, filename, revision=revision), str):
                return Path(cached)
        for filename in filenames if download else ():
            try:
                return _download_file(model, filename, revision)
            except RemoteEntryNotFoundError:
                continue
    except Exception as error:  # The hub's client raises its own errors, OSError, ValueError and its HTTP library's.
        raise ModelUnavailableError(
            f"The download of {filename} of model {model} failed ({type(error).__name__}: {error})."
        ) from error
    location = "on the hub" if download else "in the local cache"
    raise ModelUnavailableError(f"Model {model} has no {' or '.join(filenames)} {location}.")


def fetch_optional_model_file(model: str, filename: str) -> Path | None:
    """Return the local path of `filename` in `model`, downloading it if necessary, or None if there is no such file.

    Raises:
        ModelUnavailableError: The download failed, so it is unknown whether the model has the file.
    """
    import huggingface_hub

    try:
        return fetch_model_file(model, [filename], download=False)
    except ModelUnavailableError:
        if Path(model).expanduser().is_dir():
            return None

    def is_known_absent() -> bool:
        # The cache records a 404 as a sentinel object, which saves a request in later runs.
        entry = huggingface_hub.try_to_load_from_cache(model, filename, revision=PINNED_REVISIONS.get(model))
        return entry is not None and not isinstance(entry, str)

    try:
        return None if is_known_absent() else fetch_model_file(model, [filename], download=True)
    except ModelUnavailableError as error:
        if error.__cause__ is None:  # The hub answered that the file does not exist.
            return None
        raise


def _download_file(model: str, filename: str, revision: str | None) -> Path:
    """Download `filename` of `model` into the cache, restarting from byte 0 at most `_MAX_RESTART_COUNT` times.

    The hub's client resets its retry count whenever data arrives, so it would retry indefinitely against a server that
    ignores `Range` and always drops the connection. It reports each restart as a negative progress update.
    """
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import tqdm

    class RestartLimitedProgress(tqdm):
        restart_count = 0

        def update(self, n: float | None = 1) -> Any:
            self.restart_count += (n or 0) < 0
            if self.restart_count > _MAX_RESTART_COUNT:
                raise ConnectionError(f"the connection dropped {self.restart_count} times and the server cannot resume")
            return super().update(n)

    return Path(hf_hub_download(model, filename, revision=revision, tqdm_class=RestartLimitedProgress))
