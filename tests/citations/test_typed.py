"""Citations in user input."""

import pytest

from uscode_platform.citations.typed import cite, locate_provision
from uscode_platform.core.errors import NotFoundError, UscodeError

TYPED = [
    *((text, "t92/s552") for text in ("92 usc 552", "92USC552", "92 U.S.C.§552", "92 U. S. C. § 552")),
    *((text, "t92/s552") for text in ("92 U.S.C.A. § 552", "92 U.S. Code § 552", "title 92, section 552")),
    ("92 U.S.C. 552a", "t92/s552a"),
    ("92 U.S.C. 552(a)", "t92/s552/a"),
    ("92 U.S.C. § 552 (a) (2)", "t92/s552/a/2"),
    ("92\u00a0U.S.C.\n   § 552(b)", "t92/s552/b"),
    *((f"92 U.S.C. 795w{dash}4", "t92/s795w–4") for dash in "-–‑"),
    ("92 usc 801a", "t92/s801A"),
    ("92 U.S.C. §§ 701-706", "t92/s701 t92/s702 t92/s706"),
    ("92 U.S.C. §§ 701-06", "t92/s701 t92/s702 t92/s706"),
    ("92 U.S.C. 795w-4-795w-5", "t92/s795w–4 t92/s795w–5"),
    ("92 U.S.C. 552(b)(1)-(3)", "t92/s552/b/1 t92/s552/b/2 t92/s552/b/3"),
    ("92 U.S.C. §§ 701, 702 and 91 U.S.C. § 12", "t92/s701 t92/s702 t91/s12"),
    ("92 U.S.C. § 701 (2018)", "t92/s701"),
    ("92 U.S.C. 300101", "t92/s300101"),
    ("92 U.S.C. ch. 5", "t92/ch5"),
    ("92 U.S.C. App. 701", "t92a/s701"),
    ("I.R.C. § 61(a)", "t26/s61/a"),
    ("section 4(a) of the Widget Act", "t92/s78d/a"),
    ("91 USC sections 12, 13, and 16", "t91/s12 t91/s13 t91/s16"),
    ("91 USC 12 and 10 CFR", "t91/s12"),
    ("92 usc sec 552", "t92/s552"),
    ("92 U.S.C. app. § 701", "t92a/s701"),
    ("92 U.S.C. § 552, 2019 ed.", "t92/s552"),
    ("92 U.S.C. 701, 702 govern", "t92/s701 t92/s702"),
    ("92 U.S.C. § 701. See id. § 702.", "t92/s701 t92/s702"),
    ("See Widget Act § 4(a)", "t92/s78d/a"),
    ("under the Widget Act § 4", "t92/s78d"),
    ("Internal Revenue Code § 61", "t26/s61"),
    ("Section 501(c)(3) of the IRC", "t26/s501/c/3"),
    ("26 C.F.R. § 1.401(k)-1(a)", "/us/cfr/t26/s1.401(k)–1"),
    ("see paragraph (2)", ""),
]


@pytest.mark.parametrize(("text", "expected"), TYPED)
def test_targets(invented, text, expected):
    assert " ".join(citation.target_id.removeprefix("/us/usc/") for citation in cite(invented, text)) == expected


@pytest.mark.parametrize(
    ("text", "status", "section", "moved_to"),
    [
        ("91 USC 12(a)", "resolved", "t91/s12", None),
        ("91 USC 12(z)", "partial", "t91/s12", None),
        ("91 USC 14(a)", "repealed", "t91/s14", None),
        ("91 USC 41", "repealed", "t91/s40", None),
        ("91 USC 55", "repealed", "t91/s50...59", None),
        ("91 USC 30", "moved", "t91/s30", "/us/usc/t91/s31"),
        ("91 USC 89", "moved", "t91/s89", "/us/usc/t91/s31"),
        ("91 USC 80", "moved", "t91/s80", "/us/usc/t92/s702"),
        ("91 USC 99", "dangling", "t91/s99", None),
        ("93 USC 1", "not_loaded", "t93/s1", None),
    ],
)
def test_statuses(invented, text, status, section, moved_to):
    (citation,) = cite(invented, text)
    assert (citation.status, citation.target_section_id, citation.moved_to) == (status, f"/us/usc/{section}", moved_to)


def test_notes_and_open_ends_are_marked(invented):
    citations = cite(invented, "91 U.S.C. 12 note; 91 U.S.C. 13 et seq.; 91 U.S.C. 16")
    assert [(citation.is_note, citation.open_ended) for citation in citations] == [
        (True, False),
        (False, True),
        (False, False),
    ]


def test_spans_refer_to_the_original_text(invented):
    text = "See   \n\n also 92 U.S.C.\r\n  552(b),  and\t91 USC 12."
    citations = cite(invented, text)
    assert [citation.text for citation in citations] == ["92 U.S.C.\r\n  552(b)", "91 USC 12"]
    assert [text[citation.span_start : citation.span_end] for citation in citations] == [
        citation.text for citation in citations
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("92 USC 552(b)", "t92/s552/b"),
        ("/us/usc/t92/s552/b", "t92/s552/b"),
        ("t92/s795w-4", "t92/s795w–4"),
        ("t91/ch1/ptB", "t91/ch1/schII/ptB"),
        ("title 92", "t92"),
        ("T92/ch5/", "t92/ch5"),
        ("us/usc/t92", "t92"),
        ("91 USC 55", "t91/s50...59"),
    ],
)
def test_locate_provision(invented, text, expected):
    assert locate_provision(invented, text) == f"/us/usc/{expected}"


@pytest.mark.parametrize(
    ("text", "error_type", "message"),
    [
        ("lighthouses", UscodeError, "is not a citation"),
        ("91 USC 12, 13", UscodeError, "is 2 citations"),
        ("Public Law 888–1", UscodeError, "outside the Code"),
        ("section 9 of the Gadget Act", UscodeError, "does not show where"),
        ("9" * 2001, UscodeError, "longer than 2,000"),
        ("91 USC 99", NotFoundError, "There is no 91 U.S.C. § 99"),
        ("t91/s12/z", NotFoundError, "though there is 91 U.S.C. § 12"),
        ("t91/nonsense", NotFoundError, "There is no 91 U.S.C. nonsense"),
        ("t91/ch1#2", NotFoundError, "There is no /us/usc/t91/ch1#2"),
        ("93 USC 1", NotFoundError, "Title 93 is not loaded"),
        ("91 USC 89", NotFoundError, "has moved to 91 U.S.C. § 31"),
    ],
)
def test_locate_provision_reports_the_cause(invented, text, error_type, message):
    with pytest.raises(error_type, match=message) as raised:
        locate_provision(invented, text)
    assert raised.type is error_type
