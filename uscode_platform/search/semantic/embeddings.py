"""The stage that computes an embedding of each passage, and of each section in force."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from uscode_platform.core.home import Home
from uscode_platform.core.hub import MINILM
from uscode_platform.core.settings import Settings
from uscode_platform.search.index.array_files import hash_directory
from uscode_platform.search.semantic.vector_files import write_passage_vectors
from uscode_platform.search.tables import SEARCH_VECTOR_INDEX, SECTION_EMBEDDINGS

if TYPE_CHECKING:
    from uscode_platform.search.semantic.passage_encoder import PassageEncoder

SHIPPED_ENCODER_PATH = Path(__file__).with_name("passage_encoder.safetensors")
ENCODER_INPUT_COLUMNS = ("heading", "headings", "text")

_HIGH_16_BITS = 0xFFFF0000


def get_trained_encoder_path(home: Home) -> Path:
    """Return the default output of `uscode train search --encoder` in `home`."""
    return home.models / "search" / SHIPPED_ENCODER_PATH.name


def list_model_files() -> list[Path]:
    """Return the passage encoder that a build uses: the home's own if it has one, and otherwise the shipped one."""
    trained_path = get_trained_encoder_path(Home.from_environment())
    return [trained_path if trained_path.exists() else SHIPPED_ENCODER_PATH]


def get_query_encoder_name() -> str:
    """Return the configured query encoder, by a name that is valid from any working directory."""
    model = Settings().search_encoder or MINILM
    return str(directory.absolute()) if (directory := Path(model).expanduser()).is_dir() else model


def embed_passages(
    sections: pl.DataFrame, passages: pl.DataFrame, output_directory: Path
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Write one title's passage vectors to `output_directory`. Return its summary and `section_embeddings` rows."""
    from uscode_platform.search.semantic.encoder import normalize_vectors

    query_encoder_name, (path,) = get_query_encoder_name(), list_model_files()
    encoder = _load_encoders(query_encoder_name, path, path.stat().st_mtime_ns)
    in_force = sections.filter(status="in_force").select("section_id", "heading").with_row_index("row")
    without_text = in_force.join(passages.filter(pl.col("note_id").is_null()), on="section_id", how="anti").sort("row")
    inputs = pl.concat(
        [passages, without_text.select("section_id", "heading", headings="heading", text="heading")], how="diagonal"
    )
    vectors = encoder.encode_passages([inputs[column].to_list() for column in ENCODER_INPUT_COLUMNS])
    write_passage_vectors(vectors[: len(passages)], output_directory)
    members = inputs.with_row_index().filter(pl.col("note_id").is_null())
    members = members.join(in_force, on="section_id", maintain_order="left")
    sums = np.zeros((len(in_force), vectors.shape[1]), np.float32)
    np.add.at(sums, members["row"].to_numpy(), vectors[members["index"].to_numpy()])
    # Rounded to bfloat16, so that the zero low bits compress.
    means = ((normalize_vectors(sums).view(np.uint32) + 0x8000) & _HIGH_16_BITS).view(np.float32)
    vector_column = pl.Series(means, dtype=SECTION_EMBEDDINGS.schema["vector"])
    return (
        SEARCH_VECTOR_INDEX.create_frame([(hash_directory(output_directory), len(passages))]),
        in_force.select("section_id", vector=vector_column, encoder=pl.lit(query_encoder_name)),
    )


@cache
def _load_encoders(query_encoder_name: str, path: Path, modification_time: int) -> PassageEncoder:
    """Return the passage encoder, after downloading and validating the query encoder, which a search only reads."""
    from uscode_platform.search.semantic.encoder import QueryEncoder
    from uscode_platform.search.semantic.passage_encoder import PassageEncoder

    QueryEncoder(query_encoder_name, download=True)
    return PassageEncoder(path)
