"""Listing and opening the XML files in a directory, a zip, or a directory of zips."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO
from urllib.parse import urlsplit

from uscode_platform.core.errors import UscodeError

MAX_FILE_BYTES = 10**9
MAX_ARCHIVE_BYTES = 5 * 10**9
FILE_TOO_LARGE = "it is larger than the limit of 1 GB"

_HTML_START = re.compile(rb"(?i)<html[\s>]|<!doctype html")


@dataclass(frozen=True)
class BadFile:
    """A file that should hold a title but cannot be loaded."""

    source: str
    cause: str
    title: str | None = None

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"


@dataclass(frozen=True)
class SkippedMember:
    """A zip member that is not loaded, and whose absence is not an error."""

    source: str
    reason: str

    def __str__(self) -> str:
        return f"{self.source}: skipped because {self.reason}"


@dataclass(frozen=True)
class XmlFile:
    """An XML file on disk or inside a zip."""

    source: str
    """The path or URL shown to the user. `!` precedes the name of a zip member."""
    path: Path
    member_index: int | None
    """The index of the member if `path` is a zip. Member names need not be unique."""
    size: int

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """Open the file for reading, and convert read errors to UscodeError."""
        if self.size > MAX_FILE_BYTES:
            raise UscodeError(FILE_TOO_LARGE)
        try:
            if self.member_index is None:
                with self.path.open("rb") as stream:
                    yield stream
            else:
                with (
                    zipfile.ZipFile(self.path) as archive,
                    archive.open(archive.infolist()[self.member_index]) as member,
                ):
                    yield member
        except (OSError, EOFError, RuntimeError, IndexError, zipfile.BadZipFile, zlib.error) as error:
            raise UscodeError(f"it cannot be read ({error})") from error


type FileEntry = XmlFile | BadFile | SkippedMember


def list_local_files(source: str) -> Iterator[FileEntry]:
    """List the files at the path `source`, and raise UscodeError if it does not exist."""
    path = Path(source).expanduser().absolute()
    if not path.exists():
        hint = " A URL must start with http:// or https://." if urlsplit(source).scheme else ""
        raise UscodeError(f"{source}: there is no such file or directory.{hint}")
    return list_files(path, str(path))


def list_files(path: Path, source: str) -> Iterator[FileEntry]:
    """List the files at `path`, which messages call `source`. In a directory, only `.xml` and `.zip` files count."""
    try:
        if path.is_dir():
            for directory, subdirectory_names, file_names in path.walk():
                subdirectory_names[:] = sorted(name for name in subdirectory_names if not _is_hidden(name))
                for name in sorted(file_names):
                    if name.lower().endswith((".xml", ".zip")) and not _is_hidden(name):
                        yield from list_files(directory / name, str(directory / name))
        elif path.suffix.lower() == ".zip" or zipfile.is_zipfile(path):
            yield from _list_members(path, source)
        else:
            yield XmlFile(source, path, None, path.stat().st_size)
    except OSError as error:
        yield BadFile(source, f"it cannot be read ({error.strerror})")


def is_html(head: bytes) -> bool:
    """Return whether a file that starts with `head` is an HTML page."""
    return _HTML_START.search(head, 0, 2048) is not None


def describe_invalid_zip(path: Path) -> str:
    """Return the probable reason why `path` cannot be opened as a zip."""
    with path.open("rb") as stream:
        head = stream.read(2048)
    if is_html(head):
        return "it is an HTML page, not a zip (probably the site's error page, saved under the zip's name)"
    return "it is not a complete zip (probably an interrupted download)" if head else "it is empty"


def _list_members(path: Path, source: str) -> Iterator[FileEntry]:
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
    except zipfile.BadZipFile:
        yield BadFile(source, describe_invalid_zip(path))
        return
    # zipfile never returns more bytes than a member's declared size, so the declared sizes are an upper bound.
    if sum(member.file_size for member in members) > MAX_ARCHIVE_BYTES:
        yield BadFile(source, "it unpacks to more than the limit of 5 GB")
        return
    entries: list[FileEntry] = []
    for index, member in enumerate(members):
        member_source = f"{source}!{member.filename}"
        if member.is_dir() or any(map(_is_macos_metadata, PurePosixPath(member.filename).parts)):
            continue
        if member.filename.lower().endswith(".xml"):
            entries.append(XmlFile(member_source, path, index, member.file_size))
        elif member.filename.lower().endswith(".zip"):
            entries.append(BadFile(member_source, "it is a zip inside a zip; unpack the outer zip first"))
        else:
            entries.append(SkippedMember(member_source, "it is not an .xml file"))
    if all(isinstance(entry, SkippedMember) for entry in entries):
        yield BadFile(source, "it holds no XML file")
    else:
        yield from entries


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or _is_macos_metadata(name)


def _is_macos_metadata(name: str) -> bool:
    return name.startswith("._") or name in ("__MACOSX", ".DS_Store")
