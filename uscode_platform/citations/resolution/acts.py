"""The `learn_acts` stage: extracting Act names, and the Code location of their sections, from the Code itself.

A parallel citation locates one part of a named Act. A source credit locates a section of a law identified by number
or date. Parallel citations and notes map names to laws, so source credits apply to the names too.
"""

import polars as pl

from uscode_platform.citations.grammar import LAW
from uscode_platform.citations.mention import REVENUE_CODE, THIS_ACT
from uscode_platform.citations.parsing.act_names import normalize_act_name
from uscode_platform.citations.tables import ACT_SECTIONS, ACTS, LAW_SECTIONS
from uscode_platform.core.identifiers import SECTION_ID_PATTERN, TITLE_PATTERN

MIN_VOTE_SHARE = 0.8
"""The share of the votes for a key that one value must have to be accepted."""

_LAW = rf"(?P<law>{LAW})"
_DIVISION = r", div\. .*"
_UNDIVIDED_LAW = pl.col("law").str.replace(_DIVISION, "")
_DATED_ACT_ID = r"^(?:act|joint resolution) "  # Several laws can share a date.
_NOTE_CREDIT_LINE = r"(?m)^(?:Pub\. L\.|Act) [^\n“]*provided"
_LEVELS = r"(?:, (?:title|subtitle|ch\.|pt\.|subpt\.) [\w–]+)*"
_CREDIT = rf"{_LAW}{_LEVELS}, §\s(?P<number>\d+[A-Za-z]*(?:[–.]\d+[A-Za-z]*)*)(?P<path>(?:\(\w+\))*)(?P<rest>.{{0,8}})"
_SHORT_TITLE = (
    rf"^(?:Act )?{_LAW}[^\n]*?This (?:Act|title|subtitle|division)\b"
    r"[^\n]*?may be cited as (?:the )?[‘“](?P<act>[^\n]+?)[’”]\.?”?\.?$"
)


def extract_acts(
    mentions: pl.LazyFrame,
    sections: pl.LazyFrame,
    notes: pl.LazyFrame,
    text_references: pl.LazyFrame,
    moves: pl.LazyFrame,
) -> tuple[pl.DataFrame, ...]:
    """Return the `acts`, `act_sections` and `law_sections` tables.

    The precedence of evidence is: source credits, References in Text notes, parallel citations, short titles.
    """
    act_mentions = _add_act_id(mentions.filter(pl.col("act") != "", ~pl.col("act").str.starts_with("/")).collect())
    references = _add_act_id(text_references.filter(~pl.col("act").is_in(["", THIS_ACT, REVENUE_CODE])).collect())
    references = references.filter(~pl.col("act_id").str.contains(_DATED_ACT_ID))
    parallels = _follow_moves(_extract_parallel_votes(act_mentions), moves)
    credits = _parse_source_credits(sections)
    short_titles = _parse_short_titles(notes)
    reference_votes = _extract_reference_votes(references)
    starts = _select_consensus(pl.concat([parallels, reference_votes]).filter(part=""), ["act_id"], "target_id")
    laws = _match_acts_to_laws(parallels, credits, pl.concat([short_titles, references], how="diagonal"), starts)

    value_columns = ("target_id", "keeps_subdivisions")
    sources = {
        "source_credit": laws.join(credits, on="law"),
        "references_in_text": _select_consensus(reference_votes, ["act_id", "part"], *value_columns),
        "parallel_citation": _select_consensus(parallels, ["act_id", "part"], *value_columns),
        "short_title": _select_consensus(short_titles.drop_nulls("target_id"), ["act_id"], "target_id").with_columns(
            part=pl.lit(""), keeps_subdivisions=False
        ),
    }
    act_sections = pl.concat(
        frame.with_columns(evidence=pl.lit(evidence)).select(*ACT_SECTIONS.schema)
        for evidence, frame in sources.items()
    ).unique(["act_id", "part"], keep="first")

    spellings = pl.concat(frame.select("act_id", "act") for frame in (act_mentions, short_titles, references))
    names = spellings.group_by("act_id", "act").len().sort("len", "act", descending=[True, False])
    acts = (
        names.unique("act_id", keep="first")
        .join(laws, on="act_id", how="left")
        .join(act_sections.filter(part=""), on="act_id", how="left")
        .filter(pl.col("law").is_not_null() | pl.col("act_id").is_in(act_sections["act_id"].implode()))
        .rename({"act": "name"})
    )
    return (
        acts.select(*ACTS.schema).sort("act_id"),
        act_sections.sort("act_id", "part"),
        _build_law_sections(credits, notes),
    )


