"""Reading and writing the index's files, which are safetensors files of named arrays."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from uscode_platform.core.errors import UscodeError

type Arrays = dict[str, NDArray[Any]]

_DTYPES = {"U8": np.uint8, "I8": np.int8, "I32": np.int32, "U32": np.uint32, "I64": np.int64}
_DTYPES |= {"F16": np.float16, "F32": np.float32, "F64": np.float64}
_HEADER_LENGTH_BYTES = 8


def write_arrays(arrays: Mapping[str, NDArray[Any]], path: Path) -> None:
    path.write_bytes(safetensors.numpy.save({name: np.ascontiguousarray(array) for name, array in arrays.items()}))


def map_arrays(path: Path) -> Arrays:
    """Return read-only views of the arrays in `path`. The library would copy them, and a search reads few pages.

    Raises:
        OSError, ValueError: The file is missing or damaged.
    """
    content = np.asarray(np.memmap(path, mode="r"))
    data_offset = _HEADER_LENGTH_BYTES + int.from_bytes(content[:_HEADER_LENGTH_BYTES].tobytes(), "little")
    try:
        header = json.loads(content[_HEADER_LENGTH_BYTES:data_offset].tobytes())
        return {
            name: content[data_offset:][slice(*entry["data_offsets"])]
            .view(_DTYPES[entry["dtype"]])
            .reshape(entry["shape"])
            for name, entry in header.items()
            if name != "__metadata__"
        }
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError(f"invalid safetensors header: {error!r}") from error


def map_index_arrays(path: Path) -> Arrays:
    """Return `map_arrays(path)`, or raise UscodeError if the file is missing or damaged."""
    try:
        return map_arrays(path)
    except (OSError, ValueError) as error:
        raise create_damage_error(path) from error


def create_damage_error(path: Path) -> UscodeError:
    return UscodeError(
        f"The search index in {path.parent} is missing or damaged. Delete that directory and run `uscode build`."
    )


def pack_strings(strings: Iterable[str]) -> NDArray[np.uint8]:
    """Return `strings`, which have no line break, as one array."""
    return np.frombuffer("\n".join(strings).encode(), np.uint8)


def unpack_strings(array: NDArray[np.uint8]) -> list[str]:
    return array.tobytes().decode().split("\n") if len(array) else []


def hash_directory(directory: Path) -> str:
    """Return the SHA-256 of the contents of the files in `directory`, in name order."""
    sha256 = hashlib.sha256()
    for path in sorted(directory.iterdir()):
        sha256.update(path.read_bytes())
    return sha256.hexdigest()
