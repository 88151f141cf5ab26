"""Builds an invented title from an outline, and runs the citation and definition stages on it in process."""

import re
from io import BytesIO
from textwrap import dedent
from xml.sax.saxutils import escape

import polars as pl

from uscode_platform.citations import stages as citation_stages
from uscode_platform.definitions import stages
from uscode_platform.definitions.detection.cascade import detect_terms_by_patterns
from uscode_platform.uslm.reader import read_title
from uscode_platform.uslm.stages import READ

_LINE = re.compile(r"( *)(chapter|subchapter|§|\(|¶) ?((?<=¶ )|\w*)\)? ?(?:\[(.*?)\] ?)?(?:\{(.*?)\} ?)?(.*)")
_KINDS = ("subsection", "paragraph", "subparagraph", "clause")
_PREFIXES = {"chapter": "ch", "subchapter": "sch", "§": "s"}
TITLE_ID = "/us/usc/t91"


def build_xml(outline):
    """Return title 91 as USLM, from indented lines: `chapter 1`, `§ 5 [heading] {source credit} text`, `(a) text`.

    A `¶ text` line is a continuation paragraph of the element that it is nested in.
    """
    parts, open_elements = [], [(-1, TITLE_ID, "</title>")]
    for line in dedent(outline).strip().split("\n"):
        indent, marker, number, heading, credit, text = _LINE.fullmatch(line).groups()
        while open_elements[-1][0] >= len(indent):
            parts.append(open_elements.pop()[2])
        if marker == "¶":
            parts.append(f"<continuation>{escape(text)}</continuation>")
            continue
        parent_id = TITLE_ID if marker == "§" else open_elements[-1][1]
        kind = _KINDS[parent_id.count("/") - 4] if marker == "(" else marker.replace("§", "section")
        identifier = f"{parent_id}/{_PREFIXES.get(marker, '')}{number}"
        label = f"({number})" if marker == "(" else f"{marker} {number}"
        parts.append(f'<{kind} identifier="{identifier}"><num value="{number}">{label}</num>')
        parts.append(f"<heading>{heading}</heading>" if heading else "")
        parts.append(f"<chapeau>{escape(text)}</chapeau>" if text else "")
        credit_element = f"<sourceCredit>({credit})</sourceCredit>" if credit else ""
        open_elements.append((len(indent), identifier, f"{credit_element}</{kind}>"))
    body = "".join(parts) + "".join(closing_tags for *_, closing_tags in reversed(open_elements))
    return (
        f'<uscDoc xmlns="http://xml.house.gov/schemas/uslm/1.0" identifier="{TITLE_ID}"><main>'
        f'<title identifier="{TITLE_ID}"><num value="91">Title 91—</num>{body}</main></uscDoc>'
    )


def parse_outline(outline):
    """Return the USLM tables of `outline`, by name."""
    frames = zip(READ.writes, read_title(BytesIO(build_xml(outline).encode())), strict=True)
    return {table.name: frame.with_columns(title=pl.lit("91")) for table, frame in frames}


def run_stages(outline, last_table="definition_links", detect=detect_terms_by_patterns):
    """Run the stages on `outline` until `last_table` is written, with `detect` as detection, and return all tables."""
    tables = parse_outline(outline)
    for stage in (*citation_stages.STAGES, *stages.STAGES):
        frames = {table.name: tables[table.name] for table in stage.reads}
        lazy_frames = {table.name: tables[table.name].lazy() for table in stage.reads_all}
        compute = detect if stage is stages.DETECT else stage.compute
        result = compute(stage.prepare(**lazy_frames), **frames) if stage.prepare else compute(**frames, **lazy_frames)
        for table, frame in zip(stage.writes, result if isinstance(result, tuple) else [result], strict=True):
            tables[table.name] = frame.with_columns(title=pl.lit("91"))
        if last_table in tables:
            return tables
    raise KeyError(last_table)


def shorten_id(identifier):
    """Return `identifier` without the title prefix or an `@offset` suffix."""
    return identifier.removeprefix(f"{TITLE_ID}/").partition("@")[0]
