"""Two invented titles, written as outlines and turned into USLM."""

import re
from io import BytesIO
from xml.sax.saxutils import escape

import polars as pl

from uscode_platform.citations.stages import FIND, LEARN_ACTS, LEARN_MOVES, READ_REFERENCES, RESOLVE
from uscode_platform.core.identifiers import LEVEL_PREFIXES
from uscode_platform.uslm.reader import read_title
from uscode_platform.uslm.stages import READ

KINDS = ["subsection", "paragraph", "subparagraph", "clause", "subclause", "item"]

TITLE_91 = """
chapter 1
 subchapter I
  § 12
   (a) Lamps shall be lit.
    (1) At dusk.
    (2) In fog.
   (b) Lamps shall be trimmed under section 3(b) of the Widget Act (92 U.S.C. 78c(b)).
    (1) Daily.
    (2) Weekly.
    (3) Yearly.
  § 13 Each keeper shall (1) wake, (2) climb, and (3) watch, as title II of the Widget Act [92 U.S.C. 552 et seq.] asks.
  § 14 {repealed} Repealed. Pub. L. 888–1, § 2, Jan. 2, 1990, 804 Stat. 7
  § 16 Congress directs that (1) laws be read kindly, and (2) all stations shall—
   (A) be swept;
   (B) be painted.
 subchapter II
  part A
   § 20
    (a)
     (1) First.
     (2) Second.
    (b) Third.
    (c)
     (1) Fourth.
     (2)
      (A)
       (i) Fifth.
       (ii) Sixth.
      (B) Seventh.
     (3) Eighth.
     (4) Ninth.
    (d)
     (2) Tenth.
     (4) Eleventh.
     (5) Twelfth.
    (h) Thirteenth.
    (i) Fourteenth.
  part B
   § 21 Horns shall sound, whether (i) by hand or (ii) by steam, and clause (ii) needs a permit.
   § 22
    (a) The following provisions of title 92 apply to horns:
     (1) Section 701.
    (b) Section 552(b) of title 92 applies—
     (1) without paragraph (2) of such section; and
     (2) as <ref href="/us/usc/t92/s78">92 U.S.C. 78</ref>c says.
chapter 2
 § 30 {renumbered} Renumbered § 31]
 § 31 Bells shall ring. Section 89 of this title and section 14 do not stop them. No. 5 bells obey section 20(z).
  = (Aug. 4, 1949, ch. 393, 863 Stat. 502, § 89; renumbered § 30, Pub. L. 888–2, § 1, Dec. 4, 2001, 815 Stat. 42; \
renumbered § 31, Pub. L. 899–3, § 1, Dec. 4, 2018, 832 Stat. 9.)
  + amendments: Subsec. (a). Pub. L. 899–3 struck out “under paragraph (2)”. See section 12(a) of this title.
 § 40, 41 {repealed} Repealed. Pub. L. 888–1, § 3, Jan. 2, 1990, 804 Stat. 8
 § 50 to 59 {repealed} Repealed. Pub. L. 888–1, § 4, Jan. 2, 1990, 804 Stat. 8
 § 60 Buoys obey sections 12 through 16, section 61 of this title, and sections 1001 to 1250 of title 92.
 § 70 Beacons obey section 60 and 92 U.S.C. 552 note.
 § 71 Posts obey section 70.
chapter 3
 § 80 {transferred} Transferred
"""

TITLE_92 = (
    """
chapter 5
 subchapter I
  § 78c
   (a) Widgets are small.
   (b) Widgets are round.
   = (Pub. L. 877–7, title I, § 3, June 6, 1934, 848 Stat. 882.)
   + shortTitle: Pub. L. 877–7, § 1, June 6, 1934, provided that: “This Act may be cited as the ‘Small Things Act’.”
  § 78d
   (a) Widgets are cheap.
   = (Pub. L. 877–7, title I, § 4, June 6, 1934, 848 Stat. 885.)
 subchapter II
  § 552
   (a)
    (1) One.
    (2) Two.
   (b)
    (1) Three.
    (2) Four.
    (3) Five.
  § 552a Six.
chapter 7
 § 701 Seven.
 § 702 Eight.
  + codification: Section was formerly classified to section 80 of Title 91, Lighthouses.
 § 706 Nine.
 § 795w–4 Ten.
 § 795w–5 Eleven.
 § 801A Twelve.
chapter 9
"""
    + "".join(f" § {number} Many.\n" for number in range(1001, 1251))
    + " § 300101 Last.\n"
)


