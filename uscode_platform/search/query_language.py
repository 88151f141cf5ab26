"""The parser of the query language: words, "phrases", prefix* or prefix!, proximity, AND, OR, NOT and parentheses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NoReturn

from uscode_platform.core.errors import UscodeError
from uscode_platform.search.tokenization import STOP_WORDS, tokenize_text

_MAX_NESTING_DEPTH = 50
_OPERATORS = ("AND", "OR", "NOT")
_QUOTES = '"“”'
_WILDCARDS = ("*", "!")
_MAX_KEYWORD_COUNT = 2
"""A quoted phrase with more unquoted words than this is part of a question."""
_MAX_PROXIMITY_COUNT = 20
_PROXIMITY = re.compile(r"(?:near|w)?/(?P<scope>[sp]|[0-9]{1,9})", re.IGNORECASE)
_QUOTATION = re.compile(rf"[{_QUOTES}][^{_QUOTES}]*[{_QUOTES}]")
_SCOPE = re.compile(rf"{_QUOTATION.pattern}|(?<!\S)in:(?P<scope>text|notes)(?!\S)", re.IGNORECASE)
_TOKEN = re.compile(
    rf"""[{_QUOTES}][^{_QUOTES}]*[{_QUOTES}][*!]?
    | (?i:(?:near|w)?/(?:[sp]|\d+))(?=\()
    | (?:AND|OR|NOT)(?=\()
    | [^\s(){_QUOTES}]+ (?:\(\w{{1,5}}\))* \*?   # 501(c)(3) is one term
    | \S""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Phrase:
    """One or more words that must be consecutive in a line."""

    words: tuple[str, ...]
    is_prefix: bool = False
    """Whether the last word matches every word that starts with it."""


@dataclass(frozen=True)
class Not:
    operand: Expression


@dataclass(frozen=True)
class And:
    operands: tuple[Expression, ...]


@dataclass(frozen=True)
class Or:
    operands: tuple[Expression, ...]


@dataclass(frozen=True)
class Near:
    """Two operands in one line, in either order. Neither contains `And` or `Not`."""

    left: Expression
    right: Expression
    scope: int | Literal["sentence", "paragraph"]
    """A number is the maximum distance in words, which is 1 for adjacent words."""


type Expression = Phrase | Not | And | Or | Near
type Scope = Literal["all", "text", "notes"]


def extract_scope(query: str) -> tuple[str, Scope]:
    """Return `query` with `in:text` or `in:notes` replaced by spaces, which keeps offsets, and that scope."""
    scopes = set()
    for match in _SCOPE.finditer(query):
        if match["scope"]:
            scopes.add(match["scope"].lower())
            query = query[: match.start()] + " " * len(match[0]) + query[match.end() :]
    return query, "text" if scopes == {"text"} else "notes" if scopes == {"notes"} else "all"


def parse_quoted_phrases(query: str) -> Expression | None:
    """Return the AND of the quoted phrases of `query` if the rest of it is plain words, and otherwise None."""
    unquoted = _QUOTATION.sub(" ", query)
    if unquoted == query or not tokenize_text(unquoted) or is_expression(unquoted):
        return None
    return And(tuple(_parse_phrase(token) for token in _tokenize_query(query) if token[0][0] in _QUOTES))


def is_question(query: str) -> bool:
    """Return whether the unquoted words of `query` read as a sentence, and not as a few keywords."""
    words = [token for token in _QUOTATION.sub(" ", query).lower().split() if tokenize_text(token)]
    return "?" in query or len(words) > _MAX_KEYWORD_COUNT or not STOP_WORDS.isdisjoint(words)


def is_expression(query: str) -> bool:
    """Return whether `query` has a quotation mark, a wildcard, an operator or unbalanced parentheses."""
    has_syntax = any(character in query for character in f"*{_QUOTES}") or query.count("(") != query.count(")")
    tokens = _TOKEN.findall(query)
    if not STOP_WORDS.isdisjoint(query.lower().split()):
        tokens[-1] = tokens[-1].rstrip("!")  # At the end of a sentence, it is punctuation.
    return has_syntax or any(
        token in _OPERATORS or _PROXIMITY.fullmatch(token) or (token.endswith("!") and token[-2:-1].isalnum())
        for token in tokens
    )


def parse_expression(query: str) -> Expression:
    """Parse a Boolean `query`. Proximity binds tightest, then NOT, then AND (or juxtaposition), then OR."""
    return _Parser(query).parse_query()


def parse_conjunction(query: str) -> Expression:
    """Return the AND of every word and phrase in `query`. Operators count as words, and parentheses are ignored."""
    return And(tuple(_parse_phrase(token) for token in _tokenize_query(query) if token[0] not in "()"))


def iterate_positive_phrases(expression: Expression, is_positive: bool = True) -> Iterator[Phrase]:
    """Yield the phrases of `expression` that are under an even number of NOTs (odd, if `is_positive` is false)."""
    match expression:
        case Phrase():
            if is_positive:
                yield expression
        case Not(operand):
            yield from iterate_positive_phrases(operand, not is_positive)
        case Near(left, right):
            yield from iterate_positive_phrases(Or((left, right)), is_positive)
        case And(operands) | Or(operands):
            for operand in operands:
                yield from iterate_positive_phrases(operand, is_positive)


def require_words(query: str) -> None:
    """Raise UscodeError unless `query` contains a letter or a digit."""
    if not tokenize_text(query):
        raise UscodeError("The query has no word to search for.")


class _Parser:
    """A recursive descent parser for one query."""

    def __init__(self, query: str) -> None:
        self._tokens = _tokenize_query(query)
        self._token_index = 0
        connectors = [token for token in self._tokens if _PROXIMITY.fullmatch(token[0])]
        if len(connectors) > _MAX_PROXIMITY_COUNT:
            _raise_syntax_error(connectors[-1], f"exceeds the limit of {_MAX_PROXIMITY_COUNT} proximity operators")

    def parse_query(self) -> Expression:
        expression = self._parse_or(0)
        if self._peek_token():
            _raise_syntax_error(self._tokens[self._token_index], "closes no parenthesis")
        return expression

    def _peek_token(self) -> str:
        """Return the text of the next token, or "" at the end of the query."""
        return self._tokens[self._token_index][0] if self._token_index < len(self._tokens) else ""

    def _accept_token(self, expected: str) -> bool:
        """Consume the next token if its text is `expected`, and return whether it was."""
        is_match = self._peek_token() == expected
        self._token_index += is_match
        return is_match

    def _parse_or(self, depth: int) -> Expression:
        operands = [self._parse_and(depth)]
        while self._accept_token("OR"):
            operands.append(self._parse_and(depth))
        return Or(tuple(operands)) if len(operands) > 1 else operands[0]

    def _parse_and(self, depth: int) -> Expression:
        operands = [self._parse_proximity(depth)]
        while self._accept_token("AND") or self._peek_token() not in ("OR", ")", ""):
            operands.append(self._parse_proximity(depth))
        return And(tuple(operands)) if len(operands) > 1 else operands[0]

    def _parse_proximity(self, depth: int) -> Expression:
        expression = self._parse_operand(depth)
        while connector := _PROXIMITY.fullmatch(self._peek_token()):
            token, scope = self._tokens[self._token_index], connector["scope"].lower()
            self._token_index += 1
            right = self._parse_operand(depth)
            if not (_has_positions(expression) and _has_positions(right)):
                _raise_syntax_error(token, "joins only words, phrases and their alternatives with OR")
            if scope.isdigit() and not int(scope):
                _raise_syntax_error(token, "needs a distance of 1 or more")
            expression = Near(
                expression, right, "sentence" if scope == "s" else "paragraph" if scope == "p" else int(scope)
            )
        return expression

    def _parse_operand(self, depth: int) -> Expression:
        if self._peek_token() in ("AND", "OR", ")", "") or _PROXIMITY.fullmatch(self._peek_token()):
            if self._token_index:
                _raise_syntax_error(self._tokens[self._token_index - 1], "needs a word or phrase after it")
            _raise_syntax_error(self._tokens[0], "needs a word or phrase before it")
        token = self._tokens[self._token_index]
        if depth > _MAX_NESTING_DEPTH:
            _raise_syntax_error(token, f"is nested more than {_MAX_NESTING_DEPTH} deep")
        if self._accept_token("NOT"):
            return Not(self._parse_proximity(depth + 1))
        if self._accept_token("("):
            expression = self._parse_or(depth + 1)
            return expression if self._accept_token(")") else _raise_syntax_error(token, "is never closed")
        self._token_index += 1
        return _parse_phrase(token)


def _has_positions(expression: Expression) -> bool:
    """Return whether a match of `expression` is a span of text."""
    if isinstance(expression, Or):
        return all(map(_has_positions, expression.operands))
    return isinstance(expression, Phrase | Near)


def _tokenize_query(query: str) -> list[re.Match[str]]:
    """Return the tokens of `query`, without punctuation that has no syntactic role, such as a section sign."""
    require_words(query)
    return [token for token in _TOKEN.finditer(query) if tokenize_text(token[0]) or token[0][0] in f"()*{_QUOTES}"]


def _parse_phrase(token: re.Match[str]) -> Phrase:
    if token[0] in _QUOTES:
        _raise_syntax_error(token, "is never closed")
    text = token[0].strip(_QUOTES).rstrip(",;.?")
    if "*" in text[:-1]:
        _raise_syntax_error(token, "can have a * only at its end")
    if not (words := tokenize_text(text)):
        _raise_syntax_error(token, "has no word to search for")
    return Phrase(tuple(words), is_prefix=text.endswith(_WILDCARDS))


def _raise_syntax_error(token: re.Match[str], problem: str) -> NoReturn:
    raise UscodeError(f"The query is malformed: `{token[0]}` at character {token.start() + 1} {problem}.")
