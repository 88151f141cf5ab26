"""Running the tables' checks, so that no route publishes rows that have not passed them."""

import hashlib
import re
from typing import Any, NamedTuple

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.home import Home
from uscode_platform.core.table import Check, Table
from uscode_platform.pipeline.registry import TABLES, WRITER
from uscode_platform.pipeline.result_cache import ResultCache
from uscode_platform.warehouse import sql
from uscode_platform.warehouse.manifest import Manifest
from uscode_platform.warehouse.snapshot import Snapshot

MAX_REPORTED_ROWS = 10


class FailedCheckError(UscodeError):
    """Computed rows violate one of their table's checks. Nothing is published."""


class CheckResult(NamedTuple):
    table: str
    check: str
    violations: list[dict[str, Any]]
    """The first few offending rows. Empty when the check passed."""

    def __str__(self) -> str:
        rows = "".join(f"\n  {row}" for row in self.violations)
        return f"Table {self.table} fails its check {self.check}, so nothing was published:{rows}"


def get_checks(table: Table) -> tuple[Check, ...]:
    """Return the check of the key of `table`, followed by its declared checks."""
    key = ", ".join(map(sql.quote_name, ("title", *table.key) if table.by_title else table.key))
    unique_key = Check(
        "unique_key",
        f"No two rows have the same {', '.join(table.key)}.",
        f"SELECT {key}, count(*) AS copies FROM {table.name} GROUP BY ALL HAVING copies > 1",
    )
    return (unique_key, *table.checks)


class Validator:
    """Runs each check once for each combination of the files that it reads. Published files have already passed."""

    def __init__(self, home: Home, cache: ResultCache, published: Manifest) -> None:
        self._home = home
        self._cache = cache
        self._published = published
        self._passed = {
            _hash_check_inputs(published, release, check)
            for release, tables in published.files.items()
            for table in tables.keys() & TABLES.keys()
            for check in get_checks(TABLES[table])
        }

    def run_checks(self, release: str, tables: list[str], use_cache: bool = True) -> list[CheckResult]:
        """Check the computed rows of `tables` in `release`, and discard the unpublished results that fail."""
        return self._run_checks(self._cache.build_manifest([release]), release, tables, use_cache)

    def require_valid(self, manifest: Manifest) -> None:
        """Raise FailedCheckError unless every table in `manifest` passes its checks."""
        for release, tables in manifest.files.items():
            results = self._run_checks(manifest, release, list(tables), use_cache=True)
            if failures := [result for result in results if result.violations]:
                raise FailedCheckError("\n".join(map(str, failures)))

    def _run_checks(self, manifest: Manifest, release: str, tables: list[str], use_cache: bool) -> list[CheckResult]:
        snapshot: Snapshot | None = None
        results = []
        for table in tables:
            for check in get_checks(TABLES[table]):
                key = _hash_check_inputs(manifest, release, check)
                violations = []
                if not use_cache or key not in self._passed:
                    snapshot = snapshot or Snapshot(release, self._home, manifest, allow_partial_tables=True)
                    violations = snapshot.query(f"FROM ({check.sql}) LIMIT {MAX_REPORTED_ROWS}")
                if not violations:
                    self._passed.add(key)
                results.append(CheckResult(table, check.name, violations))
        for table in {result.table for result in results if result.violations} & WRITER.keys():
            published = {
                version for files in self._published.files.values() for version in files.get(table, {}).values()
            }
            self._cache.discard_results(table, release, published)
        return results


def _hash_check_inputs(manifest: Manifest, release: str, check: Check) -> str:
    files = manifest.files[release]
    inputs = [sorted(files[name].items()) for name in sorted(files.keys() & re.findall(r"\w+", check.sql))]
    return hashlib.sha256(repr((check.sql, inputs)).encode()).hexdigest()
