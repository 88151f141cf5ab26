"""The architecture: an adapted encoder, hierarchical attention, graph attention, and three heads.

Equation numbers are those of Hosabettu and Shah, "Transformer-Based Extraction of Statutory Definitions from the
U.S. Code". The attribute names of the modules are the tensor names in model files, so they must not change.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel

from uscode_platform.definitions.model.batches import DEPTH_COUNT, KINDS, Batch
from uscode_platform.definitions.model.records import RELATIONS, SCOPE_CLASSES

OUTSIDE, BEGIN, INSIDE = range(3)
_LORA_RANK = 16


class Logits(NamedTuple):
    """The output of the heads. The plain encoder has only the first."""

    detection: Tensor
    tags: Tensor | None = None
    scope_class: Tensor | None = None
    scope_ends: Tensor | None = None
    """For each token, the log-probabilities that its input's scope phrase starts there, and ends there."""


class LoraLinear(nn.Module):
    """A frozen linear layer plus a trained low-rank update (LoRA). Only the update is saved."""

    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen
        self.down = nn.Linear(frozen.in_features, _LORA_RANK, bias=False)
        self.up = nn.Linear(_LORA_RANK, frozen.out_features, bias=False)
        nn.init.zeros_(self.up.weight)

    def forward(self, states: Tensor) -> Tensor:
        updated: Tensor = self.frozen(states) + self.up(self.down(states))
        return updated

    def merge_weights(self) -> nn.Linear:
        """Add the update to the frozen layer in place, and return that layer."""
        self.frozen.weight.data += self.up.weight.data @ self.down.weight.data
        return self.frozen


class AttentionPooling(nn.Module):
    """Pools grouped rows with learned attention weights (equations 4 to 7)."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.score = nn.Linear(size, 1)

    def forward(self, states: Tensor, group_indexes: Tensor, group_count: int) -> Tensor:
        return _pool_groups(states, self.score(states), group_indexes, group_count)


class GraphAttention(nn.Module):
    """Graph attention from each provision over itself and its neighbours (equations 8 and 9)."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.project = nn.Linear(size, size, bias=False)
        self.relation = nn.Embedding(len(RELATIONS), size)
        self.score = nn.Linear(2 * size, 1, bias=False)
        nn.init.normal_(self.relation.weight, std=0.1)

    def forward(self, provisions: Tensor, neighbours: Tensor, input_indexes: Tensor, relation: Tensor) -> Tensor:
        self_indexes = torch.arange(len(provisions), device=input_indexes.device)
        input_indexes, relation = (
            torch.cat([self_indexes, input_indexes]),
            torch.cat([torch.zeros_like(self_indexes), relation]),
        )
        nodes = self.project(torch.cat([provisions, neighbours]) + self.relation(relation))
        scores = functional.leaky_relu(self.score(torch.cat([nodes[input_indexes], nodes], dim=1)), 0.2)
        return functional.elu(_pool_groups(nodes, scores, input_indexes, len(provisions)))


class PlainNetwork(nn.Module):
    """The paper's baseline: the encoder with a classifier on the mean of its token states."""

    def __init__(self, encoder: PreTrainedModel) -> None:
        super().__init__()
        self.encoder = encoder.requires_grad_(False)
        for module in list(encoder.modules()):
            for name, child in module.named_children():
                if isinstance(child, nn.Linear):
                    setattr(module, name, LoraLinear(child))
        self.size: int = encoder.config.hidden_size
        self.detect = nn.Linear(self.size, 1)

    def merge_adapters(self) -> None:
        """Merge the adapters into the encoder, which removes their inference cost and prevents further training."""
        for module in list(self.encoder.modules()):
            for name, child in module.named_children():
                if isinstance(child, LoraLinear):
                    setattr(module, name, child.merge_weights())

    def get_trained_parameters(self) -> dict[str, nn.Parameter]:
        """Return the adapters and heads: every parameter that is not part of the base encoder."""
        return {name: parameter for name, parameter in self.named_parameters() if parameter.requires_grad}

    def load_trained_parameters(self, tensors: dict[str, Tensor]) -> None:
        """Copy `tensors` into the adapters and heads. Raise ValueError unless all names and shapes match."""
        parameters = self.get_trained_parameters()
        shared_names = parameters.keys() & tensors.keys()
        mismatches = {
            "missing": parameters.keys() - shared_names,
            "unexpected": tensors.keys() - shared_names,
            "wrongly shaped": {name for name in shared_names if tensors[name].shape != parameters[name].shape},
        }
        if errors := [f"{len(names)} {kind} (first: {min(names)})" for kind, names in mismatches.items() if names]:
            raise ValueError(f"its tensors include {', '.join(errors)}")
        for name, parameter in parameters.items():
            parameter.data.copy_(tensors[name])

    def forward(self, batch: Batch) -> Logits:
        return self.apply_heads(self.encode_tokens(batch), batch)

    def encode_tokens(self, batch: Batch) -> Tensor:
        """Return the encoder's state for each token of `batch`."""
        return self._encode_windows(self._embed_tokens(batch.window_ids), batch)

    def apply_heads(self, tokens: Tensor, batch: Batch) -> Logits:
        """Return the logits for `batch`, from the states of its `tokens`."""
        mean = _pool_groups(tokens, torch.zeros_like(tokens[:, :1]), batch.token_input, batch.input_count)
        return Logits(self.detect(mean).squeeze(1))

    def _embed_tokens(self, ids: Tensor) -> Tensor:
        embedded: Tensor = self.encoder.get_input_embeddings()(ids)
        return embedded.float()

    def _encode_windows(self, embedded: Tensor, batch: Batch) -> Tensor:
        """Run the encoder on the `embedded` windows, and return one state for each token of `batch`."""
        encoder_dtype = self.encoder.dtype
        with torch.autocast(embedded.device.type, torch.bfloat16, enabled=encoder_dtype == torch.bfloat16):
            output = self.encoder(inputs_embeds=embedded.to(encoder_dtype), attention_mask=batch.window_mask)
        states: Tensor = output.last_hidden_state.flatten(0, 1)[batch.token_window_offset]
        return states.float()


