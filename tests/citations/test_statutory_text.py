"""Citations as statutes write them, resolved from 91 U.S.C. 20(c)(2)(A)."""

import pytest

from uscode_platform.citations.typed import cite


@pytest.fixture
def resolve_targets(invented):
    def resolve_text(text):
        citations = cite(invented, text, at="t91/s20/c/2/A")
        return " ".join(
            (citation.target_id or "act").removeprefix("/us/usc/").removeprefix("t91/") for citation in citations
        )

    return resolve_text


ABSOLUTE = [
    ("section 552(b) of title 92", "t92/s552/b"),
    ("section 552 of title 92, United States Code", "t92/s552"),
    ("section 12", "s12"),
    ("section 12(a) of this title", "s12/a"),
    ("paragraph (2) of subsection (b) of section 552 of title 92", "t92/s552/b/2"),
    ("subsection 552(b) of title 92", "t92/s552/b"),
    ("section 61(a) of the Internal Revenue Code of 1986", "t26/s61/a"),
    ("section 22 of the Internal Revenue Code of 1939", "act"),
    ("section 5 of title 92, Appendix", "t92a/s5"),
    ("section 16(2)(B)", "s16/B"),
    ("section 12 of this title 1 or more times", "s12"),
]
RELATIVE = [
    ("subsection (a)(1)", "s20/a/1"),
    ("paragraph (1) of subsection (a)", "s20/a/1"),
    ("paragraph (4)", "s20/c/4"),
    ("subparagraph (B)", "s20/c/2/B"),
    ("clause (ii)", "s20/c/2/A/ii"),
    ("clause (i)", "s20/c/2/A/i"),
    ("subsection (i)", "s20/i"),
    ("paragraph (b)", "s20/b"),
    ("paragraph (3) of this subsection", "s20/c/3"),
    ("paragraph (9)", "s20/c/9"),
    ("clause (2) of the first sentence of section 13", "s13/2"),
    ("except that paragraph (1) applies", "s20/c/1"),
]
LEVELS = [
    ("chapter 5 of title 92", "t92/ch5"),
    ("subchapter II of chapter 5 of title 92", "t92/ch5/schII"),
    ("subchapter I", "ch1/schI"),
    ("part B", "ch1/schII/ptB"),
    ("title 92", "t92"),
    ("chapter 8", "ch8"),
    ("part 145", "act"),
    ("part Z of this subchapter", "ch1/schII/ptZ"),
]
LISTS = [
    ("subsection (d)(2), (4), or (5)", "s20/d/2 s20/d/4 s20/d/5"),
    ("subsections (c)(2)(A)(i) and (ii)", "s20/c/2/A/i s20/c/2/A/ii"),
    ("subsection (c)(2)(A)(i) or (d)", "s20/c/2/A/i s20/d"),
    ("section 552(a)(1), (b), or 701 of title 92", "t92/s552/a/1 t92/s552/b t92/s701"),
    ("paragraphs (1) and (2) of subsections (a) and (c)", "s20/a/1 s20/c/1 s20/a/2 s20/c/2"),
    ("section 552 (relating to records) or 701 (relating to review) of title 92", "t92/s552 t92/s701"),
    ("section 701 or section 702 of title 92", "t92/s701 t92/s702"),
    ("section 12 or section 702 of title 92", "s12 t92/s702"),
    ("section 701 and chapter 5 of title 92", "t92/s701 t92/ch5"),
    ("section 701, if fog is involved, or section 702 of title 92", "t92/s701 t92/s702"),
    ("(1) under paragraph (3), and (2) the keeper", "s20/c/3"),
    ("(i) the sum under section 12(b) or (ii) the fee", "s12/b"),
    ("under section 12, 10 percent", "s12"),
    ("under section 12 and 30 days later", "s12"),
]
RANGES = [
    ("paragraphs (1) through (4)", "s20/c/1 s20/c/2 s20/c/3 s20/c/4"),
    ("subsection (d)(2) through (5)", "s20/d/2 s20/d/4 s20/d/5"),
    ("sections 12 to 16", "s12 s13 s14 s16"),
    ("sections 701 to 705, inclusive, of title 92", "t92/s701 t92/s702"),
    ("clauses (1) through (3) of section 13", "s13/1 s13/2 s13/3"),
    ("sections 12 to 13 and section 701 of title 92", "s12 s13 t92/s701"),
    ("sections 701 to 702 and section 706 of title 92", "t92/s701 t92/s702 t92/s706"),
    ("chapters 1 through 3", "ch1 ch2 ch3"),
    ("chapters 5–9 of title 92", "t92/ch5 t92/ch7 t92/ch9"),
    ("sections 1001 through 1250 of title 92", "t92/s1001 t92/s1250"),
]
ANTECEDENTS = [
    ("section 552 of title 92, save subsection (b) of such section", "t92/s552 t92/s552/b"),
    ("section 552(b) of title 92, save paragraph (2) of that section", "t92/s552/b t92/s552/b/2"),
    ("section 552 of title 92 applies, and so does section 701 of such title", "t92/s552 t92/s701"),
    ("section 552 of title 92 applies, and such section 552(a) governs", "t92/s552 t92/s552/a"),
    ("subsection (a)(2) applies, as to that paragraph (2)", "s20/a/2 s20/a/2"),
    ("section 12(b) (other than paragraph (3) thereof) or section 13", "s12/b s12/b/3 s13"),
    ("section 12(b) (other than paragraph (3))", "s12/b s12/b/3"),
    ("chapter 7 (except sections 701 and 706) of title 92", "t92/ch7 t92/s701 t92/s706"),
    ("subsection (b) of such section", ""),
]
ACTS = [
    ("section 3(a) of the Widget Act (92 U.S.C. 78c(a))", "t92/s78c/a"),
    ("sections 3 and 4 of the Widget Act, as amended [92 U.S.C. 78c, 78d]", "t92/s78c t92/s78d"),
    ("section 3 or section 4 of the Widget Act (92 U.S.C. 78c, 78d)", "t92/s78c t92/s78d"),
    ("section 3 of the Widget Act (92 U.S.C. 78c), save subsection (b) of such section", "t92/s78c t92/s78c/b"),
    ("section 4(a) of the Widget Act", "t92/s78d/a"),
    ("section 4 of the Small Things Act", "t92/s78d"),
    ("title II of the Widget Act", "t92/s552"),
    ("section 3 of the Widget Act applies, as does section 4 of such Act", "t92/s78c t92/s78d"),
    ("section 12 of the Widget Act", "act"),
    ("section 12 of the Gadget Amendments and Renewal Act of 1986", "act"),
    ("section 12 or section 13 of the Gadget Act", "act act"),
    ("section 12 of the Act of June 5, 1920", "act"),
    ("section 12 of this Act", "act"),
    ("the Widget Act", "act"),
]
EXTERNAL = [
    ("section 12 of Public Law 888–148", "/us/pl/888/148"),
    ("the Gadget Act (Public Law 888–1; 824 Stat. 119; 92 U.S.C. 701 note)", "/us/pl/888/1 /us/stat/824/119 t92/s701"),
    ("Pub. L. 888–1, title I, § 12(a), 804 Stat. 1388–353", "/us/pl/888/1 /us/stat/804/1388-353"),
    ("Public Law 171, Eighty-first Congress", "/us/pl/81/171"),
    ("812 Stat. 503–505", "/us/stat/812/503"),
    ("40 CFR 960.1 and 960.2", "/us/cfr/t40/s960.1 /us/cfr/t40/s960.2"),
    ("part 961 of title 40, Code of Federal Regulations", "/us/cfr/t40/pt961"),
    ("Executive Order No. 92,898 (159 Fed. Reg. 7,629)", "/us/eo/92898 /us/fr/159/7629"),
]
SENTENCE_FINAL = [
    ("section 552 of title 92", "t92/s552"),
    ("section 552(b)(3) of title 92, United States Code", "t92/s552/b/3"),
    ("sections 701 through 702 of title 92", "t92/s701 t92/s702"),
    ("section 701 or section 702 of title 92", "t92/s701 t92/s702"),
    ("section 12 of this title", "s12"),
    ("section 12", "s12"),
    ("paragraph (4)", "s20/c/4"),
    ("chapter 5 of title 92", "t92/ch5"),
    ("chapter 2", "ch2"),
    ("subchapter II", "ch1/schII"),
    ("title 92", "t92"),
    ("92 U.S.C. 552", "t92/s552"),
    ("92 U.S.C. 552a", "t92/s552a"),
    ("92 U.S.C. 795w–4", "t92/s795w–4"),
    ("section 4 of the Widget Act", "t92/s78d"),
    ("40 CFR 960.1", "/us/cfr/t40/s960.1"),
    ("Public Law 888–148", "/us/pl/888/148"),
]
NOT_CITATIONS = [
    "this section and such chapter",
    "a subsection (d) hospital",
    "gain from section 1245 property",
    "the north half of section 12, township 4 south",
    "goods of chapter 2 of the HTS",
    "article I, section 12, clause 3 of the Constitution",
    "section 12 of the Compact",
    "for the purposes of this paragraph (1) a lamp is lit",
]


@pytest.mark.parametrize(
    ("text", "expected"), [*ABSOLUTE, *RELATIVE, *LEVELS, *LISTS, *RANGES, *ANTECEDENTS, *ACTS, *EXTERNAL]
)
def test_targets(resolve_targets, text, expected):
    assert resolve_targets(text) == expected


@pytest.mark.parametrize("ending", [".", ". The lamp is lit.", ". 10 lamps are lit.", ".”", ".)", ".\nA lamp is lit."])
@pytest.mark.parametrize(("text", "expected"), SENTENCE_FINAL)
def test_sentence_final_citations(invented, text, expected, ending):
    citations = cite(invented, f"Keepers obey {text}{ending}", at="t91/s20/c/2/A")
    target_ids = [citation.target_id.removeprefix("/us/usc/").removeprefix("t91/") for citation in citations]
    assert target_ids == expected.split()
    assert citations[-1].span_end == len(f"Keepers obey {text}")


@pytest.mark.parametrize("text", NOT_CITATIONS)
def test_false_positives_are_rejected(resolve_targets, text):
    assert resolve_targets(text) == ""
