"""Running the cite-check on a document."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from uscode_platform.citations.documents.references import Reference
from uscode_platform.citations.resolution.outline import SectionSortKey, get_section_sort_key
from uscode_platform.citations.typed import find_references
from uscode_platform.core.identifiers import CODE_PREFIX, format_citation
from uscode_platform.documents.document import Document, Position
from uscode_platform.query.cite_check.problems import ProblemFinder
from uscode_platform.query.cite_check.quotations import check_quotations
from uscode_platform.query.cite_check.records import Authority, CheckedCitation, DocumentCheck, Finding
from uscode_platform.query.flags import find_flags
from uscode_platform.warehouse.snapshot import Snapshot


def check_document(
    snapshot: Snapshot, get_snapshot: Callable[[str], Snapshot], document: Document, at: str | None = None
) -> DocumentCheck:
    """Check the references and quotations of `document` against `snapshot`.

    Args:
        get_snapshot: Opens an earlier release, in which a misquotation's words are looked for.
        at: A citation. If given, relative citations such as "paragraph (2)" are resolved from that provision.
    """
    references = find_references(snapshot, document.text, at, document.footnote_spans)
    quotations = check_quotations(snapshot, get_snapshot, document, references)
    problem_finder = ProblemFinder(snapshot, document.text, references)
    flags = find_flags(
        snapshot, {target.target_id for item in references for target in item.targets if target.target_id}
    )
    findings = []
    for reference_index, reference in enumerate(references):
        position = document.get_position(reference.span_start)
        text, start, end = document.get_source_excerpt(reference.span_start, reference.span_end)
        rows = []
        for index, target in enumerate(reference.targets):
            own_quotations = () if index else tuple(quotations.get(reference_index, ()))
            problem, message = problem_finder.find_problem(reference, target, own_quotations)
            rows.append(
                CheckedCitation(
                    text=text,
                    target_id=target.target_id,
                    status=target.status,
                    moved_to=target.moved_to,
                    kind=reference.kind,
                    target_section_id=target.target_section_id,
                    span_start=start,
                    span_end=end,
                    in_range=reference.is_range,
                    is_note=reference.is_note,
                    open_ended=reference.open_ended,
                    problem=problem,
                    message=message,
                    citation=_format_reference(reference, [target.target_id]),
                    page=position.page,
                    line=position.line,
                    year=reference.year,
                    quotations=own_quotations,
                    flags=() if reference.is_note else tuple(flags.get(target.target_id or "", ())),
                )
            )
        findings.append(_create_finding(document, reference, rows))
    return DocumentCheck(document, snapshot.release, findings, _list_authorities(findings))


def _create_finding(document: Document, reference: Reference, rows: list[CheckedCitation]) -> Finding:
    # A range that spans a repealed section is sound, so long as its ends are.
    candidates = [row for index, row in enumerate(rows) if row.problem != "broken" or index in (0, len(rows) - 1)]
    worst = max(candidates, key=lambda row: (row.problem == "broken", bool(row.problem), bool(row.message)))
    return Finding(
        reference.span_start,
        reference.span_end,
        " ".join(document.text[reference.span_start : reference.span_end].split()),
        _format_reference(reference, [row.target_id for row in rows]),
        _format_location(document, document.get_position(reference.span_start)),
        worst.problem,
        f"{worst.citation}: {worst.message}" if worst.problem and len(rows) > 1 else worst.message,
        tuple(rows),
    )


def _format_reference(reference: Reference, target_ids: Sequence[str | None]) -> str | None:
    """Return the standard form of `reference` to `target_ids`: `5 U.S.C. §§ 701–706`, `10 U.S.C. § 113 note`."""
    if not target_ids[0] or not target_ids[-1]:
        return None
    citation, last = format_citation(target_ids[0]), format_citation(target_ids[-1])
    if citation.startswith("/"):  # It has no standard form.
        return None
    if citation != last:
        shared = citation[
            : next(
                (index for index, pair in enumerate(zip(citation, last, strict=False)) if pair[0] != pair[1]),
                len(citation),
            )
        ]
        if "(" in shared:
            citation += "–" + last[shared.rindex("(") :]
        else:
            first_number, last_number = citation[shared.rfind(" ") + 1 :], last[shared.rfind(" ") + 1 :]
            separator = " to " if "–" in first_number + last_number else "–"
            citation = citation.replace("§", "§§") + separator + last_number
    return citation + (" note" if reference.is_note else "") + (" et seq." if reference.open_ended else "")


def _format_location(document: Document, position: Position) -> str:
    if position.page:
        return f"page {position.page}, line {position.line}"
    return f"{'paragraph' if document.format in ('docx', 'rtf') else 'line'} {position.line}"


def _list_authorities(findings: list[Finding]) -> list[Authority]:
    findings_by_citation: defaultdict[str, list[Finding]] = defaultdict(list)
    for finding in findings:
        if finding.rows[0].target_id:
            findings_by_citation[finding.citation or finding.text].append(finding)
    authorities = [
        Authority(
            citation,
            own[0].rows[0].target_id or "",
            own[0].is_in_code,
            tuple(own),
            tuple(dict.fromkeys(flag for row in own[0].rows for flag in row.flags)),
        )
        for citation, own in findings_by_citation.items()
    ]
    return sorted(authorities, key=_get_sort_key)


def _get_sort_key(authority: Authority) -> tuple[bool, list[SectionSortKey], str]:
    steps = authority.target_id.removeprefix(CODE_PREFIX).split("/")
    return not authority.is_in_code, [get_section_sort_key(step) for step in steps], authority.citation
