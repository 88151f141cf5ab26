"""`uscode impact`."""

import json


def test_json_lists_the_dependents(run_on_sample):
    dependents = json.loads(run_on_sample("impact", "91", "USC", "103", "--json").stdout)
    assert ("/us/usc/t91/s101/2", ["keeper"]) in [(row["source_id"], row["defines"]) for row in dependents]


def test_text_groups_citing_sentences_by_section(run_on_sample):
    output = " ".join(run_on_sample("impact", "t91/s103", "--depth", 2).stdout.split())
    assert output.startswith("In statutory text, at depth 1 91 U.S.C. § ")
    assert "(2) cites 91 U.S.C. § 103" in output
    assert "Feeds the definition of “keeper”" in output
    assert "uses the term “keeper”, defined in 91 U.S.C. § 101(2)" in output
    assert "/us/usc" not in output
