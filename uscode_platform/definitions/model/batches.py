"""Conversion of model inputs to tensors: overlapping windows of tokens, and the indexes that reassemble them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields

import torch
from torch import Tensor
from transformers import PreTrainedTokenizerBase

from uscode_platform.definitions.model.records import RELATIONS, ModelInput
from uscode_platform.definitions.sentences import Span

WINDOW_SIZE = 96
WINDOW_OVERLAP = 24
KINDS = ("section", "subsection", "paragraph", "subparagraph", "clause", "subclause", "item")
DEPTH_COUNT = 8
_MAX_HEADING_TOKENS = 10


@dataclass(frozen=True)
class TokenizedInput:
    """A tokenized input. `spans`, `sentence_indexes` and `ids` have an entry for each token of its sentences."""

    ids: list[int]
    spans: list[Span]
    sentence_indexes: list[int]
    prefix_ids: list[int]
    """The prefix of each window: the classifier token, the heading and a separator."""
    neighbours: dict[str, list[int]]
    kind: int
    depth: int

    @property
    def width(self) -> int:
        return len(self.prefix_ids) + min(len(self.ids), WINDOW_SIZE)


@dataclass(frozen=True)
class Batch:
    """Windows padded to one width, and flat tensors. A field named `x_y` maps each x to the index of its y."""

    input_count: int
    window_ids: Tensor
    window_mask: Tensor
    window_kind: Tensor
    window_depth: Tensor
    token_window_offset: Tensor
    """For each token, its offset in the flattened windows, within the one that gives it the most context."""
    token_sentence: Tensor
    sentence_input: Tensor
    neighbour_ids: Tensor
    neighbour_node: Tensor
    node_input: Tensor
    node_relation: Tensor

    @property
    def token_input(self) -> Tensor:
        return self.sentence_input[self.token_sentence]


def tokenize_input(tokenizer: PreTrainedTokenizerBase, model_input: ModelInput) -> TokenizedInput:
    """Tokenize `model_input`. The spans of the result are character offsets in the provision's text."""
    sentence_texts = [model_input.text[start:end] for start, end in model_input.sentences]
    encoded = tokenizer(
        [*sentence_texts, model_input.heading, *model_input.neighbours.values()],
        add_special_tokens=False,
        return_offsets_mapping=True,
        verbose=False,
    )
    ids: list[int] = []
    spans: list[Span] = []
    sentence_indexes: list[int] = []
    for index, (offset, _) in enumerate(model_input.sentences):
        # A sentence of characters that the tokenizer drops still needs a token to attend to.
        ids += encoded["input_ids"][index] or [tokenizer.unk_token_id]
        spans += [(offset + start, offset + end) for start, end in encoded["offset_mapping"][index] or [(0, 0)]]
        sentence_indexes += [index] * (len(ids) - len(sentence_indexes))
    heading_ids, *neighbour_ids = encoded["input_ids"][len(sentence_texts) :]
    neighbours = zip(model_input.neighbours, neighbour_ids, strict=True)
    return TokenizedInput(
        ids,
        spans,
        sentence_indexes,
        prefix_ids=[tokenizer.cls_token_id, *heading_ids[:_MAX_HEADING_TOKENS], tokenizer.sep_token_id],
        neighbours={relation: token_ids for relation, token_ids in neighbours if token_ids},
        kind=KINDS.index(model_input.kind) if model_input.kind in KINDS else len(KINDS),
        depth=min(model_input.depth, DEPTH_COUNT - 1),
    )


def iterate_windows(token_count: int) -> Iterator[tuple[int, range]]:
    """Yield the start of each window over `token_count` tokens, and the tokens that take their states from it."""
    start = assigned_count = 0
    while start + WINDOW_SIZE < token_count:
        assigned_end = start + WINDOW_SIZE - WINDOW_OVERLAP // 2
        yield start, range(assigned_count, assigned_end)
        assigned_count = assigned_end
        start = min(start + WINDOW_SIZE - WINDOW_OVERLAP, token_count - WINDOW_SIZE)
    yield start, range(assigned_count, token_count)


def collate_inputs(inputs: Sequence[TokenizedInput], device: torch.device) -> Batch:
    """Combine `inputs` into one batch on `device`."""
    width = max(tokens.width for tokens in inputs)
    windows: list[list[int]] = []
    columns: defaultdict[str, list[int]] = defaultdict(list)
    for input_index, tokens in enumerate(inputs):
        for start, token_indexes in iterate_windows(len(tokens.ids)):
            offset = len(windows) * width + len(tokens.prefix_ids) - start
            columns["token_window_offset"] += [offset + index for index in token_indexes]
            columns["window_kind"].append(tokens.kind)
            columns["window_depth"].append(tokens.depth)
            windows.append(tokens.prefix_ids + tokens.ids[start : start + WINDOW_SIZE])
        columns["token_sentence"] += [len(columns["sentence_input"]) + index for index in tokens.sentence_indexes]
        columns["sentence_input"] += [input_index] * (tokens.sentence_indexes[-1] + 1)
        for relation, ids in tokens.neighbours.items():
            columns["neighbour_ids"] += ids
            columns["neighbour_node"] += [len(columns["node_input"])] * len(ids)
            columns["node_input"].append(input_index)
            columns["node_relation"].append(RELATIONS.index(relation))
    padded = [window + [0] * (width - len(window)) for window in windows]
    mask = [[1] * len(window) + [0] * (width - len(window)) for window in windows]
    field_values = [padded, mask, *(columns[field.name] for field in fields(Batch)[3:])]
    return Batch(len(inputs), *(torch.tensor(values, dtype=torch.long, device=device) for values in field_values))