class FullNetwork(PlainNetwork):
    """The paper's model.

    Neighbours pass through the encoder's embedding layer only: running its other layers on four more provisions
    would multiply the cost of a build.
    """

    def __init__(self, encoder: PreTrainedModel) -> None:
        super().__init__(encoder)
        size = self.size
        embedding_size = self._embed_tokens(torch.tensor([0], device=encoder.device)).shape[-1]
        self.kind = nn.Embedding.from_pretrained(torch.zeros(len(KINDS) + 1, embedding_size), freeze=False)  # type: ignore[no-untyped-call]
        self.depth = nn.Embedding.from_pretrained(torch.zeros(DEPTH_COUNT, embedding_size), freeze=False)  # type: ignore[no-untyped-call]
        self.over_tokens, self.over_sentences, self.over_neighbour = (
            AttentionPooling(size),
            AttentionPooling(size),
            AttentionPooling(size),
        )
        self.neighbour = nn.Sequential(nn.LayerNorm(embedding_size), nn.Linear(embedding_size, size))
        self.graph = GraphAttention(size)
        self.dropout = nn.Dropout(0.1)
        self.tag = nn.Linear(size, 3)
        self.scope_class = nn.Linear(size, len(SCOPE_CLASSES))
        self.scope_ends = nn.Linear(size, 2)

    def encode_tokens(self, batch: Batch) -> Tensor:
        # Scaled down, because an optimizer step is large relative to the encoder's own embeddings.
        structure = 0.05 * (self.kind(batch.window_kind) + self.depth(batch.window_depth))
        return self._encode_windows(self._embed_tokens(batch.window_ids) + structure[:, None], batch)

    def apply_heads(self, tokens: Tensor, batch: Batch) -> Logits:
        tokens = self.dropout(tokens)
        sentences = self.over_tokens(tokens, batch.token_sentence, len(batch.sentence_input))
        provisions = self.over_sentences(sentences, batch.sentence_input, batch.input_count)
        words = self.dropout(self.neighbour(self._embed_tokens(batch.neighbour_ids)))
        neighbours = self.over_neighbour(words, batch.neighbour_node, len(batch.node_input))
        provisions = provisions + self.graph(provisions, neighbours, batch.node_input, batch.node_relation)
        return Logits(
            self.detect(provisions).squeeze(1),
            self.tag(tokens),
            self.scope_class(provisions),
            _compute_group_log_softmax(self.scope_ends(tokens), batch.token_input, batch.input_count),
        )


def _compute_group_log_softmax(scores: Tensor, group_indexes: Tensor, group_count: int) -> Tensor:
    """Return the log-softmax of each column of `scores`, over the rows that share a value of `group_indexes`."""
    zeros = scores.new_zeros(group_count, scores.shape[1])
    maximums = zeros.scatter_reduce(
        0, group_indexes[:, None].expand_as(scores), scores.detach(), "amax", include_self=False
    )
    shifted = scores - maximums[group_indexes]
    return shifted - zeros.index_add(0, group_indexes, shifted.exp()).log()[group_indexes]


def _pool_groups(states: Tensor, scores: Tensor, group_indexes: Tensor, group_count: int) -> Tensor:
    """Return the sum of `states` for each value of `group_indexes`, weighted by the softmax of `scores`."""
    weights = _compute_group_log_softmax(scores, group_indexes, group_count).exp()
    return states.new_zeros(group_count, states.shape[1]).index_add(0, group_indexes, weights * states)
