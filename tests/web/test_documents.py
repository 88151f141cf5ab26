"""The cite-check and the execution of a bill, through the API and in the browser."""

import asyncio
import io
import json
import tempfile

import docx
import pytest
from fastapi import HTTPException, Request
from playwright.sync_api import expect

from tests.browser import needs_chromium
from uscode_platform.web import uploads

BRIEF = "See 91 U.S.C. § 103(d) and 91 U.S.C. § 999. <script>alert(1)</script>"
BILL = """SEC. 2. TERMS.
(a) Section 103(d) of title 91, United States Code, is amended by striking “90 days” and inserting “45 <i> days”.
(b) Section 102 of title 91, United States Code, is amended by striking “no such words”.
"""


def create_request(chunks, content_type):
    async def receive():
        chunk = next(chunks, b"")
        return {"type": "http.request", "body": chunk, "more_body": bool(chunk)}

    return Request({"type": "http", "headers": [(b"content-type", content_type)]}, receive)


@pytest.mark.parametrize(("command", "text"), [("cite", BRIEF), ("bill", BILL)])
def test_api_matches_cli_json(server, uscode, sample_home, tmp_path, command, text):
    (path := tmp_path / "draft.txt").write_text(text)
    expected = json.loads(uscode(command, path, "--json", home=sample_home).stdout)
    assert server.post(f"/api/{command}", files={"file": (path.name, text.encode())}).json() == expected
    assert server.post(f"/api/{command}", data=text.encode(), params={"name": path.name}).json() == expected


@pytest.mark.parametrize(
    ("headers", "status"),
    [({"Content-Type": "multipart/form-data"}, 400), ({"Sec-Fetch-Site": "cross-site"}, 403)],
)
def test_invalid_upload_is_rejected(server, headers, status):
    assert server.post("/api/cite", status, data=b"text", headers=headers).json()["error"]


def test_size_limit_stops_the_stream():
    chunks = iter([bytes(uploads.MAX_UPLOAD_BYTES // 4)] * 8)
    with pytest.raises(HTTPException, match=r"413.*limit of 50 MB"):
        asyncio.run(uploads.read_upload(create_request(chunks, b"text/plain")))
    assert len(list(chunks)) == 3


def test_large_file_is_not_spooled_to_disk(monkeypatch):
    monkeypatch.setattr(tempfile.SpooledTemporaryFile, "rollover", lambda _: pytest.fail("the upload was spooled"))
    content = b"x" * 3_000_000
    header = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n'
    request = create_request(iter([header, content, b"\r\n--b--\r\n"]), b"multipart/form-data; boundary=b")
    assert asyncio.run(uploads.read_upload(request)).content == content


@needs_chromium
def test_pasted_brief_is_annotated_and_stays_text(page):
    page.goto("/cite")
    page.get_by_role("button", name="Check citations").click()
    expect(page.get_by_role("alert")).to_contain_text("empty")
    page.get_by_label("Paste its text").fill(BRIEF)
    page.get_by_role("button", name="Check citations").click()
    expect(page.locator(".problems")).to_contain_text("91 U.S.C. § 999")
    expect(page.locator(".document")).to_have_text(BRIEF)
    expect(page.locator(".document a.checked")).to_have_attribute("href", "/us/usc/t91/s103/d")


@needs_chromium
def test_uploaded_bill_gives_a_print_and_a_docx(page):
    page.goto("/bill")
    page.get_by_label("choose a file").set_input_files({"name": "a.txt", "mimeType": "", "buffer": BILL.encode()})
    page.get_by_role("button", name="Execute bill").click()
    expect(page.locator(".bill-line ins").first).to_contain_text("45 <i>")
    expect(page.locator(".bill-instruction .bill-failed")).to_have_count(1)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download DOCX").click()
    assert "<w:ins " in docx.Document(io.BytesIO(download.value.path().read_bytes())).element.xml
