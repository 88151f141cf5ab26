"""Notes, footnotes and source credits are separated from statutory text."""

import pytest

from tests.uslm.documents import FOOTNOTE, MARKER, SECTION, TITLE, USLM_2, create_provision, read_levels, read_section


def test_notes_and_the_source_credit_are_not_text():
    rows = read_section("""<content>Lights shall burn.</content>
        <sourceCredit>(Pub. L. 870–41, §\u202f1.)</sourceCredit>
        <notes type="uscNote">
          <note role="crossHeading" topic="editorialNotes"><heading><b>Editorial Notes</b></heading></note>
          <note topic="amendments"><heading>Amendments</heading><p>1994—Added “shall”.</p><p>1977—Enacted.</p></note>
          <note topic="removalDescription"><p>Related to oil.</p></note>
        </notes>""")
    assert rows.sections.select("text", "source_credit").rows() == [("Lights shall burn.", "(Pub. L. 870–41, § 1.)")]
    assert rows.notes.select("note_id", "owner_id", "topic", "heading", "text").rows() == [
        (f"{SECTION}#note1", SECTION, "amendments", "Amendments", "1994—Added “shall”.\n1977—Enacted."),
        (f"{SECTION}#note2", SECTION, "removalDescription", "", "Related to oil."),
    ]


def test_a_section_quoted_in_a_note_is_part_of_the_note():
    rows = read_section(f"""<notes><note><p>It provided that:<quotedContent>
        <section identifier="{TITLE}/s6"><num value="6">“SEC. 6.</num><heading>STUDY.</heading>
        {create_provision("subsection", "a", "<content>Study the lights.”</content>", "a")}</section>
        </quotedContent></p></note></notes>""")
    assert rows.provisions.select("provision_id", "text").rows() == [(SECTION, "")]
    assert rows.notes["text"].item() == "It provided that:\n“SEC. 6. STUDY.\n(a) Study the lights.”"


@pytest.mark.parametrize(
    ("body", "heading", "owner"),
    [
        (f"<content>Oil{MARKER}{FOOTNOTE}</content>", "Lights", SECTION),
        ("<content>Oil</content>", f"Lights\u202f{MARKER}{FOOTNOTE}", SECTION),
        (f"<content>Oil</content><sourceCredit>(Added{MARKER}{FOOTNOTE})</sourceCredit>", "Lights", SECTION),
        (f"<content>Oil</content><notes><note><p>Added{MARKER}{FOOTNOTE}</p></note></notes>", "Lights", SECTION),
        (f"<paragraph><content>Oil{MARKER}{FOOTNOTE}</content></paragraph>", "Lights", f"{SECTION}/1"),
    ],
)
def test_a_footnote_belongs_to_the_provision_that_contains_it(body, heading, owner):
    rows = read_section(body, heading)
    footnotes = rows.notes.filter(topic="footnote")
    assert footnotes.select("owner_id", "section_id", "text").rows() == [(owner, SECTION, "So in original.")]
    assert rows.sections.select("heading", "text").rows() == [("Lights", "Oil")]
    assert rows.sections["source_credit"].item() in ("", "(Added)")


def test_the_release_label_is_not_a_note():
    rows = read_levels("""<note topic="enacting"><p>Enacted in 1968.</p></note>
        <note topic="miscellaneous"><p>Current\u2000through\u2000900-1</p></note>""")
    assert rows.notes.select("owner_id", "section_id", "text").rows() == [(TITLE, None, "Enacted in 1968.")]


@pytest.mark.parametrize("tag", ["editorialNote", "statutoryNote", "sidenote", "page"])
@pytest.mark.parametrize(
    "template",
    [
        "<content>Lights shall{} burn.</content>",
        "{}<content>Lights shall burn.</content>",
        "<content>Lights shall burn.</content><notes>{}</notes>",
        "<content><table><tr>{}<td>Lights shall burn.</td></tr></table></content>",
    ],
)
def test_uslm_2_annotations_are_not_statutory_text(tag, template):
    rows = read_section(template.format(f"<{tag}>Annotation.</{tag}>"), namespace=USLM_2)
    assert rows.sections["text"].item() == "Lights shall burn."
    assert rows.notes["text"].to_list() == ([] if tag == "page" else ["Annotation."])


@pytest.mark.parametrize("tag", ["editorialNote", "statutoryNote", "sidenote", "page"])
def test_uslm_2_annotations_are_not_levels(tag):
    rows = read_levels(f'<{tag}><section><num value="6"/><content>Quoted.</content></section></{tag}>', USLM_2)
    assert rows.levels.select("level_id", "text").rows() == [(TITLE, "")]
    assert rows.sections.is_empty()


def test_a_page_break_or_sidenote_does_not_interrupt_a_note():
    body = "<statutoryNote><p>Light<page>12</page>houses<sidenote>Deadline.</sidenote> close.</p></statutoryNote>"
    assert read_section(body, namespace=USLM_2).notes["text"].to_list() == ["Lighthouses close.", "Deadline."]
