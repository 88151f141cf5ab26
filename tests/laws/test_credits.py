"""Parsing source credits and stubs."""

import random
from datetime import date

import pytest

from uscode_platform.laws import tables
from uscode_platform.laws.credits import parse_credit
from uscode_platform.laws.grammar import format_date, format_law_citation, parse_pinpoints
from uscode_platform.laws.release_dates import compute_release_date

PAGE = "May 2, 1977, 849 Stat. 60"


@pytest.mark.parametrize(
    ("credit", "expected"),
    [
        (f"(Pub. L. 875–14, § 3, {PAGE}.)", ["pl/875/14 3 enacted"]),
        (f"(Added Pub. L. 875–14, {PAGE}, § 110.)", ["pl/875/14 None enacted"]),
        (f"(Added and amended Pub. L. 875–14, § 3, {PAGE}.)", ["pl/875/14 3 enacted", "pl/875/14 3 amended"]),
        (
            "(June 1, 1934, ch. 65, § 2, 48 Stat. 1; Aug. 28, 1958, Pub. L. 85–7, § 21, 72 Stat. 9.)",
            ["act/1934-06-01/ch65 2 enacted", "pl/85/7 21 amended"],
        ),
        (
            f"(June 1, 1934, ch. 65, title I, § 32, formerly § 31, as added Pub. L. 875–14, § 4(a), {PAGE}; "
            f"renumbered § 32 and amended Pub. L. 876–2, § 5, {PAGE}; Pub. L. 877–3, §§ 6(a), 7, {PAGE}.)",
            [
                "act/1934-06-01/ch65 32 enacted (parent)",
                "pl/875/14 4 enacted",
                "pl/876/2 5 renumbered",
                "pl/876/2 5 amended",
                "pl/877/3 6 amended",
                "pl/877/3 7 amended",
            ],
        ),
        ("(R.S. § 4079; Mar. 3, 1901, No. 12, 31 Stat. 4.)", ["rs 4079 enacted", "act/1901-03-03/no12 None amended"]),
        ("(As amended Apr. 2, 2024, eff. Dec. 1, 2024.)", []),
        ("(Feb. 30, 1934, ch. 65, 48 Stat. 1.)", []),
        ("", []),
    ],
)
def test_parse_credit(credit, expected):
    actions = [
        f"{action.law_id.removeprefix('/us/')} {action.law_section} {action.action}{' (parent)' * action.is_parent_act}"
        for action in parse_credit(credit)
    ]
    assert actions == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (", §§ 4(b)(1), (2)(E), 5(a), ", [("4", "4(b)(1), (2)(E)"), ("5", "5(a)")]),
        (", § 3(d), title VII, § 704, ", [("3", "3(d)"), ("704", "704")]),
        (", § 1(a)(5) [title I, §§ 110, 115], ", [("1", "1(a)(5) [title I, §§ 110, 115]")]),
        (", §§ 4–6, ", [("4", "4–6"), ("5", "4–6"), ("6", "4–6")]),
        (", § 1860D–1, ", [("1860D–1", "1860D–1")]),
        (", div. A, title II, ", [(None, "div. A, title II")]),
    ],
)
def test_parse_pinpoints(text, expected):
    assert list(parse_pinpoints(text)) == expected


def test_formatted_citations_parse_back():
    generator = random.Random(17)
    for _ in range(200):
        days = [date.fromordinal(generator.randrange(660_000, 740_000)) for _ in range(generator.randint(1, 6))]
        laws = [
            (f"/us/pl/{generator.randint(85, 999)}/{index + 1}", f"{index + 2}(a)", day)
            for index, day in enumerate(days)
        ]
        credit = "; ".join(
            f"{format_law_citation(law_id, pinpoint)}, {format_date(day)}, 9 Stat. 1" for law_id, pinpoint, day in laws
        )
        assert [(action.law_id, action.pinpoint, action.enacted_on) for action in parse_credit(f"({credit}.)")] == laws


@pytest.mark.parametrize(
    ("release", "expected"),
    [("900-3", date(2026, 3, 3)), ("900-2", date(2026, 2, 2)), ("900-3not3u1", date(2026, 2, 2)), ("80-1", None)],
)
def test_a_release_is_dated_by_the_newest_law_that_it_incorporates(release, expected):
    laws = [(f"/us/pl/900/{number}", date(2026, number, number), None) for number in (1, 2, 3, 4)]
    misprinted = ("/us/pl/899/9", date(2925, 1, 1), None)
    assert compute_release_date(tables.LAWS.create_frame([*laws, misprinted]).lazy(), release) == expected
