"""A parsed bill: instructions, each with a target and a typed operation."""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from uscode_platform.bills.designations import KINDS
from uscode_platform.citations.designations import infer_ranks

type Side = Literal["before", "after"]


@dataclass(frozen=True, slots=True)
class Step:
    """Selects a provision inside the enclosing selection by its designation."""

    designation: str
    word: str = ""
    """`subsection`, `paragraph`, …; empty for the later designations of `(b)(3)(A)`."""
    last: str = ""
    """The end of a range: `5` in "paragraphs (3) through (5)"."""
    is_new: bool = False
    """Whether the bill says that it added or redesignated the provision."""
    ordinal: int = 0
    """2 in "the second paragraph (4)"."""


@dataclass(frozen=True, slots=True)
class Part:
    """Selects text that has no designation inside the enclosing selection."""

    kind: Literal[
        "heading", "label", "sentence", "proviso", "paragraph", "preceding", "following", "definition", "table", "text"
    ]
    ordinal: int = 0
    """Which sentence or proviso: from 1, or from -1 for the last."""
    count: int = 1
    """2 in "the last two sentences". For a label, 2 includes the heading."""
    steps: tuple[Step, ...] = ()
    """The provision in "the matter preceding paragraph (1)". Empty for the chapeau or the flush text."""
    term: str = ""


@dataclass(frozen=True, slots=True)
class CodeCitation:
    """The parenthetical that locates part of an Act in the Code."""

    title: str
    section: str
    path: tuple[str, ...] = ()
    is_open_ended: bool = False


@dataclass(frozen=True, slots=True)
class Target:
    """What an instruction addresses, as the bill names it. An omitted component is empty."""

    title: str = ""
    """A title of the Code that is cited directly."""
    act: str = ""
    public_law: str = ""
    """`118–31`."""
    levels: tuple[tuple[str, str], ...] = ()
    """Kinds and numbers, outermost first: `(("chapter", "1"), ("subchapter", "B"))`."""
    section: str = ""
    last_section: str = ""
    """The end of a range of sections."""
    selectors: tuple[Step | Part, ...] = ()
    """Outermost first."""
    parallel: CodeCitation | None = None
    cited_path: tuple[str, ...] = ()
    """The designations in the Act that `parallel` stands for."""
    outside_reason: str = ""
    """Why the target is not statutory text of the Code, if the bill's words show that."""
    has_statutes_citation: bool = False
    """Whether the bill cites the Statutes at Large or a Public Law instead of the Code, as for uncodified law."""
    act_division: str = ""
    """The division of `public_law` that is the whole Act."""
    section_ordinal: int = 0
    """2 in "the second section 130g"."""
    implied_path: tuple[str, ...] = ()
    """For "such section" after "section 5(a)", `("a",)`: a paragraph of such section is one of subsection (a)."""

    @property
    def has_law(self) -> bool:
        """Whether it names a title of the Code, an Act or a Public Law."""
        return bool(self.title or self.act or self.public_law)

    def get_path(self) -> tuple[str, ...]:
        """Return the designations before the first selector that is not a Step."""
        steps = takewhile(lambda selector: isinstance(selector, Step), self.selectors)
        return tuple(step.designation for step in steps if isinstance(step, Step))

    def get_kinds(self) -> list[str]:
        """Return the kind of each provision in `get_path()`: `subsection`, `paragraph`, …"""
        first = self.selectors[0] if self.selectors else None
        ranks = infer_ranks(first.word if isinstance(first, Step) else "", self.get_path())
        return [KINDS[min(rank, len(KINDS) - 1)] for rank in ranks]

    def narrow(self, inner: Target) -> Target:
        """Return `inner` as read inside this target: "paragraph (2)" inside "section 5(a)" is section 5(a)(2)."""
        if inner.title or inner.act or (inner.public_law and not inner.parallel):
            return inner
        has_own_citation = inner.parallel is not None and bool(inner.section)
        merged = replace(
            self,
            outside_reason=inner.outside_reason or ("" if has_own_citation else self.outside_reason),
            has_statutes_citation=inner.has_statutes_citation or self.has_statutes_citation,
        )
        if not inner.section and not inner.levels:
            selectors = self.selectors
            if self.implied_path and not selectors and (kinds := inner.get_kinds()):
                depth = sum(rank < KINDS.index(kinds[0]) for rank in infer_ranks("", self.implied_path))
                selectors = tuple(Step(designation) for designation in self.implied_path[:depth])
            return replace(merged, selectors=selectors + inner.selectors)
        parallel = self.parallel
        if parallel and self.section and self.section != inner.section:  # It still shows where the Act is.
            parallel = replace(parallel, path=(), is_open_ended=True)
        kinds = [kind for kind, _ in inner.levels]
        return replace(
            merged,
            levels=(*takewhile(lambda level: level[0] not in kinds, self.levels), *inner.levels),
            section=inner.section,
            last_section=inner.last_section,
            section_ordinal=inner.section_ordinal,
            implied_path=inner.implied_path,
            selectors=inner.selectors,
            parallel=inner.parallel or parallel,
            cited_path=inner.cited_path if inner.parallel else self.cited_path,
        )


