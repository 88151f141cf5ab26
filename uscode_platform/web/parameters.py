"""The query parameters of each route. FastAPI validates requests against these models and documents them."""

import math
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, model_validator

from uscode_platform.core.errors import UscodeError
from uscode_platform.core.labels import get_release_sort_key
from uscode_platform.purposes.tables import PURPOSE_NAMES
from uscode_platform.query.client import Client
from uscode_platform.query.redlines import Redline
from uscode_platform.search.results import Mode, Results, Weights
from uscode_platform.search.searcher import MAX_HIT_COUNT

MAX_PARAMETER_LENGTH = 2000

PurposeName = Annotated[
    str, Field(pattern=f"^({'|'.join(PURPOSE_NAMES)})$", json_schema_extra={"enum": [*PURPOSE_NAMES]})
]
BoundedString = Annotated[str, Field(max_length=MAX_PARAMETER_LENGTH)]

_PURPOSE_HELP = f"Only citations with these purposes: `{'`, `'.join(PURPOSE_NAMES)}`. Repeatable. By default, all."
_CITATION_HELP = "An identifier such as `/us/usc/t5/s552/b`, or a citation such as `5 USC 552(b)`."


class PageOutOfRangeError(Exception):
    """The requested page is past the end of its list. The response is a redirect to `last_page`."""

    def __init__(self, last_page: int) -> None:
        super().__init__(last_page)
        self.last_page = last_page


class QueryParameters(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def remove_empty_values(cls, values: dict[str, Any]) -> dict[str, Any]:
        """Treat an empty value as absent, because an HTML form submits its blank fields."""
        values = {
            name: list(filter(None, value)) if isinstance(value, list) else value for name, value in values.items()
        }
        return {name: value for name, value in values.items() if value not in ("", [])}


class PageParameters(QueryParameters):
    page: int = Field(1, ge=1, le=100_000)

    def get_offset(self, page_size: int) -> int:
        """Return the number of rows before this page."""
        return (self.page - 1) * page_size

    def validate_page(self, row_count: int, page_size: int) -> None:
        """Raise PageOutOfRangeError if this page is past the last of `row_count` rows."""
        if self.page > (last_page := max(1, math.ceil(row_count / page_size))):
            raise PageOutOfRangeError(last_page)


class PurposeParameters(QueryParameters):
    purpose: list[PurposeName] = Field([], description=_PURPOSE_HELP)


class SearchParameters(QueryParameters):
    q: str = Field("", description="A citation, an Act’s name, plain words, or a Boolean expression.")
    mode: Mode = Field("auto", description="`id` takes a citation, and `text` takes words that must all occur.")
    titles: list[BoundedString] = Field([], description="Only these titles: `1,5,17`.")
    text_weight: float = Field(Weights.text, description="The ranking weight of the match to the query.")
    in_degree_weight: float = Field(Weights.in_degree, description="The ranking weight of in-degree.")
    pagerank_weight: float = Field(Weights.pagerank, description="The ranking weight of PageRank.")

    @property
    def title_list(self) -> list[str]:
        return " ".join(self.titles).replace(",", " ").split()

    @property
    def search_values(self) -> dict[str, Any]:
        """The non-default parameters, for a URL that repeats this search."""
        return self.model_dump(include=set(SearchParameters.model_fields), exclude_defaults=True)

    def run_search(self, client: Client, offset: int, limit: int) -> Results:
        """Return `limit` results of this search from `offset`."""
        weights = Weights(self.text_weight, self.in_degree_weight, self.pagerank_weight)
        return client.search(
            self.q, mode=self.mode, titles=self.title_list, weights=weights, offset=offset, limit=limit
        )


class SearchPageParameters(SearchParameters, PageParameters):
    pass


class SearchRangeParameters(SearchParameters):
    offset: int = Field(0, ge=0, le=1_000_000, description="The number of results to skip.")
    limit: int = Field(10, ge=0, le=MAX_HIT_COUNT, description="The maximum number of results.")


class SearchNetworkParameters(SearchParameters, PurposeParameters):
    limit: int = Field(50, ge=1, le=300, description="The number of top results to include.")


class SearchExportParameters(SearchNetworkParameters):
    format: Literal["graphml", "gexf"] = Field("graphml", description="The file format: `graphml` or `gexf`.")


class NetworkPageParameters(SearchParameters):
    id: list[BoundedString] = Field([], max_length=40)
    purpose: list[PurposeName | Literal["none"]] = []
    """`none` if every purpose is unchecked."""
    limit: int = Field(50, ge=1, le=300)


class NeighborhoodParameters(PurposeParameters):
    id: list[BoundedString] = Field(min_length=1, max_length=40, description=f"The central sections. {_CITATION_HELP}")
    limit: int = Field(20, ge=1, le=200, description="The maximum number of arcs for each section and direction.")


class LocationParameters(QueryParameters):
    id: BoundedString = Field(description=_CITATION_HELP)


class CitingPageParameters(PageParameters):
    purpose: PurposeName | None = None


class CitingPanelParameters(LocationParameters, CitingPageParameters):
    pass


class ImpactParameters(LocationParameters, PurposeParameters):
    depth: int = Field(1, description="The number of dependency steps to follow.")
    enclosing: bool = Field(False, description="Whether citations to the ancestors of `id` in its section count too.")
    direction: Literal["overrides", "yields"] | None = Field(
        None, description="Only the exceptions whose source `overrides` the provision, or `yields` to it."
    )
    notes: bool = Field(True, description="Whether citations in statutory notes count.")


class RedlineParameters(LocationParameters):
    old: BoundedString = Field(description="The release to compare `release` with.")

    def run_comparison(self, client: Client) -> Redline:
        """Return the redline of `id` between `old` and the release of `client`, whichever of them is older."""
        old, new = sorted(
            (client.snapshot.manifest.resolve_release(self.old), client.release), key=get_release_sort_key
        )
        if old == new:
            raise UscodeError(f"old and release must differ, but both are {new}.")
        return client.compare_provision(self.id, old, new)


class TermParameters(QueryParameters):
    term: BoundedString = Field(description="A term, singular or plural.")


class DefinitionsParameters(TermParameters):
    at: BoundedString | None = Field(
        None, description=f"Only the definitions in scope here, the governing one first. {_CITATION_HELP}"
    )


class DefinitionCardParameters(LocationParameters):
    at: BoundedString | None = None


class TermPageParameters(PageParameters):
    at: BoundedString | None = None
    title: BoundedString | None = None


class TermListParameters(PageParameters):
    q: BoundedString = ""


class ChangesParameters(QueryParameters):
    old: BoundedString | None = Field(None, description="An older release. By default, the one before `release`.")


class ChangesPageParameters(PageParameters):
    title: BoundedString | None = None
    change: BoundedString | None = None


class DocumentParameters(QueryParameters):
    name: BoundedString = Field("", description="The file name of a raw body, such as `brief.md`.")


class CiteParameters(DocumentParameters):
    at: BoundedString | None = Field(None, description=f"Resolve relative citations from here. {_CITATION_HELP}")


class BillParameters(DocumentParameters):
    format: Literal["json", "docx"] = Field("json", description="`docx` returns the print with tracked changes.")


class SqlParameters(QueryParameters):
    query: str = Field(max_length=20_000, description="One read-only statement.")
    limit: int = Field(1000, ge=0, le=10_000, description="The maximum number of rows, up to 10,000.")
