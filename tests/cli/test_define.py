"""`uscode define`."""

import json


def test_the_governing_definition_is_printed_with_the_borrowed_text(run_on_sample):
    [definition] = json.loads(run_on_sample("define", "State", "--at", "91 USC 102", "--json").stdout)
    output = run_on_sample("define", "State", "--at", "91 USC 102").stdout
    assert "“State” in 91 U.S.C. § 101(5) (governs)" in output
    assert definition["borrowed"][0]["text"].split("\n")[0] in output


def test_a_term_that_is_out_of_scope_gets_a_hint(run_on_sample):
    assert "Without --at, it has 2" in run_on_sample("define", "keeper", "--at", "93 USC 1").stdout


def test_without_a_term_the_terms_of_the_provision_are_listed(run_on_sample):
    terms = json.loads(run_on_sample("define", "--at", "91 USC 102", "--json").stdout)
    assert any(term["term"] == "Secretary" and term["use_count"] for term in terms)
    assert "91 U.S.C. § 101(4)" in run_on_sample("define", "--at", "91 USC 102").stdout


def test_an_unknown_term_gets_suggestions(run_on_sample):
    assert "Similar terms: “keeper”" in run_on_sample("define", "keepr").stdout
