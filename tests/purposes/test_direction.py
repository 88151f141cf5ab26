"""The direction of exceptions, fixed wordings, and the choice of citations in notes."""

import polars as pl
import pytest

from tests.purposes.passage_factory import build_passages
from uscode_platform.citations.parsing.scanner import find_mentions
from uscode_platform.purposes.conventions import get_conventional_purpose
from uscode_platform.purposes.direction import get_direction
from uscode_platform.purposes.note_citations import select_note_citations


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["Notwithstanding section 5, lamps may be dimmed."], "overrides"),
        (["Except as provided in section 5, lamps shall be lit."], "yields"),
        (["Notwithstanding section 5 and except as provided in section 6, lamps burn."], "overrides yields"),
        (["Except as provided in section 5, section 6 shall not apply to buoys."], "yields overrides"),
        (["Except as provided in section 5, no fee shall be imposed under section 6."], "yields overrides"),
        (["Section 5 shall not apply to a lamp described in section 6."], "overrides yields"),
        (["A lamp (other than a lamp described in section 5) shall not be dimmed."], "yields"),
        (["Nothing in section 5 limits the keeper."], "overrides"),
        (["Nothing in this section shall be construed to waive section 5."], "yields"),
        (["The keeper may waive the requirement described in section 5."], "overrides"),
        (["A buoy (other than a bell) is not subject to section 5."], "overrides"),
        (["This section does not apply to—", "a lamp that is exempt under section 5."], "yields"),
        (["The keeper is exempt from—", "section 5."], "overrides"),
    ],
)
def test_directions(texts, expected):
    assert " ".join(map(get_direction, build_passages(*texts))) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Logs are exempt from disclosure under section 552(b)(3) of title 92.", "exception"),
        ("A log that is exempt from public disclosure pursuant to section 552 of title 92 is sealed.", "exception"),
        ("Any lamp other than a lamp described in section 5 shall be lit.", "exception"),
        ("This Act [amending section 5 of title 91] takes effect at dusk.", "amendment"),
        ("This Act [amending this section] applies under section 5 of title 91.", None),
    ],
)
def test_fixed_wordings(text, expected):
    assert [get_conventional_purpose(passage) for passage in build_passages(text)] == [expected]


def test_only_the_quoted_law_of_a_note_is_selected():
    text = (
        "Pub. L. 888–1, § 2, provided that: “Lamps obey section 5 of title 91.\n"
        "“(b) So do bells under section 6 of title 91 [set out as a note under section 7 of title 91].”\n"
        "[For buoys, see section 8 of title 91.]"
    )
    rows = [("note", "n", mention.phrase_start, mention.section) for mention in find_mentions(text)]
    citations = pl.DataFrame(rows, ["context", "source_id", "phrase_start", "section"], orient="row")
    selected = select_note_citations(citations, pl.DataFrame({"note_id": ["n"], "text": [text]}))
    assert selected["section"].to_list() == ["5", "6"]
