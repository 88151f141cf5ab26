"""Reading each document format, and removing page layout."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.documents.files import create_docx, create_pdf
from uscode_platform.core.errors import UscodeError
from uscode_platform.documents import read_document, read_plain_text, word

SENTENCE = "See 91 U.S.C. § 101 (“lamps”)."


def read_words(content, name="brief"):
    return " ".join(read_document(content, name).text.split())


@pytest.mark.parametrize(
    ("name", "content"),
    [
        *(
            (encoding, SENTENCE.encode(encoding))
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")
        ),
        ("pdf", create_pdf(["See 91 U.S.C. § 101^2", "(“lamps”)."])),
        ("docx", create_docx(SENTENCE)),
        ("html", b"<p>See 91&nbsp;<i>U.S.C.</i> &sect; 101<sup>2</sup> (&ldquo;lamps&rdquo;).<script>x</script></p>"),
        ("rtf", rb"{\rtf1\ansi See 91 U.S.C. \'a7 101{\super 2} (\ldblquote lamps\rdblquote ).\par}"),
        ("brief.md", "*See* [91 U.S.C. § 101](https://example.org)[^2] (“**lamps**”).".encode()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_formats(name, content):
    assert read_words(content, name) == SENTENCE


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("docx", create_docx("First.", "Second.", footnote="1 The note.")),
        ("rtf", rb"{\rtf1 First.{\footnote 1 The {\i note}.}\par Second.\par}"),
        ("pdf", create_pdf(["It is", "the", "first.", "_1 The note."], ["Second."])),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_footnotes_are_read_and_marked(name, content):
    document = read_document(content, name)
    assert [document.text[start:end] for start, end in document.footnote_spans] == ["1 The note."]
    assert document.text.rstrip().endswith("Second.")


def test_a_page_break_does_not_interrupt_a_citation():
    document = read_document(
        create_pdf(
            ["1 KEEPER v. BOARD", "The duty is", "imposed by 91", "_1 A note on lamps.", "1"],
            ["2 KEEPER v. BOARD", "U.S.C. § 102 on every keeper.", "That ends it.", "2"],
        )
    )
    assert " ".join(document.text.split()) == (
        "The duty is imposed by 91 U.S.C. § 102 on every keeper. 1 A note on lamps. That ends it."
    )
    assert document.get_position(document.text.index("U.S.C.")) == (2, 2)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("20  under 91\n21  U.S.C. § 101", "under 91\nU.S.C. § 101"),
        ("1 a\n2 b\n3 c\n4 d\n5 e", "a\nb\nc\nd\ne"),
        ("91  U.S.C. § 1\n92  U.S.C. § 2", "91  U.S.C. § 1\n92  U.S.C. § 2"),
        ("one\n\ntwo\n\nthree\n\nfour\n\nfive", "one\ntwo\nthree\nfour\nfive"),
        ("One.\n\nTwo.", "One.\n\nTwo."),
        ("a light-\nhouse keeper", "a lighthouse\nkeeper"),
        ("fog-bell or fog-\nbell here", "fog-bell or fog-bell\nhere"),
        ("under 91\n[[Page 7]]\nU.S.C. 101", "under 91\nU.S.C. 101"),
    ],
)
def test_layout(text, expected):
    assert read_plain_text(text).text == expected


def test_excerpts_refer_to_the_source():
    source = " 1  First\r\n 2  see § 5\r\n"
    document = read_plain_text(source)
    start = document.text.index("§")
    assert document.get_source_excerpt(start, start + 3) == ("§ 5", source.index("§"), source.index("§") + 3)


def create_zip():
    with ZipFile(content := BytesIO(), "w") as archive:
        archive.writestr("notes.txt", "x")
    return content.getvalue()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (create_pdf([]), "has no text"),
        (b"%PDF-1.7 truncated", "cannot be read as a PDF"),
        (create_zip(), "not a readable DOCX"),
        (b"See 91 U.S.C. 101.\0\n", "is not a PDF, DOCX"),
        (b"\xd0\xcf\x11\xe0", "old Word file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\0\0", "is not a PDF, DOCX"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_files_are_refused(content, message):
    with pytest.raises(UscodeError, match=message):
        read_document(content, "brief")


def test_the_unpacked_size_of_a_docx_is_limited(monkeypatch):
    monkeypatch.setattr(word, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(UscodeError, match="unpacks to over"):
        read_document(create_docx("x"))
