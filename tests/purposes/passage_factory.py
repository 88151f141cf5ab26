"""Passages built from invented provisions, with citations found as a build finds them."""

import polars as pl

from uscode_platform.citations.parsing.scanner import find_mentions
from uscode_platform.purposes.passages import PassageIndex


def build_passages(*texts):
    """Return the passage of each citation in the last of `texts`. Each earlier text is the chapeau of the next."""
    provision_ids = [f"/us/usc/t91/s1{'/a' * depth}" for depth in range(len(texts))]
    provisions = pl.DataFrame(
        {
            "provision_id": provision_ids,
            "text": texts,
            "parent_id": ["/us/usc/t91", *provision_ids[:-1]],
            "parent_offset": [None, *map(len, texts[:-1])],
        }
    )
    rows = [
        (source_id, mention.phrase_start, mention.phrase_end)
        for source_id, text in zip(provision_ids, texts, strict=True)
        for mention in find_mentions(text)
    ]
    index = PassageIndex(provisions, pl.DataFrame(rows, ["source_id", "phrase_start", "phrase_end"], orient="row"))
    return [index.get_passage(source_id, start) for source_id, start, _ in rows if source_id == provision_ids[-1]]
