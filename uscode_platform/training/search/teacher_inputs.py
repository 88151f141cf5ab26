"""The short summaries of sections from which the passage encoder learns to imitate the query encoder."""

import polars as pl

# The encoder reads only the first tokens of its input, so text that does not describe the subject is removed.
_CITATION = (
    r"(?:\b(?:of|in|under|to|by) )?\b(?:sub)?(?:section|paragraph|clause|chapter|title)s? [\d(][\w–()]*"
    r"(?:(?:,| and| or|, and|, or) [\d(][\w–()]*)*(?: of (?:this \w+|title \d+))?"
)
_FUNCTION_WORD = r"(?i)\b(?:the|an?|any|such|shall|be|is|are|which|that|this|each|other|otherwise|thereof|as)\b ?"
_PARENTHETICAL = r"\([^()]*\)"
_LEADING_QUALIFIER = (
    r"(?i)^(?:except as|notwithstanding|subject to|for (?:the )?purposes? of|as used in|in this)[^,—:]*[,—:]"
)
_GENERIC_HEADING = r"(?i)^(?:in general|general rule|generally|definitions?|exceptions?|regulations|special rules?|)$"
_MAX_SUBHEADING_WORDS = 14
_MAX_PROVISION_COUNT = 20
_MAX_PROVISION_CHARACTERS = 1000
_MAX_INPUT_CHARACTERS = 600


def build_teacher_inputs(levels: pl.DataFrame, sections: pl.DataFrame, provisions: pl.DataFrame) -> pl.DataFrame:
    """Return the `text` to embed for each section in force: its heading, chapter heading, subheadings and opening."""
    subheadings = pl.col("heading").filter(pl.col("depth") == 1, ~pl.col("heading").str.contains(_GENERIC_HEADING))
    provision_texts = pl.col("text").str.slice(0, _MAX_PROVISION_CHARACTERS).str.replace(_LEADING_QUALIFIER, "")
    opening = provision_texts.head(_MAX_PROVISION_COUNT).str.join(" ")
    contents = provisions.group_by("section_id").agg(
        subheadings=subheadings.str.join("; ").str.split(" ").list.head(_MAX_SUBHEADING_WORDS).list.join(" "),
        opening=opening.str.replace_all(_CITATION, "").str.replace_all(_PARENTHETICAL, ""),
    )
    chapters = levels.select(chapter_id="level_id", chapter_heading="heading")
    parts = pl.concat_list("heading", "chapter_heading", "subheadings", "opening").list.filter(pl.element() != "")
    text = parts.list.join(". ").str.replace_all(r"[\s“”]+", " ").str.slice(0, _MAX_INPUT_CHARACTERS)
    return (
        sections.filter(status="in_force")
        .join(chapters, on="chapter_id", how="left", maintain_order="left")
        .join(contents, on="section_id", how="left", maintain_order="left")
        .select("section_id", text=text.str.replace_all(_FUNCTION_WORD, ""))
    )
