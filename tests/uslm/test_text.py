"""Converting marked-up text to plain text, without editorial material."""

import pytest

from tests.uslm.documents import FOOTNOTE, MARKER, USLM_1, USLM_2, create_table, read_section


def read_text(markup):
    return read_section(f"<content>{markup}</content>").provisions["text"].item()


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("", ""),
        ("\n  a  red\n\tlight ", "a red light"),
        ("§\u202f5 of\xa0title\u200191", "§ 5 of title 91"),
        ("light\xadhouse", "lighthouse"),
        ("section 203a–1 and “x”—", "section 203a–1 and “x”—"),
        ("oil &amp; wicks &lt; 5", "oil & wicks < 5"),
        ("light<!-- page 4 -->house<?page 5?>s", "lighthouses"),
        ('<inline class="small-caps">L</inline>ight<i>house</i>s', "Lighthouses"),
        ('on <date date="1968-06-03">June 3, 1968</date>, and', "on June 3, 1968, and"),
        ("<p>One.</p><p>Two.</p>", "One.\nTwo."),
        ("\n<p> One. </p>\n<p/>\n<p>\u2001</p><p>Two.</p>\n", "One.\nTwo."),
        ("Lead:<p>One.</p>Rest.", "Lead:\nOne.\nRest."),
        ("One<br/>Two", "One\nTwo"),
        ('the form<img src="form.png"/>below', "the form [image] below"),
        ("the words <quotedContent>“keep off”</quotedContent>.", "the words “keep off”."),
    ],
)
def test_spacing_and_lines(markup, text):
    assert read_text(markup) == text


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        (f"the keeper\u202f{MARKER}{FOOTNOTE} shall", "the keeper shall"),
        (f"the keeper\u202f{MARKER}{FOOTNOTE}, who", "the keeper, who"),
        (f"the keeper,{MARKER}{FOOTNOTE} who", "the keeper, who"),
        (f"the keeper{MARKER}{FOOTNOTE}shall", "the keeper shall"),
        (f"(see section 5\u202f{MARKER}{FOOTNOTE})", "(see section 5)"),
        (f"the keeper\u202f{MARKER} shall{FOOTNOTE} trim", "the keeper shall trim"),
        (f"a lamp\u202f{MARKER}{FOOTNOTE} and a wick\u202f<sup>1</sup> each", "a lamp and a wick each"),
        (f"a lamp\u202f{MARKER}{FOOTNOTE} and a wick\u202f<sup>1</sup>.", "a lamp and a wick."),
        (f"a lamp\u202f{MARKER}{FOOTNOTE} in section 5<sup>1</sup> only", "a lamp in section 5 only"),
        (f"a lamp\u202f{MARKER}{FOOTNOTE} in clause (i)<sup>1</sup> only", "a lamp in clause (i) only"),
        (f"a lamp\u202f{MARKER}{FOOTNOTE} or wick,<sup>1, 2</sup> and", "a lamp or wick, and"),
    ],
)
def test_footnotes_are_removed_from_the_sentence(markup, text):
    rows = read_section(f"<content>{markup}</content>")
    assert rows.provisions["text"].item() == text
    assert rows.notes.select("topic", "heading", "text").rows() == [("footnote", "1", "So in original.")]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("4 m<sup>2</sup> of glass", "4 m² of glass"),
        ("10<sup>6</sup> candles", "10⁶ candles"),
        ("10<sup>−4</sup> grams", "10⁻⁴ grams"),
        ("(1 + r)<sup>2</sup>", "(1 + r)²"),
        ("(1 + r)<sup>n</sup>", "(1 + r)^(n)"),
        ("pay of <sup>1</sup>⁄<sub>12</sub>", "pay of ¹⁄₁₂"),
        ("1<sup>7</sup>⁄<sub>10</sub> miles", "1⁷⁄₁₀ miles"),
        ("CO<sub>2</sub>", "CO₂"),
        (f"oil\u202f{MARKER}{FOOTNOTE} of <sup>1</sup>⁄<sub>2</sub> pint", "oil of ¹⁄₂ pint"),
    ],
)
def test_exponents_and_fractions_keep_their_value(markup, text):
    assert read_text(markup) == text


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        (
            "Ranges:" + create_table("<th>Order</th><th>Miles</th>", "<td>First</td><td>20</td>") + "and no more.",
            "Ranges:\nOrder\tMiles\nFirst\t20\nand no more.",
        ),
        (create_table("<td><p>First</p><p>order</p></td>\n<td><p> 20 </p></td>"), "First order\t20"),
        (create_table("<td>First</td><td/><td>20</td>"), "First\t\t20"),
        (create_table("<td/><td>20</td>"), "\t20"),
        (create_table('<td colspan="2">Total</td><td>20</td>'), "Total\t\t20"),
        (create_table(f"<td>First</td><td>{create_table('<td>20</td><td>14</td>')}</td>"), "First\t20 14"),
    ],
)
def test_a_table_has_a_line_for_a_row_and_tabs_between_cells(markup, text):
    assert read_text(markup) == text


@pytest.mark.parametrize(
    ("namespace", "footnote"),
    [
        (USLM_1, FOOTNOTE),
        (USLM_2, '<footnote id="fn1"><num><sup>1</sup></num>\u202fSo in original.</footnote>'),
    ],
)
def test_both_versions_of_uslm_give_the_same_rows(namespace, footnote):
    rows = read_section(f"<content>The keeper\u202f{MARKER}{footnote} shall stay.</content>", namespace=namespace)
    assert rows.sections.select("section_id", "heading", "text").rows() == [
        ("/us/usc/t91/s1", "Lights", "The keeper shall stay.")
    ]
    assert rows.notes.select("topic", "heading", "text").rows() == [("footnote", "1", "So in original.")]
