"""Parsing the clauses of an instruction: "in paragraph (2), by striking “or” at the end and inserting “and”"."""

from dataclasses import dataclass, field, replace
from typing import Literal

from uscode_platform.bills.parsing import phrases
from uscode_platform.bills.parsing.references import MAX_TARGET_COUNT, TABLE_OF_CONTENTS, ReferenceParser
from uscode_platform.bills.parsing.scanner import COUNTS, Scanner, parse_ordinals
from uscode_platform.bills.types.operations import (
    Add,
    AmendToRead,
    Insert,
    Move,
    Operation,
    Redesignate,
    Repeal,
    Side,
    Span,
    Strike,
    Target,
    Unparsed,
    Words,
)


class _GrammarError(Exception):
    """The words at the scanner's offset are not what the clause needs."""


@dataclass(slots=True)
class ParsedClauses:
    """The operations of one sentence or list item, and the context that it gives to the items below it."""

    targets: list[Target]
    operations: list[tuple[Target, Operation]] = field(default_factory=list)
    unparsed_words: str = ""


class ClauseParser:
    """Parses the words after "is amended", or a list item below them, for the subjects `targets`."""

    def __init__(self, scanner: Scanner, references: ReferenceParser, targets: list[Target]) -> None:
        self._scanner = scanner
        self._references = references
        self._subjects = targets
        self._result = ParsedClauses(targets)
        self._locations: list[Target] = []
        """The provisions that the current clause names after its verb: "in paragraph (2)"."""

    def parse_clauses(self) -> ParsedClauses:
        """Parse to the end of the sentence, or to the first clause that the grammar does not accept."""
        scanner, result = self._scanner, self._result
        has_operation = False
        while not scanner.accept(phrases.END):
            scanner.accept(phrases.CONNECTOR)
            offset = scanner.offset
            if scanner.accept(phrases.AMENDED) or scanner.accept(phrases.TRAILING_END):
                continue
            if not scanner.is_at(phrases.MARGINS) and (
                locations := self._parse_location() or self._parse_bare_location()
            ):
                result.targets = self._narrow_targets(self._subjects if has_operation else result.targets, locations)
                has_operation = False
                continue
            self._locations = []
            if not has_operation:
                self._references.antecedents["it"] = result.targets
            try:
                operations = self._parse_operation(has_operation)
                if not scanner.text[offset : scanner.offset].strip() or not scanner.is_at(phrases.CLAUSE_BOUNDARY):
                    raise _GrammarError
            except _GrammarError:
                result.unparsed_words = scanner.text[offset:].strip()
                if self._locations and self._locations[0].outside_reason:
                    result.targets = self._narrow_targets(result.targets, self._locations)
                break
            targets = self._narrow_targets(result.targets, self._locations) if self._locations else result.targets
            result.operations += [(target, operation) for target in targets for operation in operations]
            has_operation = True
        return result

    @staticmethod
    def _narrow_targets(targets: list[Target], locations: list[Target]) -> list[Target]:
        return [target.narrow(location) for target in targets for location in locations][:MAX_TARGET_COUNT]

    def _parse_location(self) -> list[Target]:
        scanner, offset = self._scanner, self._scanner.offset
        if scanner.accept(phrases.IN) and (locations := self._parse_references()):
            return locations
        scanner.offset = offset
        return []

    def _parse_bare_location(self) -> list[Target]:
        """Parse a lead-in that lacks its "in": "paragraph (1)—"."""
        offset = self._scanner.offset
        locations = self._references.parse_references(self._scanner)
        if locations and locations[0].selectors and self._scanner.is_at(phrases.AFTER_BARE_LOCATION):
            return locations
        self._scanner.offset = offset
        return []

    def _parse_references(self, *, is_list: bool = True) -> list[Target]:
        parse = self._references.parse_references if is_list else self._references.parse_reference
        targets = parse(self._scanner)
        if targets and targets[0].outside_reason == TABLE_OF_CONTENTS:
            self._locations = targets
            self._scanner.offset = len(self._scanner.text)
        return targets

    def _require_references(self, *, is_list: bool = True) -> tuple[Target, ...]:
        if not (targets := self._parse_references(is_list=is_list)):
            raise _GrammarError
        return tuple(targets)

    def _add_locations(self, locations: list[Target]) -> None:
        """In "at the end of paragraph (1) in subsection (a)", the later location holds the earlier."""
        is_repeated = self._locations == locations
        self._locations = self._narrow_targets(locations, [Target()] if is_repeated else self._locations or [Target()])

    def _parse_operation(self, follows_operation: bool) -> list[Operation]:
        scanner = self._scanner
        if scanner.accept(phrases.MARGINS):
            return [] if follows_operation else [Move(())]
        if scanner.accept(phrases.STRIKING):
            return self._parse_strike()
        if scanner.accept(phrases.INSERTED):
            return [self._parse_move((Target(),))]
        if verb := scanner.accept(phrases.INSERTING):
            return self._parse_insertion(is_addition=verb[0].strip().startswith("add"))
        if scanner.accept(phrases.TO_READ):
            return [AmendToRead(self._require_content())]
        if scanner.accept(phrases.AMENDING):
            self._locations = list(self._require_references())
            if not scanner.accept(phrases.TO_READ):
                return self._parse_operation(follows_operation) if scanner.accept(phrases.BY) else self._fail()
            if len(self._locations) == 1 and not self._locations[0].last_section:
                return [AmendToRead(self._require_content())]
            objects, self._locations = tuple(self._locations), []
            return [Strike(objects, self._require_content())]
        if scanner.accept(phrases.REPEALED):
            return [Repeal()]
        if scanner.accept(phrases.REPEALING):
            self._locations = list(self._require_references())
            return [Repeal()]
        if scanner.accept(phrases.REDESIGNATED):
            return [self._parse_redesignation((Target(),))]
        if scanner.accept(phrases.REDESIGNATING):
            return self._parse_redesignations()
        if scanner.accept(phrases.MOVED):
            return [self._parse_move((Target(),))]
        if scanner.accept(phrases.MOVING):
            return [self._parse_move(self._record_antecedents(self._require_references()))]
        if scanner.accept(phrases.SUBSTITUTING):
            content = self._require_content()
            words = self._parse_words() if scanner.accept(phrases.FOR) else None
            return [Strike((words,), content)] if words else self._fail()
        return self._fail()

    @staticmethod
    def _fail() -> list[Operation]:
        raise _GrammarError

    def _record_antecedents(self, targets: tuple[Target, ...]) -> tuple[Target, ...]:
        absolute = [self._result.targets[0].narrow(target) for target in targets]
        last = absolute[-1]
        kinds = last.get_kinds() or ["section" if last.section else last.levels[-1][0] if last.levels else "it"]
        self._references.antecedents |= {"it": absolute, kinds[-1]: absolute}
        return targets

    def _parse_redesignations(self) -> list[Operation]:
        """Parse "paragraph (1) as paragraph (2) and paragraph (3) as paragraph (4)"."""
        scanner = self._scanner
        sources: tuple[Target, ...] = ()
        destinations: tuple[Target, ...] = ()
        while True:
            pair = self._parse_redesignation(self._require_references())
            sources, destinations = sources + pair.sources, destinations + pair.destinations
            offset = scanner.offset
            has_next = scanner.accept(phrases.AND) and self._parse_references() and scanner.is_at(phrases.AS)
            scanner.offset = offset
            if not has_next:
                return [Redesignate(sources, destinations)]
            scanner.accept(phrases.AND)

    def _parse_redesignation(self, sources: tuple[Target, ...]) -> Redesignate:
        scanner = self._scanner
        if not scanner.accept(phrases.AS):
            raise _GrammarError
        offset = scanner.offset
        destinations = self._require_references()
        if scanner.is_at(phrases.AS):  # The list ran into the sources of the next pair.
            scanner.offset = offset
            destinations = self._require_references(is_list=False)
        scanner.accept(phrases.RESPECTIVELY)
        if all(destination.section or destination.levels for destination in destinations) or sources == (Target(),):
            self._record_antecedents(destinations)
        else:
            holder = replace(sources[0], selectors=sources[0].selectors[:-1])
            self._record_antecedents(
                tuple(holder.narrow(replace(item, selectors=item.selectors[-1:])) for item in destinations)
            )
        return Redesignate(sources, destinations)

    def _parse_move(self, sources: tuple[Target, ...]) -> Move:
        scanner = self._scanner
        move = Move(sources)
        while True:
            offset = scanner.offset
            if match := scanner.accept(phrases.MOVE_BESIDE):
                anchor = self._require_references(is_list=False)[0]
                side: Side = "before" if match["before"] else "after"
                move = replace(move, side=side, anchor=move.anchor.narrow(anchor) if move.anchor else anchor)
            elif scanner.accept(phrases.MOVE_TO) and (anchors := self._parse_references(is_list=False)):
                move = replace(move, anchor=anchors[0])
                if anchors[0].section:  # A later "such section" is the destination.
                    destination = self._result.targets[0].narrow(anchors[0])
                    self._references.antecedents["section"] = [replace(destination, selectors=())]
            else:
                scanner.offset = offset
                if scanner.accept(phrases.MOVE_TO_END):
                    move = replace(move, anchor=move.anchor or Target())
                elif not scanner.accept(phrases.DISTANCE):
                    return move

    def _parse_words(self) -> Words | None:
        scanner = self._scanner
        if match := scanner.accept(phrases.QUOTED_WORDS):
            words = Words(scanner.get_quotation(match))
        elif match := scanner.accept(phrases.NAMED_MARK):
            words = Words(phrases.MARKS[match["mark"].lower()], is_named_mark=True)
        else:
            return None
        if match["ordinal"]:
            words = replace(words, occurrence=parse_ordinals(match["ordinal"]))
        elif match["each"]:
            words = replace(words, occurrence="each")
        return self._parse_modifiers(words)

    def _parse_modifiers(self, words: Words) -> Words:
        """Parse which occurrence of `words` is meant, and where."""
        scanner = self._scanner
        while True:
            offset = scanner.offset
            if match := scanner.accept(phrases.NTH_PLACE):
                ordinals = parse_ordinals(match["ordinals"] or match["adverb"])
                count = COUNTS.get(match["count"], 0)
                if count:
                    ordinals = tuple(range(1, count + 1) if ordinals[0] > 0 else range(-count, 0))
                words = replace(words, occurrence=ordinals)
            elif scanner.accept(phrases.EACH_PLACE):
                words = replace(words, occurrence="each")
            elif scanner.accept(phrases.INCLUDING_HEADINGS):
                words = replace(words, includes_headings=True)
            elif match := scanner.accept(phrases.AT_BOUNDARY):
                words = replace(words, occurrence="start" if match["start"] else "end")
                self._parse_boundary_holder()
            elif locations := self._parse_location():
                if scanner.is_at(phrases.BY):  # It leads in the next clause.
                    scanner.offset = offset
                    return words
                self._add_locations(locations)
            elif not scanner.accept(phrases.WHERE_IT_APPEARS):
                return words

    def _parse_boundary_holder(self) -> None:
        if self._scanner.accept(phrases.OF):
            self._add_locations(list(self._require_references()))

    def _parse_struck_object(self) -> Words | Span | list[Target]:
        scanner = self._scanner
        if match := scanner.accept(phrases.ALL_BESIDE):
            boundary = self._parse_words() or self._require_references(is_list=False)[0]
            if match["before"]:
                return Span(None, boundary, excludes_end=True)
            return replace(self._parse_span_end(boundary), excludes_start=True)
        start: Words | Target
        boundary_match = scanner.accept(phrases.AT_BOUNDARY)
        if words := self._parse_words():
            if boundary_match:
                words = replace(words, occurrence="start" if boundary_match["start"] else "end")
            start = self._parse_neighbor(words)
        else:
            targets = list(self._require_references())
            if locations := self._parse_location():
                self._add_locations(locations)
            if not scanner.is_at(phrases.ALL_THAT_FOLLOWS):
                return targets
            if len(targets) > 1:
                raise _GrammarError
            start = targets[0]
        if scanner.accept(phrases.ALL_THAT_FOLLOWS) or scanner.is_at(phrases.THROUGH):
            return self._parse_span_end(start)
        return start if isinstance(start, Words) else [start]

    def _parse_neighbor(self, words: Words) -> Words:
        if not (match := self._scanner.accept(phrases.BESIDE)):
            return words
        neighbor = self._parse_words() or self._require_references(is_list=False)[0]
        return replace(words, neighbor=("before" if match["before"] else "after", neighbor))

    def _parse_span_end(self, start: Words | Target) -> Span:
        scanner = self._scanner
        if locations := self._parse_location():
            self._add_locations(locations)
        if not (match := scanner.accept(phrases.THROUGH)):
            return Span(start, None)
        if scanner.accept(phrases.THE_END):
            if not scanner.accept(phrases.OF):
                return Span(start, None)
            if scanner.accept(phrases.THE_SENTENCE):
                return Span(start, Words(".", (1,), is_named_mark=True))
            return Span(
                start, None if scanner.accept(phrases.THE_PROVISION) else self._require_references(is_list=False)[0]
            )
        locations, self._locations = self._locations, []
        end = self._parse_words() or self._require_references(is_list=False)[0]
        if isinstance(end, Words) and len(self._locations) == 1:  # Only the end of the span need be there.
            end = replace(end, location=self._locations[0])
        elif self._locations:
            locations = self._locations
        self._locations = locations
        return Span(start, end, excludes_end=bool(match["exclusive"]))

    def _parse_strike(self) -> list[Operation]:
        scanner = self._scanner
        objects: list[Words | Span | Target] = []
        while True:
            struck = self._parse_struck_object()
            objects += struck if isinstance(struck, list) else [struck]
            if len(objects) > MAX_TARGET_COUNT or not scanner.accept(phrases.NEXT_OBJECT):
                break
        offset = scanner.offset
        contents = []
        if scanner.accept(phrases.AND_INSERTING) and (content := self._parse_content()) is not None:
            contents = [content]
            while len(contents) < len(objects) and scanner.accept(phrases.NEXT_OBJECT):
                contents.append(self._require_content())
            scanner.accept(phrases.RESPECTIVELY)
            scanner.accept(phrases.IN_LIEU)
            if isinstance(last := objects[-1], Words):
                objects[-1] = self._parse_modifiers(last)
            elif locations := self._parse_location():
                self._add_locations(locations)
        if not contents or scanner.is_at(phrases.BESIDE):  # The insertion has a position of its own.
            scanner.offset, contents = offset, []
        if isinstance(last := objects[-1], Words) and last.occurrence == "each":
            objects = [replace(item, occurrence="each") if isinstance(item, Words) else item for item in objects]
        if len(contents) > 1:
            if len(contents) != len(objects):
                raise _GrammarError
            return [Strike((item,), content) for item, content in zip(objects, contents, strict=True)]
        return [Strike(tuple(objects), contents[0] if contents else None)]

    def _parse_content(self) -> str | None:
        scanner, offset = self._scanner, self._scanner.offset
        scanner.accept(phrases.IN_LIEU)
        scanner.accept(phrases.THE_FOLLOWING)
        if match := scanner.accept(phrases.QUOTED_CONTENT):
            return scanner.get_quotation(match)
        if match := scanner.accept(phrases.INSERTED_MARK):
            return phrases.MARKS[match["mark"].lower()]
        scanner.offset = offset
        return None

    def _require_content(self) -> str:
        if (content := self._parse_content()) is None:
            raise _GrammarError
        return content

    def _parse_insertion(self, *, is_addition: bool) -> list[Operation]:
        """Parse the content and the position of an insertion, in either order."""
        scanner = self._scanner
        content: str | None = None
        position: Literal["end", "start", "sorted"] | None = None
        side: Side = "after"
        anchors: list[Words | Target] = []
        while True:
            if content is None and (content := self._parse_content()) is not None:
                continue
            if not anchors and not scanner.is_at(phrases.THE_FOLLOWING) and (match := scanner.accept(phrases.BESIDE)):
                side = "before" if match["before"] else "after"
                words = self._parse_words()
                anchors = [self._parse_neighbor(words)] if words else list(self._require_references())
                if self._locations and self._locations[0].outside_reason == TABLE_OF_CONTENTS:
                    return [Unparsed("")]
            elif match := scanner.accept(phrases.AT_BOUNDARY):
                position = "start" if match["start"] else "end"
                self._parse_boundary_holder()
            elif scanner.accept(phrases.IN_ORDER):
                position = "sorted"
            elif content is None and (locations := self._parse_location()):
                self._add_locations(locations)
            elif content is not None or not (scanner.accept(phrases.THE_FOLLOWING) or scanner.accept(phrases.PAUSE)):
                break
        if content is None:
            raise _GrammarError
        if anchors and isinstance(anchor := anchors[0], Words):
            anchor = self._parse_modifiers(replace(anchor, occurrence="end") if position == "end" else anchor)
            return [Insert(content, side, anchor)]
        if anchors:
            return [Insert(content, side, anchor) for anchor in anchors]
        if position is None and not (content.startswith(("(", "§", "SEC")) or is_addition):
            raise _GrammarError
        return [Add(content, position or "sorted")]
