"""The torch definition and the training loop of the recurrent model."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import nn

from uscode_platform.purposes.embeddings import WordVectors
from uscode_platform.purposes.model_files import FloatArray
from uscode_platform.purposes.passages import Passage
from uscode_platform.purposes.recurrent import PADDING_TOKEN, UNKNOWN_TOKEN, RecurrentModel, encode_passages
from uscode_platform.purposes.tables import PURPOSE_NAMES
from uscode_platform.purposes.tokens import CITATION_TOKEN

_SPECIAL_TOKENS = (*",;:.()—", CITATION_TOKEN, UNKNOWN_TOKEN)
_EMBEDDING_SIZE = 64
_HIDDEN_SIZE_BEFORE = 96
_HIDDEN_SIZE_AFTER = 32
_EPOCH_COUNT = 14
_BATCH_SIZE = 64


class RecurrentNetwork(nn.Module):
    """Two GRUs over frozen `embeddings`. The attribute names are the keys of the stored weights."""

    def __init__(self, embeddings: FloatArray) -> None:
        super().__init__()
        self.words = nn.Embedding.from_pretrained(torch.tensor(embeddings))  # type: ignore[no-untyped-call]
        self.before = nn.GRU(embeddings.shape[1], _HIDDEN_SIZE_BEFORE, batch_first=True)
        self.after = nn.GRU(embeddings.shape[1], _HIDDEN_SIZE_AFTER, batch_first=True)
        self.purposes = nn.Linear(_HIDDEN_SIZE_BEFORE + _HIDDEN_SIZE_AFTER, len(PURPOSE_NAMES))
        self.dropout = nn.Dropout(0.25)

    def forward(self, ids_before: torch.Tensor, ids_after: torch.Tensor) -> torch.Tensor:
        states = [
            gru(self.dropout(self.words(token_ids)))[1][0]
            for gru, token_ids in ((self.before, ids_before), (self.after, ids_after))
        ]
        logits: torch.Tensor = self.purposes(self.dropout(torch.cat(states, dim=1)))
        return logits


def fit_recurrent_model(
    passages: Sequence[Passage],
    class_indices: Sequence[int],
    sample_weights: Sequence[float],
    vectors: WordVectors,
    seed: int,
) -> RecurrentModel:
    """Train the network to predict `class_indices` from `passages`, with embeddings derived from `vectors`."""
    torch.manual_seed(seed)
    vocabulary = [*vectors.vocabulary, *_SPECIAL_TOKENS, PADDING_TOKEN]
    network = RecurrentNetwork(_build_embeddings(vectors, seed))
    token_ids = {token: index for index, token in enumerate(vocabulary)}
    ids_before, ids_after = map(torch.tensor, encode_passages(passages, token_ids))
    targets, weights = torch.tensor(class_indices), torch.tensor(sample_weights)
    batches = [batch for _ in range(_EPOCH_COUNT) for batch in torch.split(torch.randperm(len(targets)), _BATCH_SIZE)]
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    scheduler = torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr=0.01, total_steps=len(batches))
    for batch in batches:
        optimizer.zero_grad()
        logits = network(ids_before[batch], ids_after[batch])
        losses = nn.functional.cross_entropy(logits, targets[batch], reduction="none")
        torch.autograd.backward((losses * weights[batch]).mean())
        optimizer.step()
        scheduler.step()
    return RecurrentModel(vocabulary, {name: tensor.numpy() for name, tensor in network.state_dict().items()})


def _build_embeddings(vectors: WordVectors, seed: int) -> FloatArray:
    """Return the principal components of `vectors`, then random rows for the special tokens, then zeros for padding."""
    normalized = vectors.vectors.astype(np.float32)
    normalized /= np.linalg.norm(normalized, axis=1, keepdims=True)
    normalized -= normalized.mean(axis=0)
    components = normalized @ np.linalg.svd(normalized, full_matrices=False).Vh[:_EMBEDDING_SIZE].T
    special_rows = np.random.default_rng(seed).normal(size=(len(_SPECIAL_TOKENS), components.shape[1]))
    return np.vstack([components / components.std(), special_rows, np.zeros_like(special_rows[:1])], dtype=np.float32)