def _add_act_id(frame: pl.DataFrame) -> pl.DataFrame:
    act_ids = {name: normalize_act_name(name) for name in frame["act"].unique()}
    return frame.with_columns(act_id=pl.col("act").replace_strict(act_ids, return_dtype=pl.String))


def _extract_parallel_votes(act_mentions: pl.DataFrame) -> pl.DataFrame:
    """Return a vote per parallel citation, for the whole section if the Act's path equals the Code's."""
    part, path = pl.col("act_part"), pl.col("path")
    is_section = part.str.starts_with("section ")
    has_same_path = is_section & (part.str.extract(r"/(.*)").fill_null("") == path)
    section_id = pl.format("/us/usc/t{}/s{}", "cited_title", "section")
    usable_mentions = act_mentions.filter(
        pl.col("kind") == "code",
        pl.col("section") != "",
        pl.col("role") == "",
        ~pl.col("is_note"),
        pl.col("act") != REVENUE_CODE,
        is_section != pl.col("open_ended"),
    )
    return usable_mentions.select(
        "act_id",
        part=pl.when(has_same_path).then(part.str.replace("/.*", "")).otherwise(part),
        target_id=pl.when(has_same_path | (path == ""))
        .then(section_id)
        .otherwise(pl.format("{}/{}", section_id, path)),
        keeps_subdivisions=has_same_path,
    )


def _extract_reference_votes(references: pl.DataFrame) -> pl.DataFrame:
    """Return a vote per current location in `references`, for the whole section if the paths are equal."""
    part, target_id = pl.col("part"), pl.col("target_id")
    section_id = target_id.str.extract(SECTION_ID_PATTERN)
    act_path = part.str.extract(r"(/.*)").fill_null("")
    has_same_path = part.str.starts_with("section ") & (target_id == section_id + act_path)
    return (
        references.filter(target_id.is_not_null(), ~pl.col("is_note"), ~pl.col("is_former"))
        .select(
            "act_id",
            part=pl.when(has_same_path).then(part.str.replace("/.*", "")).otherwise(part),
            target_id=pl.when(has_same_path).then(section_id).otherwise(target_id),
            keeps_subdivisions=has_same_path,
        )
        .filter(pl.col("keeps_subdivisions") | ~part.str.contains("^section .*/") | (target_id != section_id))
    )


def _follow_moves(votes: pl.DataFrame, moves: pl.LazyFrame) -> pl.DataFrame:
    """Replace each moved target in `votes`, so that older and newer citations of one Act agree."""
    moved = moves.collect()
    return votes.with_columns(pl.col("target_id").replace(moved["old_id"], moved["new_id"]))


def _parse_credits(credits: pl.LazyFrame, pattern: str) -> pl.DataFrame:
    """Return the law section in each `credit` of `credits`, omitting those that several targets share."""
    target_id = pl.col("target_id")
    has_no_suffix = target_id.str.extract(SECTION_ID_PATTERN) == target_id
    is_in_appendix = target_id.str.extract(TITLE_PATTERN).str.ends_with("a")
    parsed = (
        credits.select("target_id", pl.col("credit").str.extract_groups(pattern))
        .unnest("credit")
        .filter(pl.col("law").is_not_null(), has_no_suffix, ~is_in_appendix)
        .filter(~pl.col("rest").str.contains(r"^ \[|^ \(|^,? pt|^, \(|^–"))  # Part of a section, or several.
        .select(
            "law",
            "target_id",
            part=pl.format("section {}{}", "number", pl.col("path").str.replace_all(r"\((\w+)\)", "/$1")),
            keeps_subdivisions=pl.col("path") == "",
        )
        .collect()
    )
    # A name or a note may give the law without the division, which is enough where the number is unique.
    undivided = parsed.with_columns(_UNDIVIDED_LAW)
    return pl.concat([parsed, undivided]).unique().filter(pl.len().over("law", "part") == 1)


