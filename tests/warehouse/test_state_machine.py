"""A stateful property test of the warehouse: builds, failed builds, open connections, DDL, copies and lost links."""

import itertools
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.building import build_home
from tests.processes import open_connection
from tests.statutes import write_release
from uscode_platform import Client
from uscode_platform.core.errors import UscodeError
from uscode_platform.core.home import Home
from uscode_platform.pipeline import task
from uscode_platform.warehouse import publish


class WarehouseMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.directory = Path(tempfile.mkdtemp())
        self.home = Home(self.directory / "home")
        self.counter = itertools.count(1)
        self.exit_stack = ExitStack()
        self.execute = None
        self.release_number = 0
        self.is_built = True
        self.committed_tables = set()
        """The tables that must be in the published file."""
        self.pending_tables = set()
        """The tables that must be in it after their connection is closed and a build has run."""

    @initialize(is_connected=st.booleans())
    def build_first_release(self, is_connected):
        self.build_release("sections")
        if is_connected:
            self.open_connection()

    @rule(table=st.sampled_from(["sections", "sections", "raw_xml"]))
    def build_release(self, table):
        self.release_number = self.load_next_release(table)
        self.is_built = table == "sections"
        if not self.execute:
            self.committed_tables |= self.pending_tables

    @rule(failure=st.sampled_from(["disk", "check"]))
    def fail_build(self, failure):
        def write_twice(store, table, title, rows):
            return write_partition(store, table, title, rows.vstack(rows))

        write_partition = task.write_partition
        patches = {
            "disk": mock.patch.object(publish.Generation, "write_lineage", side_effect=OSError("No space left")),
            "check": mock.patch.object(task, "write_partition", write_twice),
        }
        with patches[failure], pytest.raises((OSError, UscodeError)):
            self.load_next_release("sections")

    @precondition(lambda self: not self.execute and self.home.database.exists())
    @rule()
    def open_connection(self):
        self.execute = self.exit_stack.enter_context(open_connection(self.home.database))

    @precondition(lambda self: self.execute)
    @rule()
    def create_table_in_open_connection(self):
        self.pending_tables.add(self.create_table(self.execute))

    @precondition(lambda self: self.execute)
    @rule()
    def close_connection(self):
        self.exit_stack.close()
        self.execute = None

    @precondition(lambda self: not self.execute and self.home.database.exists())
    @rule()
    def create_table_in_new_connection(self):
        with open_connection(self.home.database) as execute:
            self.committed_tables.add(self.create_table(execute))

    @rule()
    def delete_link(self):
        self.home.database.unlink(missing_ok=True)

    @precondition(lambda self: not self.execute)
    @rule()
    def copy_home_without_link(self):
        copy = self.directory / f"copy{next(self.counter)}"
        self.home = Home(shutil.copytree(self.home.path, copy, symlinks=True, copy_function=shutil.copy))
        self.delete_link()

    @invariant()
    def main_is_the_last_published_release_or_an_error(self):
        query = "SELECT release, text FROM sections"
        if self.is_built:
            assert Client(self.home).run_sql(query).rows == [(f"900-{self.release_number}", str(self.release_number))]
        else:
            with pytest.raises(UscodeError, match="not built"):
                Client(self.home).run_sql(query)

    @invariant()
    def no_user_table_is_lost(self):
        if self.committed_tables:
            query = " UNION ALL ".join(f"FROM {name}" for name in self.committed_tables)
            assert {name for (name,) in Client(self.home).run_sql(query).rows} == self.committed_tables

    def teardown(self):
        self.close_connection()
        if self.pending_tables - self.committed_tables:
            self.build_release("sections")
            self.no_user_table_is_lost()
        shutil.rmtree(self.directory)

    def load_next_release(self, table):
        number = next(self.counter)
        build_home(self.home, write_release(self.directory, f"900-{number}", {91: str(number)}), tables=[table])
        return number

    def create_table(self, execute):
        name = f"mine_{next(self.counter)}"
        execute(f"CREATE TABLE {name} AS SELECT '{name}' AS name; CREATE INDEX {name}_index ON {name} (name)")
        return name


WarehouseMachine.TestCase.settings = settings(
    max_examples=5, stateful_step_count=10, suppress_health_check=list(HealthCheck), derandomize=True, deadline=None
)
TestWarehouse = WarehouseMachine.TestCase
