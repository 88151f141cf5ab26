"""`uscode cite` and `uscode evaluate citations`."""

import json


def test_standard_input_is_the_default(run_on_sample):
    [citation] = json.loads(run_on_sample("cite", "--json", stdin="See 91 USC 302.").stdout)
    assert citation.items() >= {"text": "91 USC 302", "target_id": "/us/usc/t91/s302", "status": "repealed"}.items()


def test_relative_citations_are_resolved_from_at(run_on_sample, tmp_path):
    draft = tmp_path / "draft.txt"
    draft.write_text("Subject to paragraph (2) and section 101 et seq.", encoding="utf-8-sig")
    output = run_on_sample("cite", draft, "--at", "91 USC 103(b)").stdout
    assert "91 U.S.C. § 103(b)(2)" in output
    assert "91 U.S.C. § 101 et seq." in output


def test_an_undecodable_or_oversized_file_is_an_error(run_on_sample, tmp_path):
    path = tmp_path / "brief"
    path.write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\0\0")
    assert "is not a PDF, DOCX" in run_on_sample("cite", path, fails=True).stderr
    with path.open("wb") as file:
        file.truncate(50_000_001)
    assert "over 50 MB" in run_on_sample("cite", path, fails=True).stderr


def test_evaluation_requires_the_labelled_release(run_on_sample):
    assert "119-100" in run_on_sample("evaluate", "citations", fails=True).stderr


def test_strict_fails_only_on_a_problem(run_on_sample):
    assert "no problems" in run_on_sample("cite", "--strict", stdin="91 USC 101").stdout
    output = run_on_sample("cite", "--strict", stdin="91 USC 101 and 91 USC 302", fails=True).stdout
    assert output.index("line 1: broken: 91 U.S.C. § 302") < output.index("91 U.S.C. § 101")


def test_document_evaluation_requires_the_labelled_opinions(run_on_sample, tmp_path):
    assert "has no 07-588.pdf" in run_on_sample("evaluate", "documents", tmp_path, fails=True).stderr
