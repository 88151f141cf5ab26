"""Scoring the quotation check on passages of the Code, quoted as lawyers do, with and without a seeded error."""

import random
import re
from dataclasses import dataclass, field

from uscode_platform.core.identifiers import format_citation
from uscode_platform.query.client import Client
from uscode_platform.training.folds import is_in_test_fold

SAMPLE_SIZE = 400

_PROVISIONS_QUERY = r"""
    SELECT provision_id, section_id, text FROM provisions
    WHERE status = 'in_force' AND length(text) BETWEEN 150 AND 1500 AND NOT contains(text, chr(10))
        AND regexp_full_match(provision_id, '[^#.]+') AND NOT ends_with(title, 'a')
        AND provision_id NOT IN (SELECT parent_id FROM provisions)
    ORDER BY md5(provision_id) LIMIT ?
"""
_TEMPLATES = (
    "The statute covers “{quotation}.” {citation}.",
    'The statute covers "{quotation}." {citation} (emphasis added).',
    "See {citation} (“{quotation}”).",
    "{citation} provides that “{quotation}.” That ends the matter.",
    "Congress enacted {citation} for a reason. It speaks of “{quotation}.” Id.",
    "Under {citation}, the rule reaches “{quotation},” and nothing else.",
)
_SUBSTITUTIONS = {"shall": "may", "may": "shall", "and": "or", "or": "and", "any": "each", "the": "a", "of": "for"}
_INSERTIONS = ("not", "only", "knowingly", "reasonable", "substantial")


@dataclass
class QuotationScore:
    """Each of `sample_count` passages is quoted once accurately and once with an error."""

    sample_count: int = 0
    caught_count: int = 0
    false_alarm_count: int = 0
    errors: list[str] = field(default_factory=list)


def score_quotations(client: Client, split: str) -> QuotationScore:
    """Score SAMPLE_SIZE passages from the sections of the test fold or, for another `split`, from the rest."""
    rows = client.snapshot.query(_PROVISIONS_QUERY, [8 * SAMPLE_SIZE])
    rows = [row for row in rows if is_in_test_fold(row["section_id"]) == (split == "test")][:SAMPLE_SIZE]
    paragraphs = []
    for row in rows:
        generator = random.Random(row["provision_id"])
        words = row["text"].replace("“", "‘").replace("”", "’").split()
        length = generator.randint(8, min(35, len(words)))
        start = generator.randint(0, len(words) - length)
        accurate, template = _alter_properly(words[start : start + length], generator), generator.choice(_TEMPLATES)
        paragraphs += [
            template.format(quotation=" ".join(quoted).rstrip(".,;:"), citation=format_citation(row["provision_id"]))
            for quoted in (accurate, _seed_error(accurate, generator))
        ]
    flagged_lines = {row.line for row in client.find_citations("\n\n".join(paragraphs)) if row.problem == "misquoted"}
    score = QuotationScore(len(rows))
    for index, paragraph in enumerate(paragraphs):
        is_flagged, is_seeded = 2 * index + 1 in flagged_lines, index % 2 == 1
        score.caught_count += is_flagged and is_seeded
        score.false_alarm_count += is_flagged and not is_seeded
        if is_flagged != is_seeded:
            score.errors.append(f"{'missed' if is_seeded else 'false alarm'}: {paragraph}")
    return score


def _alter_properly(words: list[str], generator: random.Random) -> list[str]:
    """Return `words` with alterations that citation manuals allow: capitals, an ellipsis, a bracketed word."""
    words = list(words)
    if generator.random() < 0.4 and words[0].isalpha():
        words[0] = f"[{words[0][0].swapcase()}]{words[0][1:]}"
    if generator.random() < 0.4 and len(words) > 14:
        start = generator.randint(4, len(words) - 9)
        words[start : start + generator.randint(1, 4)] = [generator.choice((". . .", "…", "* * *"))]
    index = generator.randrange(1, len(words))
    if generator.random() < 0.4 and words[index].isalpha():
        words[index] = words[index][:-1] + "[ing]" if len(words[index]) > 5 else "[the party]"
    return words


def _seed_error(words: list[str], generator: random.Random) -> list[str]:
    """Return `words` with one word replaced, dropped or inserted, or two swapped, away from any alteration."""
    is_plain = [bool(re.fullmatch(r"[^\[\]…*]*\w[^\[\]…*]*", word)) for word in words]
    indexes = [index for index in range(1, len(words) - 2) if all(is_plain[index - 1 : index + 2])]
    index = generator.choice(indexes or [1])
    word, following = words[index : index + 2]
    replacement = generator.choice(
        (
            [_SUBSTITUTIONS.get(word, "other" if word != "other" else "such"), following],
            [following],
            [word, generator.choice(_INSERTIONS), following],
            [following, word],
        )
    )
    return words[:index] + replacement + words[index + 2 :]
