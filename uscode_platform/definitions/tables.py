"""The tables of definitions."""

from uscode_platform.core.table import Column, Table

WHOLE_CODE_SCOPE = "/us/usc"
"""The scope of a definition that applies to every Act of Congress."""

_PROVISION = Column("provision_id", "VARCHAR", "The provision whose own text defines the term.")
_SPAN = (
    Column("span_start", "INTEGER", "The term's start offset in the provision's `text`, in characters from 0."),
    Column("span_end", "INTEGER", "The term's end offset, exclusive."),
)
_TERM = Column("term", "VARCHAR", "The term as written. For `such term`, the term that it refers to.")
_TERM_KEY = Column("term_key", "VARCHAR", "The term in lower case and the singular, without punctuation.")
_KIND = Column("kind", "VARCHAR", "`means`, `includes`, `excludes`, `reference`, `alias` or `implicit`.")
_DECISION = (
    Column("decided_by", "VARCHAR", "`pattern` for a drafting formula, `model` for the transformer."),
    Column("confidence", "FLOAT", "The model's probability that this is a definition; null for a pattern."),
)
_MATCH_CASE = Column(
    "match_case", "BOOLEAN", "Whether a use must match the term's capitalization: `State`, not `state`."
)

_CONDITION = Column("condition", "VARCHAR", "Its own condition, such as `in a geographic sense`; null if it has none.")
_SENSE = Column(
    "sense", "VARCHAR", "`geographic` for a territory, `action` for a term with verb forms, and otherwise null."
)
_ROLE = Column(
    "role",
    "VARCHAR",
    "`main` says what the term means, `addition` only includes or excludes, `construction` is a rule of construction.",
)

DEFINED_TERMS = Table(
    "defined_terms",
    "One row per span of a provision's own text that is a defined term, before its scope is resolved.",
    key=("provision_id", "span_start"),
    columns=(
        _PROVISION,
        *_SPAN,
        _TERM,
        _KIND,
        *_DECISION,
        Column("scope_start", "INTEGER", "The offset of the scope phrase that the model predicts; null if none."),
    ),
)

DEFINITIONS = Table(
    "definitions",
    "One row per term defined in a provision. A row that supplements another has that row as its principal.",
    key=("definition_id",),
    columns=(
        Column("definition_id", "VARCHAR", "The provision's identifier and the term's offset: `…/s551/1@10`."),
        Column("principal_id", "VARCHAR", "The section's main definition of this term for this scope; often itself."),
        _PROVISION,
        Column("section_id", "VARCHAR", "The section that contains it."),
        Column("position", "INTEGER", "Its index among the title's rows of this table, from 0."),
        *_SPAN,
        _TERM,
        _TERM_KEY,
        _MATCH_CASE,
        _KIND,
        Column("text", "VARCHAR", "Its text with its subdivisions. A principal's includes its supplements."),
        Column("text_start", "INTEGER", "The start offset of its text in the provision's `text`."),
        Column("text_end", "INTEGER", "The end offset of its text, exclusive."),
        Column("subdivision_ids", "VARCHAR[]", "The descendant provisions that are part of its text."),
        Column(
            "scope_ids",
            "VARCHAR[]",
            f"The levels and provisions where it applies; `{WHOLE_CODE_SCOPE}` is the whole Code.",
        ),
        Column("scope_except_ids", "VARCHAR[]", "Exceptions to the scope: `this part (other than section 816)`."),
        Column("scope_stated", "BOOLEAN", "Whether the law states the scope. If not, it is inferred."),
        Column(
            "scope_source_id", "VARCHAR", "The provision that states the scope: itself, or one that it inherits from."
        ),
        *_DECISION,
        _ROLE,
        _CONDITION,
        _SENSE,
    ),
)

