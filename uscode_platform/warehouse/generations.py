"""The generations of the DuckDB file: finding the current one, detecting writes, and copying one consistently."""

import fcntl
import json
import os
import shutil
import zlib
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path

from uscode_platform.core import atomic_write
from uscode_platform.core.errors import UscodeError
from uscode_platform.core.home import Home

DATABASE_NAME = "uscode.duckdb"  # The same in every generation, because DuckDB names the catalog after the file.
WAL_NAME = f"{DATABASE_NAME}.wal"
MAX_COPY_ATTEMPTS = 10

_LINEAGE_NAME = "lineage.json"
_HEADER_BYTES = 3 * 4096  # DuckDB rewrites one of its headers at each checkpoint.


@dataclass(frozen=True)
class Baseline:
    """The state of a generation whose user objects a later generation has taken over."""

    checksum: str
    digests: dict[str, str]


@dataclass(frozen=True)
class Lineage:
    """What a generation was made from. It is written with the generation, so it cannot describe a failed publish."""

    number: int = 0
    manifest_digest: str = ""
    baselines: dict[str, Baseline] = field(default_factory=dict)
    """By generation name: its own state when it was published, and that of each earlier generation still on disk."""


@dataclass(frozen=True)
class Generation:
    directory: Path

    @property
    def name(self) -> str:
        return self.directory.name

    @property
    def database(self) -> Path:
        return self.directory / DATABASE_NAME

    @cached_property
    def lineage(self) -> Lineage:
        """Empty when there is no readable record, so that every user object in the file counts as new."""
        try:
            stored = json.loads((self.directory / _LINEAGE_NAME).read_bytes())
            baselines = {name: Baseline(**baseline) for name, baseline in stored["baselines"].items()}
            return Lineage(stored["number"], stored["manifest_digest"], baselines)
        except OSError, ValueError, KeyError, TypeError:
            return Lineage()

    def write_lineage(self, lineage: Lineage, scratch_directory: Path) -> None:
        atomic_write.write_file(self.directory / _LINEAGE_NAME, json.dumps(asdict(lineage)).encode(), scratch_directory)

    def read_header(self) -> bytes:
        """Return bytes that change at each checkpoint, or none if the file is gone."""
        with suppress(FileNotFoundError), self.database.open("rb") as file:
            return file.read(_HEADER_BYTES)
        return b""

    def get_adopted_wal_path(self) -> Path:
        """Return the path for a DuckDB 1 client's log. It is named for the header, so a checkpoint retires it."""
        return self.directory / f"adopted-{zlib.crc32(self.read_header()):08x}.wal"

    def find_wal(self) -> Path | None:
        candidates = (self.directory / WAL_NAME, self.get_adopted_wal_path())
        return next((path for path in candidates if path.exists()), None)

    def compute_checksum(self) -> str:
        """Return a value that changes when the file or its write-ahead log is written to or damaged."""
        checksum, size = 0, 0
        for path in filter(None, (self.database, self.find_wal())):
            with suppress(FileNotFoundError), path.open("rb") as file:
                while chunk := file.read(1 << 22):
                    checksum, size = zlib.crc32(chunk, checksum), size + len(chunk)
        return f"{size}-{checksum:08x}"

    def is_open_for_writing(self) -> bool:
        """Try DuckDB's own kind of lock. Call it only on a replaced generation, where it can lock no newcomer out."""
        try:
            status = self.database.stat()
            for descriptor in Path("/dev/fd").iterdir():  # A process never conflicts with its own POSIX locks.
                with suppress(OSError):
                    is_writable = fcntl.fcntl(int(descriptor.name), fcntl.F_GETFL) & os.O_RDWR
                    if is_writable and os.path.samestat(os.fstat(int(descriptor.name)), status):
                        return True
            with self.database.open("rb") as file:
                fcntl.lockf(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except FileNotFoundError:
            return False
        except OSError:
            return True
        return False

    def copy_to(self, directory: Path) -> Generation:
        """Copy the file and its write-ahead log into `directory`, even while a user's connection writes to them."""
        for _ in range(MAX_COPY_ATTEMPTS):
            shutil.rmtree(directory, ignore_errors=True)
            directory.mkdir()
            header = self.read_header()
            shutil.copyfile(self.database, directory / DATABASE_NAME)
            if wal := self.find_wal():
                with suppress(FileNotFoundError):
                    shutil.copyfile(wal, directory / WAL_NAME)
            # A writer may append to its log meanwhile, but a checkpoint leaves the copy inconsistent.
            if (
                self.read_header() == header
                and self.database.stat().st_size == (directory / DATABASE_NAME).stat().st_size
            ):
                return Generation(directory)
        raise UscodeError(f"{self.database} changed during each of {MAX_COPY_ATTEMPTS} attempts to copy it.")


def list_generations(home: Home) -> list[Generation]:
    """Return the generations that have a database file, oldest first."""
    generations = []
    for path in home.generations.glob(f"*/{DATABASE_NAME}"):
        with suppress(FileNotFoundError):
            generation = Generation(path.parent)
            generations.append((generation.lineage.number, path.stat().st_mtime_ns, generation.name, generation))
    return [generation for *_, generation in sorted(generations, key=lambda entry: entry[:3])]


def find_current_generation(home: Home) -> Generation | None:
    """Return the generation that the link points to, or the newest if a copy or a deletion has lost the link."""
    if home.database.is_symlink():
        generation = Generation(home.generations / home.database.readlink().parent.name)
        if generation.database.exists():
            return generation
    elif home.database.is_file():
        return Generation(home.path)
    return next(reversed(list_generations(home)), None)
