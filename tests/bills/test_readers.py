"""Every input format gives the same instructions."""

import io

import docx
import pytest

from uscode_platform.bills.api import read_bill
from uscode_platform.bills.types.operations import Add, Strike, Words
from uscode_platform.core.errors import UscodeError

SUBJECT = "Section 20 of title 91, United States Code, is amended"
TYPED = f"""SEC. 2. FEES.
{SUBJECT}--
(1) by striking "fee"; and
(2) by adding at the end the following:
"(d) Rules.--The term 'rule' means a rule.".
"""
GPO_TEXT = f"""SEC. 2. <<NOTE: Deadline.>> FEES.

    {SUBJECT}--
        (1) by striking ``fee''; and
[[Page 139 STAT. 4]]
        (2) by adding at the end the
    following:
    ``(d) Rules.--The term `rule' means
a rule.''.
"""
BILL_XML = f"""<?xml version="1.0"?><!DOCTYPE bill PUBLIC "-//US Congress//DTDs/bill.dtd//EN" "bill.dtd">
<bill><legis-body><section><enum>2.</enum><header>Fees</header><text>{SUBJECT}—</text>
<paragraph><enum>(1)</enum><text>by striking <quote>fee</quote>; and</text></paragraph>
<paragraph><enum>(2)</enum><text>by adding at the end the following:</text><quoted-block><subsection><enum>(d)</enum>
<header>Rules</header><text>The term <term>rule</term> means a rule.</text></subsection>
<after-quoted-block>.</after-quoted-block></quoted-block></paragraph></section></legis-body></bill>""".replace(
    "\n<h", "<h"
)
USLM = f"""<pLaw xmlns="http://schemas.gpo.gov/xml/uslm"><meta><congress>99</congress><docNumber>7</docNumber></meta>
<main><section><num>SEC. 2. </num><heading>FEES.</heading><chapeau>{SUBJECT}—</chapeau>
<paragraph><num>(1) </num><content>by striking “<quotedText>fee</quotedText>”; and</content></paragraph>
<paragraph><num>(2) </num><content>by adding at the end the following:<page>9 STAT. 4</page><quotedContent><subsection>
<num>“(d) </num><sidenote><p>Definition.</p></sidenote><heading>Rules.—</heading><content>The term ‘rule’ means a
rule.”</content></subsection></quotedContent>.</content></paragraph></section></main></pLaw>"""


def create_docx(text):
    document, content = docx.Document(), io.BytesIO()
    for line in text.splitlines():
        document.add_paragraph(line)
    document.save(content)
    return content.getvalue()


@pytest.mark.parametrize(
    "content", [TYPED, GPO_TEXT, BILL_XML, USLM, create_docx(TYPED)], ids=["typed", "gpo", "dtd", "uslm", "docx"]
)
def test_formats_agree(content):
    assert [(item.location, item.target.section, item.operation) for item in read_bill(content).instructions] == [
        ("Sec. 2(1)", "20", Strike((Words("fee"),))),
        ("Sec. 2(2)", "20", Add("(d) Rules.—The term “rule” means a rule.")),
    ]


def test_public_law_number():
    assert (read_bill(USLM).public_law, read_bill(BILL_XML).public_law) == ("99–7", "")


@pytest.mark.parametrize(
    ("content", "message"), [("<bill><section>", "not well-formed"), ('<?xml version="1.0"?><memo/>', "<memo>")]
)
def test_unreadable_xml(content, message):
    with pytest.raises(UscodeError, match=message):
        read_bill(content)
