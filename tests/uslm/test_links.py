"""A link's span selects its anchor text."""

import pytest

from tests.uslm.documents import FOOTNOTE, MARKER, SECTION, USLM_1, USLM_2, create_provision, create_table, read_section

HREF = "/us/usc/t92/s5"


def create_ref(anchor_text="section 5"):
    return f'<ref href="{HREF}">{anchor_text}</ref>'


@pytest.mark.parametrize(
    ("markup", "spans"),
    [
        (f"under {create_ref()}.", [(6, "section 5")]),
        (f'under <a href="{HREF}">section 5</a>.', [(6, "section 5")]),
        (f"\n  un\xadder \u202f{create_ref()}", [(6, "section 5")]),
        ("under" + create_ref(" sec\xadtion\n 5 ") + "only", [(6, "section 5")]),
        (f"under {create_ref('section 5<i>l</i>')}", [(6, "section 5l")]),
        (f"oil\u202f{MARKER}{FOOTNOTE}, {create_ref()}", [(5, "section 5")]),
        (f"under {create_ref(f'section 5{MARKER}{FOOTNOTE} of title 92')}", [(6, "section 5 of title 92")]),
        (f"{create_ref()} or {create_ref()}", [(0, "section 5"), (13, "section 5")]),
        (f"<p>One.</p><p>{create_ref()}</p>", [(5, "section 5")]),
        (create_table(f"<td>Oil</td><td><p>{create_ref()}</p></td>"), [(4, "section 5")]),
        (f"under {create_ref('part of ' + create_ref())}", [(6, "part of section 5")]),
        (f"under {create_ref(' ')}<ref>section 5</ref>", []),
    ],
)
@pytest.mark.parametrize("namespace", [USLM_1, USLM_2])
def test_spans_in_statutory_text(markup, spans, namespace):
    rows = read_section(f"<content>{markup}</content>", namespace=namespace)
    text = rows.provisions["text"].item()
    assert [(start, text[start:end]) for start, end in rows.links.select("span_start", "span_end").rows()] == spans


def test_a_span_is_relative_to_its_provisions_own_text():
    child = create_provision("paragraph", "1", f"<content>is under {create_ref()},</content>", "1")
    rows = read_section(f"<chapeau>Whoever—</chapeau>{child}<continuation>pays under {create_ref()}.</continuation>")
    assert sorted(rows.links.select("source_id", "span_start", "span_end").rows()) == [
        (SECTION, 20, 29),
        (f"{SECTION}/1", 9, 18),
    ]


def test_each_context_has_its_own_text():
    rows = read_section(
        f"""<content>Under {create_ref("text")}.</content>
        <sourceCredit>(Added {create_ref("source_credit")}.)</sourceCredit>
        <notes><note><heading>Amendments</heading><p>First.</p><p>See {create_ref("note")}.</p></note></notes>""",
        heading=f"Repealed. {create_ref('heading')}",
    )
    texts = {
        (SECTION, "text"): rows.provisions["text"].item(),
        (SECTION, "heading"): rows.provisions["heading"].item(),
        (SECTION, "source_credit"): rows.sections["source_credit"].item(),
        (f"{SECTION}#note1", "note"): rows.notes["text"].item(),
    }
    actual = {
        (source, context): (texts[source, context][start:end], href)
        for source, context, start, end, href in rows.links.rows()
    }
    assert actual == {(source, context): (context, HREF) for source, context in texts}
