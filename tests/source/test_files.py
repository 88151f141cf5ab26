"""Local releases in the layouts that users save them in, and files that are not releases."""

import zipfile
from importlib.resources import files
from pathlib import Path

import pytest

from tests.mirror import ERROR_PAGE, create_zip
from tests.statutes import create_section, create_title_xml
from uscode_platform.core.errors import UscodeError
from uscode_platform.source.identify import compute_content_version, validate_xml
from uscode_platform.uslm.reader import read_title

SAMPLE = Path(str(files("uscode_platform") / "sample"))
XML = (SAMPLE / "900-1/usc91.xml").read_bytes()
OTHER_XML = create_title_xml(92, "900-1").encode()
DOC_NUMBER_XML = b"""<uscDoc xmlns="http://xml.house.gov/schemas/uslm/1.0">
<meta><docNumber>95a</docNumber><docPublicationName>Online@900-1</docPublicationName></meta>
<appendix><num value="95a">Title 95</num><heading>BUOYS [ELIMINATED]</heading></appendix></uscDoc>"""


def write_files(directory, contents):
    for name, content in contents.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(content)
    return directory


def read_rows(title_file):
    with title_file.file.open() as stream:
        return [frame.rows() for frame in read_title(stream)]


@pytest.mark.parametrize(
    ("contents", "source"),
    [
        ({"Lighthouses (1).XML": XML}, "Lighthouses (1).XML"),
        ({"no extension": XML}, "no extension"),
        ({"a/b/USC91.Xml": XML, "a/usctitle.css": b"p {}", "a/._USC91.Xml": b"\0\5"}, ""),
        ({"all.ZIP": create_zip({"in/": b"", "in/usc91.xml": XML, "__MACOSX/in/._usc91.xml": b"\0\5"})}, "all.ZIP"),
        ({"download": create_zip({"usc91.xml": XML, ".DS_Store": b"\0"})}, "download"),
        ({"one.zip": create_zip({"usc91.xml": XML}), "one/usc91.xml": XML}, ""),
        ({"bom.xml": b"\xef\xbb\xbf" + XML}, ""),
        ({"crlf.xml": XML.replace(b"\n", b"\r\n")}, ""),
        ({"wide.xml": XML.decode().replace('"UTF-8"', '"UTF-16"').encode("utf-16")}, ""),
    ],
)
def test_layout_and_encoding_do_not_change_the_rows(collect_files, tmp_path, contents, source):
    collected = collect_files(write_files(tmp_path / "my files [1]", contents) / source)
    assert (collected.release, collected.bad_files, collected.skipped) == ("900-1", [], [])
    assert {file.title for file in collected.files} == {"91"}
    assert read_rows(collected.files[0]) == read_rows(collect_files(SAMPLE / "900-1/usc91.xml").files[0])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("usc91.xml", b"", "it is empty"),
        ("usc91.xml", XML[:300], "cut off"),
        ("usc91.xml", b"Title 91, as plain text", "not well-formed"),
        ("usc91.xml", ERROR_PAGE, "an HTML page"),
        ("usc91.zip", ERROR_PAGE, "an HTML page, not a zip"),
        ("usc91.zip", create_zip({"usc91.xml": XML})[:-40], "not a complete zip"),
        ("usc91.zip", create_zip({"usc91.htm": ERROR_PAGE}), "holds no XML"),
        ("all.zip", create_zip({"usc91.zip": create_zip({"usc91.xml": XML})}), "a zip inside a zip"),
        ("all.zip", create_zip({"usc91.xml": XML}).replace(b"PK\3\4", b"PK\0\0"), "cannot be read"),
        ("feed.xml", b"<rss><channel/></rss>", "not a title of the Code in USLM"),
        ("hr1.xml", b'<bill xmlns="http://schemas.gpo.gov/xml/uslm"><main/></bill>', "a bill"),
        ("usc91.xml", XML.replace(b'identifier="/us/usc/t91"', b'identifier="/us/cfr/t91"'), "names no title"),
        ("usc91.xml", XML.replace(b'identifier="/us/usc/t91"', b'identifier="/us/usc/t91/ch1"'), "names no title"),
        ("usc95a.xml", DOC_NUMBER_XML.replace(b">95a<", b"><"), "names no title"),
        ("usc91.xml", XML.replace(b"<uscDoc", b'<!DOCTYPE uscDoc [<!ENTITY a "b">]><uscDoc'), "DOCTYPE"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_reported_with_its_cause(collect_files, tmp_path, name, content, cause):
    directory = write_files(tmp_path / "input", {name: content, "usc92.xml": OTHER_XML})
    collected = collect_files(directory)
    [bad_file] = collected.bad_files
    assert [file.title for file in collected.files] == ["92"]
    assert name in bad_file.source and cause in bad_file.cause
    with pytest.raises(UscodeError, match=f"{name}.*{cause}"):
        collect_files(directory / name)


@pytest.mark.parametrize(
    ("xml", "cause"),
    [
        (XML[:-2000], "cut off"),
        (XML.replace(b"</main>", b"<x:y/></main>"), "not well-formed"),
        (XML.replace(b"</main>", b"<p>" * 300 + b"</p>" * 300 + b"</main>"), "deeper than the limit"),
    ],
    ids=["truncated", "undeclared prefix", "too deep"],
)
def test_validate_xml_rejects_errors_after_the_head(xml, cause):
    with pytest.raises(UscodeError, match=cause):
        validate_xml(xml)


def test_a_title_without_a_root_identifier_is_named_by_its_doc_number(collect_files, tmp_path):
    [title_file] = collect_files(write_files(tmp_path / "input", {"stub.xml": DOC_NUMBER_XML})).files
    levels, sections, *_ = read_rows(title_file)
    assert (title_file.title, [level[0] for level in levels], sections) == ("95a", ["/us/usc/t95a"], [])


def test_the_real_appendix_to_title_50_loads(collect_files, corpus):
    [title_file] = collect_files(corpus / "119-36/usc50A.xml").files
    levels, sections, *_ = read_rows(title_file)
    assert (title_file.title, [level[0] for level in levels], sections) == ("50a", ["/us/usc/t50a"], [])


def test_zip_members_that_are_not_xml_are_reported(collect_files, tmp_path):
    write_files(tmp_path, {"all.zip": create_zip({"usc91.xml": XML, "usc92.xml.part": OTHER_XML})})
    collected = collect_files(tmp_path / "all.zip")
    assert collected.skipped == [f"{tmp_path}/all.zip!usc92.xml.part: skipped because it is not an .xml file"]
    assert collected.bad_files == []


def test_zip_members_with_the_same_name_are_both_read(collect_files, tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.writestr("title.xml", XML)
        with pytest.warns(UserWarning, match="Duplicate name"):
            archive.writestr("title.xml", OTHER_XML)
    assert [file.title for file in collect_files(tmp_path / "all.zip").files] == ["91", "92"]


def test_nesting_up_to_the_limit_is_read(collect_files, tmp_path):
    body = '<level><num value="a">(a)</num>' * 245 + "<content>Deep.</content>" + "</level>" * 245
    xml = create_title_xml(91, "900-1", create_section(91, 1, body=body)).encode()
    validate_xml(xml)
    [title_file] = collect_files(write_files(tmp_path / "input", {"usc91.xml": xml})).files
    _, _, provisions, *_ = read_rows(title_file)
    assert len(provisions) == 246


def test_sizes_over_the_limits_are_rejected_without_reading(collect_files, tmp_path):
    with (tmp_path / "large.xml").open("wb") as sparse_file:
        sparse_file.truncate(10**9 + 1)
    with pytest.raises(UscodeError, match="limit of 1 GB"):
        collect_files(tmp_path / "large.xml")
    with zipfile.ZipFile(tmp_path / "large.zip", "w") as archive:
        for index in range(6):
            archive.writestr(f"usc9{index}.xml", XML)
            archive.filelist[-1].file_size = 9 * 10**8
    with pytest.raises(UscodeError, match="limit of 5 GB"):
        collect_files(tmp_path / "large.zip")


@pytest.mark.parametrize(
    ("labels", "release", "expected"),
    [
        ((None, None), None, "names no release. Specify one with the `release` option"),
        ((None, None), "900-7", ["91", "92"]),
        (("900-1", "900-2"), None, r"several releases: 900-1 \(.*usc91.xml\), 900-2 .* `release` option"),
        (("900-1", "900-2"), "900-2", ["92"]),
        (("900-1", "900-1"), "900-2", "holds release 900-1 .*, not 900-2"),
        (("900-1", None), None, "usc92.xml: the file names no release, and others name 900-1"),
    ],
)
def test_release_selection_in_a_directory(collect_files, tmp_path, labels, release, expected):
    contents = {
        f"usc{title}.xml": create_title_xml(title, labels[index]).encode() for index, title in enumerate((91, 92))
    }
    directory = write_files(tmp_path / "input", contents)
    if isinstance(expected, list):
        assert [file.title for file in collect_files(directory, release).files] == expected
    else:
        with pytest.raises(UscodeError, match=expected):
            collect_files(directory, release)


def test_an_unknown_title_or_source_is_an_error(collect_files, tmp_path):
    with pytest.raises(UscodeError, match=r"has no title 99 in release 900-1\. It has 91, 91a, 92"):
        collect_files(SAMPLE / "900-1", titles=["91", "99"])
    with pytest.raises(UscodeError, match="no such file or directory"):
        collect_files(tmp_path / "missing")


def test_the_content_version_ignores_only_release_labels_and_id_attributes():
    def compute_version(text):
        return compute_content_version(create_title_xml(91, "900-1", create_section(91, 1, text)).encode())

    old_xml, new_xml = ((SAMPLE / release / "usc93.xml").read_bytes() for release in ("900-1", "900-2"))
    assert old_xml != new_xml and compute_content_version(old_xml) == compute_content_version(new_xml)
    assert compute_version('Mark it id="1" in red.') != compute_version('Mark it id="2" in red.')