def title_xml(number, outline):
    """Return the USLM document of title `number`, from an indented `outline`."""
    lines = [(len(line) - len(line.lstrip()), line.strip()) for line in outline.splitlines() if line.strip()]
    title_id = f"/us/usc/t{number}"
    return (
        f'<uscDoc xmlns="http://xml.house.gov/schemas/uslm/1.0" identifier="{title_id}">'
        f"<meta><docNumber>{number}</docNumber><docPublicationName>Online@900-1</docPublicationName></meta>"
        f'<main><title identifier="{title_id}"><num value="{number}">Title {number}—</num><heading>INVENTED</heading>'
        f"{_render_siblings(lines, title_id, title_id)}</title></main></uscDoc>"
    )


def compute_tables(outline):
    """Return the tables of title 91 through `citations`, computed in memory from `outline` with no other title."""
    frames = read_title(BytesIO(title_xml(91, outline).encode()))
    tables = {table.name: frame for table, frame in zip(READ.writes, frames, strict=True)}
    for stage in (FIND, READ_REFERENCES, LEARN_MOVES, LEARN_ACTS):
        inputs = {table.name: tables[table.name].with_columns(title=pl.lit("91")) for table in stage.inputs}
        outputs = stage.compute(**{name: frame if stage.reads else frame.lazy() for name, frame in inputs.items()})
        outputs = outputs if isinstance(outputs, tuple) else (outputs,)
        tables |= {table.name: frame for table, frame in zip(stage.writes, outputs, strict=True)}
    snapshot_frames = {
        table.name: tables[table.name].with_columns(title=pl.lit("91")).lazy() for table in RESOLVE.reads_all
    }
    tables["citations"] = RESOLVE.compute(RESOLVE.prepare(**snapshot_frames), tables["mentions"], tables["links"])
    return tables


def _render_siblings(lines, title_id, parent_id):
    starts = [index for index, (indent, _) in enumerate(lines) if indent == lines[0][0]]
    spans = zip(starts, [*starts[1:], len(lines)], strict=False)
    return "".join(
        _render_element(lines[start][1], lines[start + 1 : end], title_id, parent_id) for start, end in spans
    )


def _render_element(line, child_lines, title_id, parent_id):
    if line.startswith("= "):
        return f"<sourceCredit>{escape(line[2:])}</sourceCredit>"
    if note := re.fullmatch(r"\+ (\w+): (.*)", line):
        return f'<notes><note topic="{note[1]}"><p>{escape(note[2])}</p></note></notes>'
    status = heading = ""
    if section := re.fullmatch(r"§ ([\w–]+(?:(?:, | to )\d+)?) ?(?:\{(\w+)\} (.*)|(.*))", line):
        num, status, heading, text = section.groups("")
        kind, identifier = "section", f"{title_id}/s{num.split(',')[0].replace(' to ', '...')}"
    elif provision := re.fullmatch(r"\((\w+)\) ?(.*)", line):
        num, text = provision.groups()
        rank = 1 if num.isdigit() else 2 if num.isupper() else 3 if parent_id[-1].isupper() else 0
        kind, identifier = KINDS[rank], f"{parent_id}/{num}"
    else:
        (kind, num), text = line.split(), ""
        identifier = f"{parent_id}/{LEVEL_PREFIXES[kind]}{num}"
    return (
        f'<{kind} identifier="{identifier}"{status and f" status={status!r}"}><num value="{num}">{num}</num>'
        f"<heading>{heading}</heading>{text and f'<chapeau>{text}</chapeau>'}"
        f"{_render_siblings(child_lines, title_id, identifier)}</{kind}>"
    )
