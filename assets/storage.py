"""Dagster's SQLite storage, kept in the home. This is the only module that uses Dagster's private API.

Stock storage does not serve, for three reasons: `dagster.yaml` cannot name a directory that has a computed default; it
reconnects for each of a release's five thousand events; and it cannot wipe single partitions.
"""

import json
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

import dagster as dg
import sqlalchemy
from dagster._core.storage.event_log.schema import AssetEventTagsTable, SqlEventLogStorageTable
from dagster._core.storage.event_log.sqlite.sqlite_event_log import SqliteEventLogStorage
from dagster._core.storage.sqlite import SQLITE_BUSY_TIMEOUT_SECONDS
from dagster._core.storage.sqlite_storage import DagsterSqliteStorage, _event_logs_directory
from dagster._serdes import ConfigurableClassData

from uscode_platform.core.home import Home

PARTITION_CACHE_SECONDS = 0.5


class SqliteInHome(DagsterSqliteStorage):
    def __init__(self, base_dir: str, inst_data: ConfigurableClassData | None = None) -> None:
        event_log = ConnectedEventLog(_event_logs_directory(base_dir))  # First, so that it makes the files.
        super().__init__(base_dir, inst_data)
        self._event_log_storage = event_log

    @classmethod
    def config_type(cls) -> dict[str, Any]:
        return {"home": dg.Field(str, is_required=False, description="Default: USCODE_HOME.")}

    @classmethod
    def from_config_value(cls, inst_data: ConfigurableClassData, config_value: Any) -> Self:
        home = Home(Path(config_value["home"])) if "home" in config_value else Home.from_environment()
        return cls.from_local(str(home.dagster), inst_data)


class ConnectedEventLog(SqliteEventLogStorage):
    """The same files as Dagster's own event log, through connections that stay open."""

    def __init__(self, base_dir: str) -> None:
        self._engine = lru_cache(maxsize=4)(self._create_engine)  # A file for each run, and one for all.
        self._tables: set[str] = set()
        self._partition_keys: dict[str, tuple[float, Sequence[str]]] = {}
        super().__init__(base_dir)

    def has_table(self, table_name: str) -> bool:
        if table_name not in self._tables and super().has_table(table_name):
            self._tables.add(table_name)
        return table_name in self._tables

    def store_event(self, event: dg.EventLogEntry) -> None:
        super().store_event(event)
        os.utime(self.path_for_shard(event.run_id))  # The UI watches this file, and the event is still in its WAL.

    def get_dynamic_partitions(self, partitions_def_name: str) -> Sequence[str]:
        """Return the keys from a short-lived cache, because Dagster reads them several times for each event."""
        expiry, keys = self._partition_keys.get(partitions_def_name, (0.0, ()))
        if time.monotonic() > expiry:
            keys = super().get_dynamic_partitions(partitions_def_name)
            self._partition_keys[partitions_def_name] = (time.monotonic() + PARTITION_CACHE_SECONDS, keys)
        return list(keys)

    def has_dynamic_partition(self, partitions_def_name: str, partition_key: str) -> bool:
        if partition_key not in self.get_dynamic_partitions(partitions_def_name):
            self._partition_keys.clear()  # Another process may have just added it.
        return partition_key in self.get_dynamic_partitions(partitions_def_name)

    def add_dynamic_partitions(self, partitions_def_name: str, partition_keys: Sequence[str]) -> None:
        super().add_dynamic_partitions(partitions_def_name, partition_keys)
        self._partition_keys.clear()

    def delete_dynamic_partition(self, partitions_def_name: str, partition_key: str) -> None:
        super().delete_dynamic_partition(partitions_def_name, partition_key)
        self._partition_keys.clear()

    def wipe_asset_partitions(self, asset_key: dg.AssetKey, partition_keys: Sequence[str]) -> None:
        """Remove the partitions' events from the cross-run index. Each run's own log keeps them."""
        events, tags = SqlEventLogStorageTable, AssetEventTagsTable
        condition = sqlalchemy.and_(events.c.asset_key == asset_key.to_string(), events.c.partition.in_(partition_keys))
        with self.index_connection() as connection:
            connection.execute(
                tags.delete().where(tags.c.event_id.in_(sqlalchemy.select(events.c.id).where(condition)))
            )
            connection.execute(events.delete().where(condition))
        self.wipe_asset_cached_status(asset_key)

    def dispose(self) -> None:
        super().dispose()
        self._engine.cache_clear()

    def _initdb(self, engine: sqlalchemy.Engine, for_index_shard: bool = False) -> None:
        # With a WAL, fewer syncs cannot corrupt a file. Most events are just over half of a page of the usual size.
        settings = "PRAGMA synchronous = NORMAL; PRAGMA page_size = 1024; PRAGMA journal_mode = WAL"
        sqlalchemy.event.listen(engine, "connect", lambda connection, _: connection.executescript(settings))
        super()._initdb(engine, for_index_shard)

    def _event_to_row(self, event: dg.EventLogEntry) -> dict[str, Any]:
        """Events are most of what a release adds on disk. Drop their white space and redundant `logging_tags`."""
        row = super()._event_to_row(event)
        fields = json.loads(row["event"])
        if row["asset_key"]:
            fields["dagster_event"]["logging_tags"] = {}
        return row | {"event": json.dumps(fields, separators=(",", ":"))}

    def _has_asset_key_index_cols_on_connection(self, conn: sqlalchemy.Connection) -> bool:
        return True  # They are older than any version of Dagster that can have made a home.

    @contextmanager
    def _connect(self, shard: str) -> Iterator[sqlalchemy.Connection]:
        with self._db_lock, self._engine(shard).begin() as connection:
            yield connection

    def _create_engine(self, shard: str) -> sqlalchemy.Engine:
        url = self.conn_string_for_shard(shard)
        engine = sqlalchemy.create_engine(url, connect_args={"timeout": SQLITE_BUSY_TIMEOUT_SECONDS})
        self._initdb(engine)
        return engine
