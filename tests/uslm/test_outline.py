"""Reassembling provisions in reading order."""

from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.uslm.documents import FOOTNOTE, MARKER, create_provision, read_section
from uscode_platform.uslm import outline


def create_paragraph(num, text):
    return create_provision("paragraph", num, f"<content> {text}</content>")


def get_lines(provisions):
    return list(outline.iterate_lines(outline.Provision(**row) for row in provisions.iter_rows(named=True)))


INTERRUPTED = create_provision(
    "subsection",
    "a",
    f"<heading>Keepers</heading><chapeau>Whoever—</chapeau>"
    f"{create_paragraph(1, 'trims,')}{create_paragraph(2, 'fills,')}"
    f"<continuation>is paid, unless—</continuation>{create_paragraph(3, 'absent,')}"
    "<continuation>or ill.</continuation>",
)


@pytest.mark.parametrize(
    ("body", "text", "offsets", "lines"),
    [
        ("", "", [], []),
        ("<content><p>One.</p><p>Two.</p></content>", "One.\nTwo.", [], [(0, "One.\nTwo.")]),
        (create_paragraph(1, "Oil.") + create_paragraph(2, ""), "", [0, 0], [(1, "(1) Oil."), (1, "(2)")]),
        (f"<chapeau>Buy—</chapeau>{create_paragraph(1, 'oil.')}", "Buy—", [4], [(0, "Buy—"), (1, "(1) oil.")]),
        (
            f"{create_paragraph(1, 'Oil')}<continuation>burns.</continuation>",
            "burns.",
            [0],
            [(1, "(1) Oil"), (0, "burns.")],
        ),
        (
            f"<chapeau>Buy—</chapeau>{create_paragraph(1, 'oil,')}and{create_paragraph(2, 'wicks.')}",
            "Buy—\nand",
            [4, 8],
            [(0, "Buy—"), (1, "(1) oil,"), (0, "and"), (1, "(2) wicks.")],
        ),
        (
            INTERRUPTED,
            "",
            [0, 8, 8, 25],
            [
                (1, "(a) Keepers"),
                (1, "Whoever—"),
                (2, "(1) trims,"),
                (2, "(2) fills,"),
                (1, "is paid, unless—"),
                (2, "(3) absent,"),
                (1, "or ill."),
            ],
        ),
    ],
)
def test_children_keep_their_offsets_in_the_parent(body, text, offsets, lines):
    rows = read_section(body)
    assert rows.provisions["text"][0] == text
    assert rows.provisions["parent_offset"].to_list() == [None, *offsets]
    assert get_lines(rows.provisions) == lines
    assert rows.sections["text"].item() == "\n".join(line for _, line in lines)


def test_a_provision_can_be_read_without_its_section():
    provisions = read_section(f"<chapeau>Not this.</chapeau>{INTERRUPTED}").provisions
    assert get_lines(provisions[1:]) == get_lines(provisions)[1:]


# Each way to write a word, and the white space that may follow it.
WORDS = st.tuples(
    st.sampled_from(
        [
            "w{}",
            "w\xad{}",
            "<i>w</i>{}",
            "<p>w{}</p>",
            '<ref href="/linked">w{}</ref>',
            f"w{{}}\u202f{MARKER}{FOOTNOTE}",
            "w{}\u202f<sup>1</sup>",
            "<table><tr><td/><td>w{}</td></tr></table>",
        ]
    ),
    st.sampled_from([" ", "\n  ", "\u202f", "\xa0", "\u2001"]),
)
BLOCKS = st.tuples(st.sampled_from(["chapeau", "content", "continuation"]), st.lists(WORDS, max_size=3))
# A provision is (has_heading, parts), where parts are blocks and child provisions in any order.
TREES = st.recursive(
    st.tuples(st.booleans(), st.lists(BLOCKS, max_size=2)),
    lambda children: st.tuples(st.booleans(), st.lists(BLOCKS | children, max_size=5)),
    max_leaves=12,
)


def create_tree_xml(parts, depth, numbers, expected):
    """Return the XML of a provision's `parts`. Each word is unique, and is appended to `expected` with its depth."""
    xml = ""
    for head, body in parts:
        if isinstance(head, str):
            xml += f"<{head}>"
            for template, space in body:
                number = next(numbers)
                expected.append((depth, f"w{number}"))
                xml += template.format(number) + space
            xml += f"</{head}>"
        else:
            number = next(numbers)
            expected.extend((depth + 1, word) for word in [f"({number})", *[f"h{number}"] * head])
            heading = f"<heading>h{number}</heading>" * head
            xml += create_provision("level", number, heading + create_tree_xml(body, depth + 1, numbers, expected))
    return xml


@settings(max_examples=200)
@given(st.lists(BLOCKS | TREES, max_size=5))
def test_any_tree_is_reassembled_completely_and_in_order(parts):
    expected = []
    xml = create_tree_xml(parts, 0, count(), expected)
    rows = read_section(xml)

    assert [(depth, word) for depth, line in get_lines(rows.provisions) for word in line.split()] == expected
    assert rows.sections["text"].item().split() == [word for _, word in expected]
    assert sorted(" ".join(rows.provisions["text"]).split()) == sorted(word for _, word in expected if word[0] == "w")
    assert rows.notes.height == xml.count(FOOTNOTE)

    texts = dict(rows.provisions.select("provision_id", "text").rows())
    anchor_texts = [texts[source][start:end] for source, _, start, end, _ in rows.links.rows()]
    assert len(anchor_texts) == xml.count("/linked")
    assert all(f'"/linked">{word}</ref>' in xml for word in anchor_texts)
