"""A compressed copy of each document's text, for snippets. Ten Parquet lookups would dominate the time of a search."""

import json
from collections.abc import Mapping
from compression import zstd
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import safetensors

from uscode_platform.core.identifiers import get_title
from uscode_platform.search.index.array_files import create_damage_error, write_arrays

_FILENAME = "texts.safetensors"


class DocumentText(NamedTuple):
    """Stored as a JSON array, so the order of the fields is the file format."""

    num: str
    heading: str
    status: str
    lines: list[str]
    """In reading order, with the designations and headings of provisions."""
    provision_ids: list[str]
    """The provision of each of `lines`."""


def write_document_texts(texts: Mapping[str, DocumentText], directory: Path) -> None:
    """Write `texts`, which are keyed by section or note identifier, to a file in `directory`."""
    compressor = zstd.ZstdCompressor(options={zstd.CompressionParameter.checksum_flag: 1})
    frames = {
        document_id: compressor.compress(json.dumps(text, ensure_ascii=False).encode(), compressor.FLUSH_FRAME)
        for document_id, text in texts.items()
    }
    write_arrays({name: np.frombuffer(frame, np.uint8) for name, frame in frames.items()}, directory / _FILENAME)


class DocumentTextStore:
    """Random access to the document texts in `directories`, which are keyed by title."""

    def __init__(self, directories: Mapping[str, Path]) -> None:
        self._paths = {title: directory / _FILENAME for title, directory in directories.items()}
        self._files: dict[str, Any] = {}

    def open_title(self, title: str) -> Any:
        """Return the safetensors handle of `title`, which is opened on first use."""
        if title not in self._files:
            try:
                self._files[title] = safetensors.safe_open(self._paths[title], "numpy")
            except (OSError, safetensors.SafetensorError) as error:
                raise create_damage_error(self._paths[title]) from error
        return self._files[title]

    def read_document(self, document_id: str) -> DocumentText:
        title = get_title(document_id)
        try:
            frame = self.open_title(title).get_tensor(document_id).tobytes()
            return DocumentText(*json.loads(zstd.decompress(frame)))
        except (zstd.ZstdError, safetensors.SafetensorError) as error:
            raise create_damage_error(self._paths[title]) from error
