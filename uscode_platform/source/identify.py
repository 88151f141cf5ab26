"""Identifying a file's title and release, validating its XML, and hashing its content."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from lxml import etree

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.labels import RELEASE_PATTERN, parse_title
from uscode_platform.core.markup import NAMESPACES, SAFE_PARSER_OPTIONS, Element, read_document_title
from uscode_platform.source.files import BadFile, FileEntry, SkippedMember, XmlFile, is_html

_HEAD_BYTES = 1 << 16
_RELEASE_METADATA = re.compile(rb"(?s)<meta>.{0,8000}?</meta>|<p>Current.{1,3}through.{1,3}[0-9][0-9a-z-]*</p>")
_ID_ATTRIBUTE = re.compile(rb' id="[^"<>]{0,200}"(?=[^<>]{0,2000}+>)')
_PUBLICATION_RELEASE = re.compile(f"@({RELEASE_PATTERN})$", re.ASCII)
_PUBLISHER_FILE_NAME = re.compile(r"usc(0*[1-9]\d{0,2}a?)(?:@[\w-]+)?\.(?:xml|zip)$", re.IGNORECASE)
_LEGISLATION_ROOT_NAMES = ("bill", "resolution", "amendment", "pLaw", "statutesAtLarge", "lawDoc")


@dataclass(frozen=True)
class TitleFile:
    """An XML file that holds one title or appendix."""

    file: XmlFile
    title: str
    release: str | None
    """None if the file names no release, as the 2013 files do not."""


@dataclass(frozen=True)
class IdentifiedFiles:
    """The files of a source, grouped by outcome."""

    title_files: list[TitleFile] = field(default_factory=list)
    bad_files: list[BadFile] = field(default_factory=list)
    skipped_members: list[SkippedMember] = field(default_factory=list)


def identify_files(entries: Iterable[FileEntry]) -> IdentifiedFiles:
    """Read the title and release of each XML file in `entries`. A bad file's title is inferred from its name."""
    identified = IdentifiedFiles()
    for entry in entries:
        match _identify_file(entry) if isinstance(entry, XmlFile) else entry:
            case TitleFile() as title_file:
                identified.title_files.append(title_file)
            case SkippedMember() as member:
                identified.skipped_members.append(member)
            case BadFile() as bad_file:
                name = _PUBLISHER_FILE_NAME.search(bad_file.source)
                identified.bad_files.append(replace(bad_file, title=parse_title(name[1])) if name else bad_file)
    return identified


def validate_xml(xml: bytes) -> None:
    """Raise UscodeError if `xml` is not well-formed. It builds no tree, which makes it about four times faster."""
    parser = etree.XMLParser(target=_NullTarget(), **SAFE_PARSER_OPTIONS)  # type: ignore[arg-type]
    try:
        etree.fromstring(xml, parser)
    except etree.XMLSyntaxError as error:
        raise _create_syntax_error(error.msg) from error
    for log_entry in parser.error_log.filter_from_errors():
        raise _create_syntax_error(f"{log_entry.message}, line {log_entry.line}")


def compute_content_version(xml: bytes) -> str:
    """Hash `xml` without its release label and `id` attributes, which change without any change in the law."""
    content = _RELEASE_METADATA.sub(b"", xml[:_HEAD_BYTES]) + xml[_HEAD_BYTES:]
    return hashlib.sha256(_ID_ATTRIBUTE.sub(b"", content)).hexdigest()[:32]


class _NullTarget:
    """A parser target that ignores every event."""

    def close(self) -> None:
        pass


def _identify_file(file: XmlFile) -> TitleFile | BadFile:
    try:
        with file.open() as stream:
            root = _parse_head(stream.read(_HEAD_BYTES))
        title = read_document_title(root)
        if root.find("{*}main/{*}title") is None and root.find(".//{*}appendix") is None:
            raise UscodeError("it is cut off, or holds no title or appendix")
    except UscodeError as error:
        return BadFile(file.source, str(error))
    release = _PUBLICATION_RELEASE.search(root.findtext("{*}meta/{*}docPublicationName", "").strip())
    return TitleFile(file, title, release[1] if release else None)


def _parse_head(head: bytes) -> Element:
    """Return the root of the partial tree in `head`, and raise UscodeError unless it is a USLM `uscDoc`."""
    if not head.strip():
        raise UscodeError("it is empty")
    if is_html(head):
        raise UscodeError("it is an HTML page, not XML")
    parser = etree.XMLPullParser(events=("start",), **SAFE_PARSER_OPTIONS)
    try:
        parser.feed(head)
    except etree.XMLSyntaxError as error:
        raise _create_syntax_error(error.msg) from error
    root = next((element for _, element in parser.read_events()), None)
    if not isinstance(root, etree._Element):
        raise _create_syntax_error("it has no root element")
    name = etree.QName(root)
    if name.localname in _LEGISLATION_ROOT_NAMES:
        raise UscodeError(f"it is a bill or other law (<{name.localname}>), not a title of the Code")
    if name.localname != "uscDoc" or name.namespace not in NAMESPACES:
        raise UscodeError(f"it is not a title of the Code in USLM (its root is <{root.tag}>)")
    if root.getroottree().docinfo.internalDTD is not None:
        raise UscodeError("it has a DOCTYPE, which USLM does not use and which could declare entities")
    return root


def _create_syntax_error(cause: str) -> UscodeError:
    if "Excessive depth" in cause:
        return UscodeError("its elements nest deeper than the limit of 256")
    return UscodeError(f"it is cut off or is not well-formed XML ({cause})")
