"""The MCP tools. Each one calls the `Client` method of the same name, and returns a page of its result."""

from collections.abc import Callable
from dataclasses import dataclass, fields, make_dataclass
from functools import lru_cache
from importlib.metadata import version
from typing import Annotated, Any, Literal

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, ToolAnnotations

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.home import Home
from uscode_platform.mcp.pages import Page, build_page
from uscode_platform.query.bills import BillReport
from uscode_platform.query.cite_check.records import CheckedCitation
from uscode_platform.query.client import Client
from uscode_platform.query.definitions import Definition
from uscode_platform.query.history import SectionChange
from uscode_platform.query.impact import Dependent
from uscode_platform.query.lookup import LookupResult
from uscode_platform.query.redlines import Redline
from uscode_platform.query.search import FlaggedHit, FlaggedResults
from uscode_platform.query.terms import TermInProvision

SQL_TIMEOUT_SECONDS = 20
MAX_SQL_ROW_COUNT = 1000
CLIENT_CACHE_SIZE = 2

INSTRUCTIONS = """\
The United States Code, with its citations, definitions and history. A citation can be written as lawyers write it
("5 U.S.C. § 552(b)", "ERISA § 502(a)") or as an identifier ("/us/usc/t5/s552/b"). `release` is a loaded release such as
"119-100" or a date; the default is the newest. Results are paged: when `page_count` exceeds 1, a text or list continues
on the next `page`, and may be empty on this one. Report any `flags`: they mark law that has expired, is not yet
effective or has a pending amendment. This is not an official edition of the Code.
"""

_BillResult = make_dataclass(
    "BillResult", [(field.name, field.type) for field in fields(BillReport) if field.name != "execution"]
)


@dataclass(frozen=True)
class SqlRecords:
    rows: list[dict[str, Any]]
    is_truncated: bool
    """Whether the query has more rows than the limit."""


def create_server(home: Home) -> MCPServer:
    """Return a server that answers from `home`, and that sees each new release once it is published."""
    server: MCPServer = MCPServer(
        "uscode", instructions=INSTRUCTIONS, version=version("uscode-platform"), log_level="WARNING"
    )
    tool = server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))

    @lru_cache(CLIENT_CACHE_SIZE)
    def open_client(release: str | None, manifest_modified_ns: int) -> Client:
        return Client(home, release)

    def answer(release: str | None, page: int, ask: Callable[[Client], object]) -> CallToolResult:
        try:
            client = open_client(release, home.manifest.stat().st_mtime_ns if home.manifest.exists() else 0)
            return build_page(client, ask(client), page)
        except UscodeError as error:
            raise ToolError(str(error)) from error

    @tool
    def search(
        query: str,
        titles: list[str] | None = None,
        offset: int = 0,
        limit: int = 10,
        release: str | None = None,
        page: int = 1,
    ) -> Annotated[CallToolResult, Page[FlaggedResults]]:
        """Find sections and statutory notes by a question, words, an Act's name, a citation or a Boolean expression."""
        return answer(
            release, page, lambda client: client.search(query, titles=titles or (), offset=offset, limit=limit)
        )

    @tool
    def find_similar(
        citation: str, limit: int = 10, release: str | None = None, page: int = 1
    ) -> Annotated[CallToolResult, Page[list[FlaggedHit]]]:
        """List the sections nearest in meaning to one."""
        return answer(release, page, lambda client: client.find_similar(citation, limit=limit))

    @tool
    def get_provision(
        citation: str, include_notes: bool = False, release: str | None = None, page: int = 1
    ) -> Annotated[CallToolResult, Page[LookupResult]]:
        """Read a provision, a chapter's contents, a statutory note ("50 U.S.C. 1541 note") or what a Public Law did."""
        return answer(release, page, lambda client: client.get_provision(citation, include_notes=include_notes))

    @tool
    def get_impact(
        citation: str,
        depth: int = 1,
        purposes: list[str] | None = None,
        enclosing: bool = False,
        direction: Literal["overrides", "yields"] | None = None,
        include_notes: bool = True,
        release: str | None = None,
        page: int = 1,
    ) -> Annotated[CallToolResult, Page[list[Dependent]]]:
        """List what cites a provision and why, and what uses its definitions.

        `purposes` can hold amendment, example, exception, limitation, definition, procedure, criterion, authority and
        legal_basis. With `enclosing`, citations to the provisions that contain it count too. `direction`
        keeps the exceptions whose source overrides the provision, or yields to it.
        """
        return answer(
            release,
            page,
            lambda client: client.get_impact(
                citation,
                depth=depth,
                purposes=purposes or (),
                enclosing=enclosing,
                direction=direction,
                include_notes=include_notes,
            ),
        )

    @tool
    def find_definitions(
        term: str, at: str | None = None, release: str | None = None, page: int = 1
    ) -> Annotated[CallToolResult, Page[list[Definition]]]:
        """Say what `term` means at the provision that `at` cites, the governing definition first; or anywhere."""
        return answer(release, page, lambda client: client.find_definitions(term, at))

    @tool
    def find_terms(
        citation: str, release: str | None = None, page: int = 1
    ) -> Annotated[CallToolResult, Page[list[TermInProvision]]]:
        """List the defined terms in a provision, each with its governing definition."""
        return answer(release, page, lambda client: client.find_terms(citation))

    @tool
    def get_history(
        citation: str, release: str | None = None, page: int = 1
    ) -> Annotated[CallToolResult, Page[list[SectionChange]]]:
        """List a section's changes across the loaded releases. `get_provision` gives the laws that amended it."""
        return answer(release, page, lambda client: client.get_history(citation))

    @tool
    def compare_releases(
        old: str | None = None, new: str | None = None, page: int = 1
    ) -> Annotated[CallToolResult, Page[list[SectionChange]]]:
        """List the sections that differ between two loaded releases, by default the newest two."""
        return answer(new, page, lambda client: client.compare_releases(old))

    @tool
    def compare_provision(
        citation: str, old: str | None = None, new: str | None = None, page: int = 1
    ) -> Annotated[CallToolResult, Page[Redline]]:
        """Compare one provision word by word between two loaded releases, by default the newest two."""
        return answer(new, page, lambda client: client.compare_provision(citation, old))

    @tool
    def find_citations(
        text: str, at: str | None = None, release: str | None = None, page: int = 1
    ) -> Annotated[CallToolResult, Page[list[CheckedCitation]]]:
        """Check a text's citations and quotations against the Code. `at` cites the provision where the text stands."""
        return answer(release, page, lambda client: client.find_citations(text, at))

    @tool
    def execute_bill(
        text: str, release: str | None = None, page: int = 1
    ) -> Annotated[CallToolResult, Page[_BillResult]]:
        """Execute a bill, given as text or XML: the Code as it would read, failed instructions, and what it breaks."""
        return answer(release, page, lambda client: client.execute_bill(text).to_dict())

    @tool
    def run_sql(query: str, release: str | None = None, page: int = 1) -> Annotated[CallToolResult, Page[SqlRecords]]:
        """Run one read-only DuckDB query, for at most 20 seconds and 1,000 rows.

        Schema `main` has the release, and `history` has every loaded one. `SHOW TABLES` lists the tables, and
        `duckdb_columns()` describes each column in its `comment`.
        """

        def ask(client: Client) -> SqlRecords:
            result = client.run_sql(
                query, limit=MAX_SQL_ROW_COUNT, timeout_seconds=SQL_TIMEOUT_SECONDS, allow_file_access=False
            )
            return SqlRecords(result.to_records(), result.is_truncated)

        return answer(release, page, ask)

    return server
