"""`uscode show`."""

import json

import pytest

from uscode_platform import Client
from uscode_platform.query.serialization import serialize_json


def test_json_is_the_result_of_get_provision(run_on_sample, sample_home):
    expected = Client(sample_home).get_provision("91 USC 103(b)", include_notes=True)
    output = run_on_sample("show", "91", "usc", "103(b)", "--notes", "--json").stdout
    assert json.loads(output) == json.loads(serialize_json(expected))


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["/us/usc/t91/ch1"], "§ 101."),
        (["91 USC 103(b)"], "\n  (1)"),
        (["91 USC 302"], "(repealed)"),
        (["91 USC 104", "--notes"], "[footnote]"),
        (["91 USC 103"], "2026-03-09  Amended by Pub. L. 900–2, § 3\n      Subsec. (d)."),
        (["Pub. L. 900-2"], "Sections repealed (1)\n  91 U.S.C. § 302"),
        (["Pub. L. 884-77 § 6"], "“(a) The Lighthouse Board shall study"),
    ],
)
def test_text_output(run_on_sample, arguments, expected):
    assert expected in run_on_sample("show", *arguments).stdout


def test_an_earlier_release(run_on_sample):
    assert "(repealed)" not in run_on_sample("show", "91 USC 302", "--release", "900-1").stdout


def test_a_duplicate_number_is_reported(run_on_sample):
    assert "/us/usc/t91/s221#2" in run_on_sample("show", "91 USC 221").stderr