@dataclass(frozen=True, slots=True)
class Words:
    """Quoted words or a named punctuation mark, and which of its occurrences is meant."""

    text: str
    occurrence: Literal["only", "each", "end", "start"] | tuple[int, ...] = "only"
    """A tuple holds ordinals: from 1, or from -1 for the last."""
    is_named_mark: bool = False
    """True for "the period", which is never the period of an abbreviation."""
    neighbor: tuple[Side, Words | Target] | None = None
    """`("after", …)` in: "and" after the semicolon."""
    includes_headings: bool = False
    location: Target | None = None
    """The provision that holds the words, for the end of a span."""


@dataclass(frozen=True, slots=True)
class Span:
    """The text from `start` through `end`. Each is words or a provision, or None for the target's own boundary."""

    start: Words | Target | None
    end: Words | Target | None
    excludes_start: bool = False
    excludes_end: bool = False


@dataclass(frozen=True, slots=True)
class Strike:
    """Strike words, spans or provisions, and insert `content` instead unless it is None."""

    objects: tuple[Words | Span | Target, ...]
    content: str | None = None
    """Quoted matter, here and in the other operations, has a line for each paragraph."""


@dataclass(frozen=True, slots=True)
class Insert:
    """Insert `content` before or after words or a provision."""

    content: str
    side: Side
    anchor: Words | Target


@dataclass(frozen=True, slots=True)
class Add:
    """Add `content` at the end or beginning of the target, or where its designation or defined term sorts."""

    content: str
    position: Literal["end", "start", "sorted"] = "end"


@dataclass(frozen=True, slots=True)
class AmendToRead:
    """Replace the whole target with `content`."""

    content: str


@dataclass(frozen=True, slots=True)
class Redesignate:
    """Give `sources` the designations of `destinations`, all at once."""

    sources: tuple[Target, ...]
    destinations: tuple[Target, ...]


@dataclass(frozen=True, slots=True)
class Move:
    """Move `sources` next to `anchor`, or to its end if `side` is None. Without `anchor`, only margins change."""

    sources: tuple[Target, ...]
    side: Side | None = None
    anchor: Target | None = None
    destinations: tuple[Target, ...] = ()
    """The new designations, if the same instruction gives any."""


@dataclass(frozen=True, slots=True)
class Repeal:
    """Remove the whole target."""


@dataclass(frozen=True, slots=True)
class Unparsed:
    """Amendatory words that the grammar does not accept."""

    words: str
    mentioned: tuple[Target, ...] = ()
    """The other sections that the words name, which it may be meant to change."""
    struck_words: tuple[str, ...] = ()
    """What it strikes, if only its target is not understood."""


type Operation = Strike | Insert | Add | AmendToRead | Redesignate | Move | Repeal | Unparsed


@dataclass(frozen=True, slots=True)
class Instruction:
    """One operation on one target. Targets inside `operation` are relative to `target`."""

    location: str
    text: str
    target: Target
    operation: Operation


@dataclass(frozen=True, slots=True)
class Bill:
    """A bill, Public Law or draft."""

    name: str
    instructions: tuple[Instruction, ...]
    public_law: str = ""
    """`119–21`, if it was enacted."""
