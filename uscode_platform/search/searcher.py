"""The public interface of search: validates a query, dispatches it by its form, and builds the hits."""

import re
import threading
from collections.abc import Collection
from functools import cached_property
from typing import Literal

from uscode_platform.citations.typed import get_act_index, locate_provision, resolve_target
from uscode_platform.core.errors import UscodeError
from uscode_platform.core.identifiers import format_citation, get_title
from uscode_platform.search.citation_lookup import CitedDocuments, find_cited_documents
from uscode_platform.search.engine import Filter, ScoredDocument, ScoredMatches, SearchEngine
from uscode_platform.search.index.document_texts import DocumentTextStore
from uscode_platform.search.query_language import (
    extract_scope,
    is_expression,
    is_question,
    parse_conjunction,
    parse_expression,
    parse_quoted_phrases,
    require_words,
)
from uscode_platform.search.results import MODES, Hit, Mode, Results, Weights
from uscode_platform.search.snippets import Highlighter
from uscode_platform.search.tables import SEARCH_INDEX
from uscode_platform.warehouse.snapshot import Snapshot

MAX_HIT_COUNT = 1000
MAX_QUERY_CHARACTERS = 2000

_QUOTED_CITATION = re.compile(r'["“](\d+a? ?U\.? ?S\.? ?C[^"“”*!]*)["”]', re.IGNORECASE)


