"""The fixed phrases of amendatory clauses."""

from uscode_platform.bills.designations import DESIGNATION
from uscode_platform.bills.parsing.outline import ANY_QUOTATION, QUOTATION
from uscode_platform.bills.parsing.references import LEVEL_WORD, PROVISION_WORD
from uscode_platform.bills.parsing.scanner import COUNT, ORDINAL, ORDINAL_LIST, compile_phrase
from uscode_platform.bills.readers.marks import OPEN

MARKS = {
    "period": ".", "comma": ",", "semicolon": ";", "semi-colon": ";", "colon": ":", "dash": "—", "em dash": "—",
    "em-dash": "—", "closing parenthesis": ")", "close parenthesis": ")", "closed parenthesis": ")",
    "opening parenthesis": "(", "hyphen": "-",
}  # fmt: skip
_MARK = f"(?P<mark>{'|'.join(MARKS)})\\b"
_UNIT = rf"(?:{PROVISION_WORD}|{LEVEL_WORD}|section)"
_VERB = (
    r"(?:strik|insert|add|redesignat|designat|renumber|amend|repeal|mov|transferr|indent|adjust|conform|realign|delet"
    r"|reorder|substitut)ing\b"
)
_APPEARS = (
    r"(?: (?:that(?! (?:term|phrase|word|date|amount|number|text|reference))|where|in which))?(?: (?:it|they"
    r"|(?:such|that|the|each|either|either such|each such|those|these) \w+))?"
    r"(?: (?:appears?|occurs?|is used|is found|appearing))?(?: therein)?"
)

# Between clauses.
END = compile_phrase(r"(?:[,;.:—'-]|and\b|or\b|as follows\b| ){0,9}+$")
CONNECTOR = compile_phrase(r"(?:[,;]|and\b|by\b|then\b|further\b|is\b|are\b| ){0,9}+")
CLAUSE_BOUNDARY = compile_phrase(rf"[,;]|[.:—'-]*+ *$|and\b|(?:by )?{_VERB}")
AND = compile_phrase(r",? ?and\b|,")
BY = compile_phrase(r",? ?by\b|—")
PAUSE = compile_phrase(r"[,:]")
RESPECTIVELY = compile_phrase(r",? ?respectively\b")

# Verbs.
AMENDED = compile_phrase(r"amended\b")
STRIKING = compile_phrase(r"(?:striking|strike|deleting|removing)(?: out)?\b")
INSERTING = compile_phrase(r"(?:inserting|insert|adding|add)\b(?! (?:it|them|such \w+)\b)")
AND_INSERTING = compile_phrase(
    r"[,;]? ?(?:and )?(?:by )?(?:inserting|insert|adding|substituting|replacing (?:it|them) with)\b,?"
)
SUBSTITUTING = compile_phrase(r"substituting\b")
AMENDING = compile_phrase(r"(?:amending|revising)\b")
TO_READ = compile_phrase(r",? ?(?:so as )?to read(?: in its entirety)?(?: as follows)?:?")
REPEALED = compile_phrase(r"(?:repealed|struck|stricken)\b(?:,? effective [^;]{1,300}$)?")
REPEALING = compile_phrase(r"repealing\b")
REDESIGNATED = compile_phrase(r"(?:re-?designated|renumbered)\b")
REDESIGNATING = compile_phrase(r"(?:(?:re-?)?designating|renumbering|relettering|redesignate)\b")
MOVED = compile_phrase(r"(?:transferred|moved)\b")
INSERTED = compile_phrase(r"(?=inserted|added)|(?=inserting (?:it|them|such \w+)\b)")
MOVING = compile_phrase(r"(?:transferring|moving|reordering)\b")
MARGINS = compile_phrase(
    rf"(?:(?:indenting|shifting|(?:re)?aligning|adjusting|conforming)\b|moving (?=(?:(?!, and "
    rf"| and by )[^;{OPEN}]){{0,200}}?"
    rf"(?:margins?|ems?|to the (?:left|right))\b))(?:(?!,? and (?:by )?(?:strik|insert|add|redesignat)ing"
    rf"|, by )[^;{OPEN}]){{0,300}}+"
)