def _parse_source_credits(sections: pl.LazyFrame) -> pl.DataFrame:
    credits = sections.filter(status="in_force").select(target_id="section_id", credit="source_credit")
    return _parse_credits(credits, rf"^\({_CREDIT}")


def _build_law_sections(source_credits: pl.DataFrame, notes: pl.LazyFrame) -> pl.DataFrame:
    """Return the `law_sections` table, from `source_credits` and the credits that introduce statutory `notes`."""
    lines = (
        notes.filter(pl.col("text").str.contains("provided", literal=True), pl.col("topic") != "amendments")
        .select(target_id="section_id", credit=pl.col("text").str.extract_all(_NOTE_CREDIT_LINE))
        .explode("credit")
    )
    note_credits = _parse_credits(lines, rf"^(?:Act )?{_CREDIT}").with_columns(keeps_subdivisions=False, is_note=True)
    law_sections = pl.concat([source_credits.with_columns(is_note=False), note_credits])
    return law_sections.unique(LAW_SECTIONS.key, keep="first").select(*LAW_SECTIONS.schema).sort(LAW_SECTIONS.key)


def _parse_short_titles(notes: pl.LazyFrame) -> pl.DataFrame:
    """Return each short title's Act and law, with the note's section if the Act enacted the level that it opens."""
    lines = (
        notes.filter(pl.col("topic").str.starts_with("shortTitle"))
        .select("section_id", "topic", pl.col("text").str.split("\n"))
        .explode("text")
    )
    opens_level = (pl.col("topic") == "shortTitle") & pl.col("text").str.contains(
        r"\[enacting this (?:sub)?(?:chapter|part)"
    )
    short_titles = lines.select(
        pl.col("text").str.extract_groups(_SHORT_TITLE), target_id=pl.when(opens_level).then("section_id")
    )
    return _add_act_id(short_titles.unnest("text").drop_nulls("act").collect())


def _match_acts_to_laws(
    parallels: pl.DataFrame, credits: pl.DataFrame, named_laws: pl.DataFrame, starts: pl.DataFrame
) -> pl.DataFrame:
    """Return the law of each Act name, with its division if most of the evidence gives the same one."""
    confirmed = parallels.join(credits, on=("target_id", "part")).select("act_id", "law")
    votes = pl.concat([confirmed, named_laws.select("act_id", "law").drop_nulls()])
    votes = votes.filter(~pl.col("act_id").str.contains(_DATED_ACT_ID))
    votes = _remove_votes_for_other_acts(votes, starts, credits)
    laws = _select_consensus(votes.with_columns(_UNDIVIDED_LAW), ["act_id"], "law")
    divisions = _select_consensus(votes.filter(pl.col("law").str.contains(_DIVISION)), ["act_id"], "law")
    # A later law that amends the Act can be the only one that is named with a division.
    divisions = divisions.join(laws, left_on=("act_id", _UNDIVIDED_LAW), right_on=("act_id", "law"), how="semi")
    return pl.concat([divisions, laws]).unique("act_id", keep="first")


def _remove_votes_for_other_acts(votes: pl.DataFrame, starts: pl.DataFrame, credits: pl.DataFrame) -> pl.DataFrame:
    """Where laws share a name, keep the `votes` for the one whose first section is the Act's in `starts`."""
    located = starts.join(credits.filter(part="section 1"), on="target_id").select("act_id", "law")
    supported = votes.join(located, left_on=("act_id", _UNDIVIDED_LAW), right_on=("act_id", "law"), how="semi")
    return pl.concat([supported, votes.join(supported, on="act_id", how="anti")])


def _select_consensus(votes: pl.DataFrame, key_columns: list[str], *value_columns: str) -> pl.DataFrame:
    """Return, for each key, the value that has at least MIN_VOTE_SHARE of its `votes`, if there is one."""
    counts = votes.group_by(*key_columns, *value_columns).len()
    return counts.filter(pl.col("len") >= MIN_VOTE_SHARE * pl.col("len").sum().over(key_columns)).drop("len")
