"""The rows of a query, held in memory and indexed by key."""

from collections.abc import Callable
from itertools import accumulate

import polars as pl

from uscode_platform.warehouse.connection import translate_errors
from uscode_platform.warehouse.snapshot import Snapshot


def read_frame(snapshot: Snapshot, query: str, **parameters: str) -> pl.DataFrame:
    """Return the rows of `query` as a frame, with `parameters` bound to its `$name` placeholders."""
    with translate_errors(), snapshot.open_cursor(query) as cursor:
        return pl.DataFrame(cursor.sql(query, params=parameters))


class RowIndex[Row]:
    """Rows grouped by their `key` column. Rows with the same key keep their order."""

    def __init__(self, frame: pl.DataFrame, row_type: Callable[..., Row]) -> None:
        """Index `frame`, whose columns other than `key` are the keyword arguments of `row_type`."""
        sorted_frame = frame.sort("key", maintain_order=True).rechunk()
        self.keys = sorted_frame["key"]
        self.frame = sorted_frame.drop("key")
        self._row_type = row_type
        runs = self.keys.rle().struct.unnest()
        lengths = runs["len"].to_list()
        slices = zip(accumulate(lengths, initial=0), lengths, strict=False)
        self._slices = dict(zip(runs["value"], slices, strict=True))

    def get_frame(self, key: str) -> pl.DataFrame:
        """Return the rows of `key` as a frame, which is empty for an unknown key."""
        return self.frame.slice(*self._slices.get(key, (0, 0)))

    def get_rows(self, key: str) -> list[Row]:
        """Return the rows of `key` as records."""
        return self.convert_rows(self.get_frame(key)) if key in self._slices else []

    def count_rows(self, key: str) -> int:
        """Return the number of rows of `key`."""
        return self._slices[key][1] if key in self._slices else 0

    def convert_rows(self, frame: pl.DataFrame) -> list[Row]:
        """Convert `frame`, a selection of this index's rows, to records."""
        return [self._row_type(**row) for row in frame.iter_rows(named=True)]
