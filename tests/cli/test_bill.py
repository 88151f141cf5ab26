"""`uscode bill`."""

import json

import docx

from tests.building import SAMPLE

BILL = SAMPLE / "bill.txt"


def test_json_has_the_documented_fields(run_on_sample):
    result = json.loads(run_on_sample("bill", BILL, "--json").stdout)
    assert {"location", "text", "operation", "target_id", "status", "reason"} <= result["instructions"][0].keys()
    assert {"section_id", "change", "complete", "heading", "text"} <= result["sections"][0].keys()
    assert {"source_id", "target_id", "new_target_id", "instruction"} <= result["conforming_amendments"][0].keys()


def test_text_has_the_print_and_what_the_bill_breaks(run_on_sample):
    output = " ".join(run_on_sample("bill", "-", stdin=BILL.read_text(encoding="utf-8")).stdout.split())
    assert "has served [-2 years-]{+18 months+} aboard a vessel; and ⟨Sec. 2(a)⟩" in output
    assert "by striking “section 104(a)” and inserting “section 104(b)”" in output
    assert "cites “section 102(e)”" in output
    assert "“keeper” is reworded" in output


def test_output_takes_its_format_from_the_extension(run_on_sample, tmp_path):
    run_on_sample("bill", BILL, "--output", tmp_path / "print.docx")
    assert docx.Document(tmp_path / "print.docx").element.body.xpath("//w:ins")
    assert "needs --format" in run_on_sample("bill", BILL, "--output", tmp_path / "print.pdf", fails=True).stderr
