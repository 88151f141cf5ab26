"""Short forms and Act names in documents."""

import pytest

from uscode_platform.citations.typed import cite, resolve_target
from uscode_platform.core.errors import UscodeError


def list_targets(snapshot, text):
    return " ".join(
        (citation.target_id or citation.status).removeprefix("/us/usc/") for citation in cite(snapshot, text)
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("92 U.S.C. § 701; see also § 702. Section 706 lists them.", "t92/s701 t92/s702 t92/s706"),
        ("92 U.S.C. § 552(a); id. at (b)", "t92/s552/a t92/s552/b"),
        ("92 U.S.C. § 552(b)(1). Id., at §701. Ibid.", "t92/s552/b/1 t92/s701 t92/s701"),
        ("92 U.S.C. § 701; 42 Pa. C.S. § 702. Id. § 706.", "t92/s701"),
        ("92 U.S.C. § 701. See Restatement (Second) of Torts § 702. Id. § 706.", "t92/s701"),
        ("92 U.S.C. § 701. Keeper v. Board, 900 U.S. 1 (2001). Id. at 3. Ibid.", "t92/s701"),
        ("Keeper v. Board, 900 U.S. 1 (2001) (quoting 92 U.S.C. § 701). Id.", "t92/s701"),
        ("A § 701 claim lies. 92 U.S.C. § 701.", "t92/s701 t92/s701"),
        ("92 U.S.C. § 701. Section 799 is a typing error.", "t92/s701 ambiguous"),
        ("92 U.S.C. § 552(a). Subsection (b)(2) differs.", "t92/s552/a t92/s552/b/2"),
        ("Section 12 applies.", "ambiguous"),
        ("under § 3(b) of the Widget Act and under § 4(a)", "t92/s78c/b t92/s78d/a"),
        ("The Widget Act (the “Act”) is old. Section 4 of the Act says so.", "t92/s78d"),
        ("The Small Things Act (STA) is old. STA § 3(a).", "t92/s78c/a"),
        ("Widget Act § 3(a), 92 U.S.C. § 78c(a)", "t92/s78c/a t92/s78c/a"),
        ("Texas Widget Act § 3", "external"),
        ("Section references are to title 91. Section 20(c) applies.", "t91 t91/s20/c"),
        ("Title 92 Section 701 of the United States Code", "t92/s701"),
        ("sec 552(a)(1) of title 92", "t92/s552/a/1"),
        ("Section 701, 92 USC", "t92/s701"),
        ("Title 92, section 701 of the Pennsylvania Statutes", ""),
        ("92 U.S.C. § 795w-\n4", "t92/s795w–4"),
        ("92 U.S.C.\n\n§ 552(a)\n(1) applies", "t92/s552/a/1"),
        ("92 U.S.C. § 701.2 The court", "t92/s701"),
        ("under 92\n21  U.S.C. § 701", "t92/s701"),
        ("92 U.S.C. §§ 701--702", "t92/s701 t92/s702"),
        ("40 CFR § 60.1. See § 60.2.", "/us/cfr/t40/s60.1 /us/cfr/t40/s60.2"),
        ("Fed. R. Crim. P. 11. Rule 11(c).", "t18a/courtRules/Crim/rule11 t18a/courtRules/Crim/rule11/c"),
    ],
)
def test_targets(invented, text, expected):
    assert list_targets(invented, text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [("widget act 4(a)", "t92/s78d/a"), ("92 552(b)", "t92/s552/b"), ("See 92 U.S.C. § 701 (2018).", "t92/s701")],
)
def test_abbreviated_arguments(invented, text, expected):
    assert resolve_target(invented, text).target_id == f"/us/usc/{expected}"


@pytest.mark.parametrize(
    ("text", "message"),
    [("title 92 part of 701", "only partly understood"), ("92 USC 552(b", "left over"), ("§ 701", "ambiguous")],
)
def test_incomplete_arguments_are_errors(invented, text, message):
    with pytest.raises(UscodeError, match=message):
        resolve_target(invented, text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("claims under § 10(b) of the Exchange Act and under § 20(a)", "t15/s78j/b t15/s78t/a"),
        ("Securities Act § 11", "t15/s77k"),
        ("Bankruptcy Code § 548(a); Lanham Act § 43(a); INA § 212(a)(2)", "t11/s548/a t15/s1125/a t8/s1182/a/2"),
        ("Section 504 of the Rehabilitation Act; RICO § 1962(c)", "t29/s794 t18/s1962/c"),
        ("Section references are to the Internal Revenue Code. Section 199A(c) limits it.", "t26/s199A/c"),
        ("17 U.S.C. § 106; 35 U.S.C. § 271. Section 101 defines it.", "t17/s106 t35/s271 ambiguous"),
        ("18 U.S.C. app. 3 § 4; Classified Information Procedures Act § 6", "t18a/pl/96/456/s4 t18a/pl/96/456/s6"),
        ("section 2 of the Torture Victim Protection Act", "t28/s1350"),
    ],
)
def test_known_answers(code, text, expected):
    assert list_targets(code, text) == expected
