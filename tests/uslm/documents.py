"""Builders for small invented USLM documents."""

from io import BytesIO

from uscode_platform.uslm.reader import read_title

USLM_1 = "http://xml.house.gov/schemas/uslm/1.0"
USLM_2 = "http://schemas.gpo.gov/xml/uslm"
TITLE = "/us/usc/t91"
SECTION = f"{TITLE}/s1"

MARKER = '<ref class="footnoteRef" idref="fn1">1</ref>'
FOOTNOTE = '<note type="footnote" id="fn1"><num>1</num>\u202fSo in original.</note>'


def read_document(body, identifier=TITLE, namespace=USLM_1):
    return read_title(BytesIO(f'<uscDoc xmlns="{namespace}" identifier="{identifier}">{body}</uscDoc>'.encode()))


def read_levels(body, namespace=USLM_1):
    """Read title 91, with `body` after its heading."""
    header = '<num value="91">Title 91—</num><heading>LIGHTHOUSES</heading>'
    return read_document(f'<main><title identifier="{TITLE}">{header}{body}</title></main>', namespace=namespace)


def read_section(body, heading="Lights", namespace=USLM_1):
    """Read a title whose one section has `body` after its heading."""
    header = f'<num value="1">§\u202f1.</num><heading> {heading}</heading>'
    return read_levels(f'<section identifier="{SECTION}">{header}{body}</section>', namespace)


def create_provision(kind, num, body, path=None):
    """Return a provision whose identifier is `path` below the section. Without a path it has none."""
    identifier = f' identifier="{SECTION}/{path}"' if path else ""
    return f'<{kind}{identifier}><num value="{num}">({num})</num>{body}</{kind}>'


def create_table(*rows):
    """Return a table whose `rows` are each the XML of their cells."""
    body = "\n".join(f"<tr>{row}</tr>" for row in rows)
    return f'<table xmlns="http://www.w3.org/1999/xhtml">\n<colgroup><col/></colgroup><tbody>{body}</tbody></table>'