NOTE_DEFINITIONS = Table(
    "note_definitions",
    "One row per term that a statutory note defines by a drafting formula.",
    key=("definition_id",),
    columns=(
        Column("definition_id", "VARCHAR", "The note's identifier and the term's offset: `…/s1350#note3@912`."),
        Column("note_id", "VARCHAR", "The note that defines the term."),
        Column("owner_id", "VARCHAR", "The level, section or provision that the note belongs to."),
        Column("position", "INTEGER", "Its index among the title's rows of this table, from 0."),
        _TERM,
        _TERM_KEY,
        _KIND,
        _ROLE,
        _CONDITION,
        Column("text", "VARCHAR", "Its text with its subdivisions, as the note quotes them."),
        Column("scope_text", "VARCHAR", "The words that state its scope, such as `this Act`; null if none do."),
        Column("scope_ids", "VARCHAR[]", "The notes where it applies, and any part of the Code that its scope cites."),
    ),
)

TERM_REFERENCES = Table(
    "term_references",
    "One row per citation that gives the meaning of the words before it: `a vessel (as defined in section 2)`.",
    key=("provision_id", "span_end"),
    columns=(
        Column("provision_id", "VARCHAR", "The provision whose own text has the citation."),
        Column("section_id", "VARCHAR", "The section that contains it."),
        Column("span_end", "INTEGER", "The end offset of the term, exclusive."),
        Column("phrase_key", "VARCHAR", "The words up to that offset, normalized as in `term_key`."),
        Column("target_id", "VARCHAR", "The cited provision."),
    ),
)

ADOPTIONS = Table(
    "adoptions",
    "One row per provision whose definitions another adopts as a whole: `The definitions in section 5 apply`.",
    key=("provision_id", "source_id"),
    columns=(
        Column("provision_id", "VARCHAR", "The provision that adopts them."),
        Column("source_id", "VARCHAR", "The provision that contains them."),
        Column("scope_ids", "VARCHAR[]", "The levels and provisions that they are adopted for."),
    ),
)

TERMS_IN_FORCE = Table(
    "terms_in_force",
    "One row per principal definition and scope where it applies, under the title of that scope.",
    key=("scope_id", "definition_id"),
    columns=(
        Column("scope_id", "VARCHAR", f"A level or provision, or `{WHOLE_CODE_SCOPE}` for the whole Code."),
        Column("definition_id", "VARCHAR", "A definition that applies throughout it."),
        _TERM,
        _TERM_KEY,
        _MATCH_CASE,
        Column("except_ids", "VARCHAR[]", "The parts of it where the definition does not apply."),
        Column("adopted_by", "VARCHAR", "The provision that adopts the definition here; null within its own scope."),
        Column("precedence", "INTEGER", "Its rank among the definitions of this term for this scope; 0 is first."),
        Column(
            "tier",
            "INTEGER",
            "The lowest tier in scope governs, and then the narrowest scope: 0 main, 1 cited elsewhere in the "
            "section, 2 addition, 3 a default for the whole Code, 4 rule of construction.",
        ),
        _CONDITION,
        _SENSE,
    ),
)

TERM_USES = Table(
    "term_uses",
    "One row per use of a defined term, with the definition that governs there. Rules of construction have none.",
    key=("provision_id", "span_start"),
    columns=(
        Column("provision_id", "VARCHAR", "The provision whose own text uses the term."),
        *_SPAN,
        Column("definition_id", "VARCHAR", "The governing definition, which is always a principal."),
    ),
)

DEFINITION_LINKS = Table(
    "definition_links",
    "One row per definition that another borrows, or whose term it uses.",
    key=("definition_id", "kind", "target_id"),
    columns=(
        Column("definition_id", "VARCHAR", "The principal definition that depends on another."),
        Column("kind", "VARCHAR", "`borrows` (has the meaning given in) or `uses`."),
        Column(
            "target_id", "VARCHAR", "The other definition; or, if none is found, the cited identifier or its `#note`."
        ),
        Column("is_resolved", "BOOLEAN", "Whether `target_id` is a definition."),
    ),
)