class Searcher:
    """Searches one snapshot. It loads the index on first use, so reuse the instance. It is thread-safe."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._load_lock = threading.Lock()
        self._engine: SearchEngine | None = None

    @property
    def engine(self) -> SearchEngine:
        with self._load_lock:
            self._engine = self._engine or SearchEngine(self.snapshot, self._texts)
        return self._engine

    def warm(self) -> None:
        """Load the index, the encoder and the section texts now, so that the first search does not wait for them."""
        self.engine.search_free_text("law", Weights(), Filter())
        self.engine.spelling_corrector.correct_query("lawq", lambda _: False)
        self.engine.analyzer.act_matcher.is_acronym("law")
        get_act_index(self.snapshot)
        for title in self.snapshot.as_of:
            self._texts.open_title(title)

    def search(
        self,
        query: str,
        *,
        mode: Mode = "auto",
        titles: Collection[str] = (),
        weights: Weights | None = None,
        offset: int = 0,
        limit: int = 10,
        include_notes: bool = True,
        correct_spelling: bool = True,
    ) -> Results:
        """Return one page of the sections and notes that match `query`: those that it cites, then the rest by score.

        Args:
            query: A citation, a Boolean expression or free text.
            mode: How to interpret `query`. `auto` decides by its form.
            titles: The titles to search, such as `["17"]`. By default, all.
            weights: The weights of text relevance, in-degree and PageRank in the score.
            offset: The number of hits to skip.
            limit: The maximum number of hits to return, up to `MAX_HIT_COUNT`.
            include_notes: Whether to search statutory notes as well as statutory text.
            correct_spelling: Whether to correct free text. An expression is never corrected.
        """
        self._validate_request(query, mode, offset, limit)
        query, scope = extract_scope(query)
        require_words(query)
        filters = Filter(self._normalize_titles(titles), scope if include_notes else "text")
        page, weights = slice(offset, offset + limit), weights or Weights()
        if mode in ("text", "boolean"):
            expression = parse_conjunction(query) if mode == "text" else parse_expression(query)
            return self._create_results(self.engine.search_expression(expression, weights, filters), page, "expression")
        if mode == "auto" and is_expression(query):
            return self._search_quoted_citation(query, filters, page) or self._search_syntax(
                query, weights, filters, page
            )
        query = " ".join(query.split())
        cited = find_cited_documents(self.snapshot, query)
        if mode == "id" and not (cited.provision_ids or cited.notices):
            resolve_target(self.snapshot, query)  # Raises the error that says why `query` is not a citation.
        cited_results = self._list_cited(cited, filters, page)
        if mode == "id" or cited.is_whole_query:
            return cited_results
        engine = self.engine
        corrected = (
            engine.spelling_corrector.correct_query(query, engine.analyzer.is_known_word) if correct_spelling else query
        )
        matches = engine.search_free_text(corrected, weights, filters).exclude_documents(cited.provision_ids)
        cited_count = cited_results.total
        ranked = self._create_results(
            matches, slice(max(page.start - cited_count, 0), max(page.stop - cited_count, 0)), "words"
        )
        corrections = [f"Searched for “{corrected}”, not “{query}”."] if corrected != query else []
        return Results(
            cited_count + ranked.total,
            [*cited_results.hits, *ranked.hits],
            "words",
            corrections + cited_results.notices + ranked.notices,
            corrected if corrections else None,
        )

    def similar(self, citation: str, *, limit: int = 10) -> list[Hit]:
        """Return the sections nearest to a section in `section_embeddings`, scored by cosine similarity.

        Args:
            citation: A citation or identifier of a section, or of a provision in it.
            limit: The maximum number of hits to return, up to `MAX_HIT_COUNT`.
        """
        self._validate_request(citation, "id", 0, limit)
        section_id = resolve_target(self.snapshot, locate_provision(self.snapshot, citation)).target_section_id
        if not section_id:
            raise UscodeError(f"“{citation}” is not a section, or part of one.")
        return self._create_hits(self.engine.find_similar_sections(section_id), slice(0, limit))

    def _search_quoted_citation(self, query: str, filters: Filter, page: slice) -> Results | None:
        """Return what `query` cites if it is a U.S.C. citation in quotation marks, and otherwise None."""
        if not (quotation := _QUOTED_CITATION.fullmatch(query.strip())):
            return None
        cited = find_cited_documents(self.snapshot, quotation[1])
        return self._list_cited(cited, filters, page) if cited.is_whole_query and cited.provision_ids else None

    def _search_syntax(self, query: str, weights: Weights, filters: Filter, page: slice) -> Results:
        """Search for a `query` with operators or quotations. In a question, only the quotations are required."""
        phrases = parse_quoted_phrases(query)
        if not phrases or not is_question(query):
            matches = self.engine.search_expression(parse_expression(query), weights, filters)
            if not phrases or len(matches) or matches.hidden_ids:
                return self._create_results(matches, page, "expression")
        matches = self.engine.search_free_text(query, weights, filters, required=phrases)
        results = self._create_results(matches, page, "words")
        results.notices.insert(0, "Only the quoted words are required. The others rank the results.")
        return results

    def _list_cited(self, cited: CitedDocuments, filters: Filter, page: slice) -> Results:
        document_ids = [
            document_id
            for document_id in cited.provision_ids
            if (not filters.titles or get_title(document_id) in filters.titles)
            and filters.scope in ("all", "notes" if document_id in cited.note_ids else "text")
        ]
        hits = [self._create_cited_hit(document_id, cited) for document_id in document_ids[page]]
        notices = cited.notices + _describe_hidden([] if document_ids else list(cited.provision_ids))
        return Results(len(document_ids), hits, "citation", notices)

    def _create_results(self, matches: ScoredMatches, page: slice, read_as: Literal["expression", "words"]) -> Results:
        notices = matches.notices + _describe_hidden(matches.hidden_ids)
        return Results(len(matches), self._create_hits(matches, page), read_as, notices)

    def _validate_request(self, query: str, mode: Mode, offset: int, limit: int) -> None:
        if len(query) > MAX_QUERY_CHARACTERS:
            raise UscodeError(f"query must have at most {MAX_QUERY_CHARACTERS:,} characters, got {len(query):,}.")
        require_words(query)
        if mode not in MODES:
            raise UscodeError(f"mode must be one of {', '.join(MODES)}, got {mode!r}.")
        if offset < 0:
            raise UscodeError(f"offset must be 0 or greater, got {offset}.")
        if not 0 <= limit <= MAX_HIT_COUNT:
            raise UscodeError(f"limit must be between 0 and {MAX_HIT_COUNT:,}, got {limit}.")
        self.snapshot.require_tables(SEARCH_INDEX.name)

    def _normalize_titles(self, titles: Collection[str]) -> set[str]:
        """Return `titles` in canonical form (`5a` for `05A`), and raise UscodeError if one is not loaded."""
        normalized = {title.strip().lower().lstrip("0") for title in titles}
        if missing := sorted(normalized - self.snapshot.as_of.keys()):
            raise UscodeError(f"Title {missing[0]} is not loaded in release {self.snapshot.release}.")
        return normalized

    def _create_hits(self, matches: ScoredMatches, page: slice) -> list[Hit]:
        return [self._create_hit(document, matches.highlighter) for document in matches.get_page(page.start, page.stop)]

    def _create_cited_hit(self, document_id: str, cited: CitedDocuments) -> Hit:
        """Return the hit for a `cited` note, or for a section with a snippet that starts at the cited provision."""
        provision_id = cited.provision_ids[document_id]
        if document_id in cited.note_ids:
            return self._create_hit(ScoredDocument(document_id, provision_id, 1.0, None), Highlighter())
        provision_ids = self._texts.read_document(document_id).provision_ids
        is_subdivision = provision_id != document_id and provision_id in provision_ids
        line_number = provision_ids.index(provision_id) if is_subdivision else None
        return self._create_hit(ScoredDocument(document_id, None, 1.0, line_number), Highlighter())

    def _create_hit(self, document: ScoredDocument, highlighter: Highlighter) -> Hit:
        document_id, owner_id, score, line_number = document
        text = self._texts.read_document(document_id)
        snippet = highlighter.extract_snippet(text.lines, line_number or 0) if text.lines else ""
        provision_id = owner_id or (document_id if line_number is None else text.provision_ids[line_number])
        return Hit(
            section_id=owner_id or document_id,
            heading=text.heading,
            snippet=snippet,
            score=round(score, 4),
            title=get_title(document_id),
            num=text.num,
            status=text.status,
            provision_id=provision_id,
            snippet_matches=highlighter.find_spans(snippet),
            heading_matches=highlighter.find_spans(text.heading),
            note_id=document_id if owner_id else None,
            citation=format_citation(provision_id) + (" note" if owner_id else ""),
        )

    @cached_property
    def _texts(self) -> DocumentTextStore:
        return DocumentTextStore(self.snapshot.get_directories(SEARCH_INDEX.name))


def _describe_hidden(document_ids: list[str]) -> list[str]:
    """Return a notice about `document_ids`, the matches of a query whose filter hides them all."""
    if not document_ids:
        return []
    citation = format_citation(document_ids[0])
    if len(document_ids) == 1:
        return [f"The filter hides the only result: {citation}."]
    return [f"The filter hides all {len(document_ids):,} results. The first is {citation}."]