# Words and their occurrences.
_WHICH = (
    rf"(?:(?:the )?(?P<ordinal>{ORDINAL}) (?:(?:instance|occurrence|appearance) of )?|(?P<each>each "
    rf"|all )(?:(?:instance|occurrence|reference)s? (?:of|to) )?)?"
)
QUOTED_WORDS = compile_phrase(rf"{_WHICH}(?:the (?:(?:words?|phrase|terms?|number|date|following:?) )?)?{QUOTATION}")
NAMED_MARK = compile_phrase(rf"{_WHICH}(?:the |a )?{_MARK}")
EACH_PLACE = compile_phrase(
    rf",? ?(?:(?:in |at )?(?:each|every|both|all)(?: of the)?(?: {COUNT})? (?:such )?(?:places?|instances?|times?"
    rf"|occurrences?)\b|wherever\b|throughout\b){_APPEARS}"
)
NTH_PLACE = compile_phrase(
    rf",? ?(?:(?:in |at )?the (?P<ordinals>{ORDINAL_LIST}) (?:(?P<count>{COUNT}) )?(?:places?|times?|instances?"
    rf"|occurrences?)\b{_APPEARS}"
    rf"|where (?:it|(?:such|that) \w+) (?P<adverb>first|last) (?:appears|occurs))"
)
WHERE_IT_APPEARS = compile_phrase(
    r"(?:where|as) (?:it|(?:such|that) \w+) appears|(?:that|which) appears|appearing|in the text\b(?! of)"
)
INCLUDING_HEADINGS = compile_phrase(
    r",? ?\(?(?:(?:including|and) in (?:the |any )?(?:\w+ )?headings?(?: thereof)?"
    r"|in (?:the )?(?:text (?:or|and) (?:the )?headings?|headings? (?:or|and) (?:the )?text))\)?"
)
AT_BOUNDARY = compile_phrase(
    rf",? ?(?:at|to) (?:(?:the )?(?:end|(?P<start>beginning|start))\b|(?=the following))(?: thereof"
    rf"| of(?= the following)| of the {_UNIT}(?! heading| \())?"
)
BESIDE = compile_phrase(
    r",? ?(?:immediately |directly |that |which )?(?:(?P<before>before|preceding|precedes)|after(?: and below)?"
    r"|following|follows)\b"
)
IN = compile_phrase(r"(?:in|within|from|under|at(?= sub| para))\b")
AFTER_BARE_LOCATION = compile_phrase(r",? ?(?:by|in)\b|—")
TRAILING_END = compile_phrase(r"at the end,? (?=by adding)")
OF = compile_phrase(r"of\b")
FOR = compile_phrase(r"for\b")
AS = compile_phrase(r",? ?(?:as|to be)\b")

# Spans.
ALL_THAT_FOLLOWS = compile_phrase(
    r",? ?and (?:all|everything) (?:the matter )?(?:that follows?|following)(?: thereafter)?"
)
ALL_BESIDE = compile_phrase(
    r"(?:all|everything) (?:that )?(?:(?P<before>precedes|before|preceding)|follows|after|following)\b"
)
THROUGH = compile_phrase(
    r",? ?(?:(?:up )?(?:through|to) and including|through|(?P<exclusive>up to|until|before)|to(?= the (?:end"
    r"|period)))\b"
)
THE_END = compile_phrase(r"the end\b(?: thereof)?")
THE_SENTENCE = compile_phrase(r"(?:the|that|such) sentence\b")
THE_PROVISION = compile_phrase(rf"(?:the|that|such) {_UNIT}\b(?! ?\({DESIGNATION}\))")
NEXT_OBJECT = compile_phrase(rf"(?:,? ?and\b|,|or\b) ?(?={ANY_QUOTATION}|the {_MARK}|the {ORDINAL} sentence)")

# Inserted matter.
IN_LIEU = compile_phrase(r",? ?(?:in lieu thereof|in (?:its|their) place|in place thereof|instead)\b")
THE_FOLLOWING = compile_phrase(
    rf",? ?(?:the following|following(?=:| new)|(?:a |the )?new|as follows)\b(?: (?:new|flush|additional"
    rf"|undesignated|left|{COUNT}|{_UNIT}s?|sentences?|text|matter|language"
    rf"|definitions?|provisos?|heading|words|table|rows?|as follows|to read|as an?|and|\({DESIGNATION}\),?"
    rf"|\d\w*)(?!\w)){{0,9}}+[:,—]?"
)
QUOTED_CONTENT = compile_phrase(rf":? ?{QUOTATION}")
INSERTED_MARK = compile_phrase(rf"(?:an?|the) {_MARK}")
IN_ORDER = compile_phrase(
    r",? ?\(?(?:in (?:the )?(?:appropriate |proper )?(?:alphabetical|numerical) (?:order|sequence)|(?:in"
    r"|at) the appropriate (?:place|location))\)?"
)

# Moves.
_IT = r"(?: (?:it|them|(?:such|that|those) \w+)\x06?,?)?"
MOVE_BESIDE = compile_phrase(
    rf",? ?(?:and )?(?:(?:inserted|inserting|added|placing){_IT} )?(?:so as )?(?:to (?:appear|be) "
    rf"|so (?:that )?it appears |to )?(?:immediately )?"
    r"(?:(?P<before>before|precede)|after|follow(?:ing)?)\b"
)
MOVE_TO = compile_phrase(
    rf",? ?(?:and )?(?:(?:(?:inserted|inserting|added){_IT} |(?:so as )?to appear )?(?:at|to) the end of"
    rf"|(?:so as )?to appear in|to|into)\b"
)
MOVE_TO_END = compile_phrase(r",? ?(?:and )?(?:inserted |added |(?:so as )?to appear )?(?:at|to) the end\b")
DISTANCE = compile_phrase(r"\w+ ems? to the (?:left|right)|accordingly")
