"""Training of the definitions model under the paper's joint loss."""

import math
import random
import re
from collections.abc import Callable, Sequence
from itertools import batched

import torch
from torch import Tensor
from torch.nn import functional

from uscode_platform.definitions.model.batches import TokenizedInput, collate_inputs, tokenize_input
from uscode_platform.definitions.model.extractor import Extractor
from uscode_platform.definitions.model.network import BEGIN, INSIDE, OUTSIDE, Logits
from uscode_platform.definitions.model.records import DETECTION_THRESHOLD, SCOPE_CLASSES, Prediction
from uscode_platform.definitions.sentences import Span
from uscode_platform.training.definitions.dataset import Example

DEFAULT_EPOCH_COUNTS = {"full": 6, "plain": 3}

_DETECTION_WEIGHT, _TERM_WEIGHT, _SCOPE_WEIGHT = 0.4, 0.3, 0.3  # equation 10
_BATCH_SIZE = 16
_LEARNING_RATE = 1.5e-3  # Adapters need a far higher rate than the paper's full fine-tuning.
_EASY_SAMPLE_FRACTION = 0.2
_IGNORE_INDEX = -100  # The target that `cross_entropy` skips.
_MEANS_FORMULA = re.compile(r"(?:[Tt]he term )?“([^”]+)” means\b")


def train_model(
    examples: Sequence[Example],
    encoder_name: str,
    variant: str,
    epoch_count: int,
    on_epoch_end: Callable[[Extractor], None],
) -> Extractor:
    """Train a model of `variant` on the base encoder `encoder_name`, with a fixed seed.

    Each epoch uses all the hard `examples` and a new random sample of the easy ones, then calls `on_epoch_end`.
    """
    torch.manual_seed(0)
    rng = random.Random(0)
    extractor = Extractor(encoder_name, variant).move_to_device()
    network = extractor.network
    parameters = list(network.get_trained_parameters().values())
    hard_examples = [example for example in examples if example.is_hard]
    easy_examples = [example for example in examples if not example.is_hard]
    sample_size = round(len(easy_examples) * _EASY_SAMPLE_FRACTION)
    step_count = epoch_count * math.ceil((len(hard_examples) + sample_size) / _BATCH_SIZE)
    warmup_step_count = 1 + step_count // 16
    optimizer = torch.optim.AdamW(parameters, _LEARNING_RATE, weight_decay=0.01)
    scheduler = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / warmup_step_count, 1 - step / step_count)
    )
    for _ in range(epoch_count):
        network.train()
        network.encoder.train(False)  # The encoder's dropout costs a third of a step on a CPU.
        epoch_examples = hard_examples + [
            rewrite_as_implicit(example) if rng.random() < 0.5 else example
            for example in rng.sample(easy_examples, sample_size)
        ]
        pairs = [
            (tokenize_input(extractor.tokenizer, model_input), target) for model_input, target, _ in epoch_examples
        ]
        pairs.sort(key=lambda pair: len(pair[0].ids) + rng.uniform(0, 12))  # Similar lengths minimize padding.
        batches = list(batched(pairs, _BATCH_SIZE, strict=False))
        for batch in rng.sample(batches, len(batches)):
            logits = network(collate_inputs([tokens for tokens, _ in batch], extractor.device))
            compute_joint_loss(logits, batch).backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(parameters, 1.0)
            optimizer.step()
            scheduler.step()
            optimizer.zero_grad()
        network.eval()
        on_epoch_end(extractor)
    return extractor


def summarize_validation(extractor: Extractor, examples: Sequence[Example]) -> str:
    """Return one line with the detection and term accuracy of `extractor` on the validation `examples`."""
    predictions = extractor.predict([example.model_input for example in examples])
    pairs = [(prediction, example.target) for prediction, example in zip(predictions, examples, strict=True)]
    correct_count = sum(
        (prediction.probability >= DETECTION_THRESHOLD) == bool(target.terms) for prediction, target in pairs
    )
    is_exact = [prediction.terms == target.terms for prediction, target in pairs if target.terms and prediction.terms]
    term_summary = f", with the exact terms for {sum(is_exact)} of {len(is_exact)} definitions" if is_exact else ""
    return f"correct on {correct_count} of {len(pairs)} validation examples{term_summary}"


def compute_joint_loss(logits: Logits, batch: Sequence[tuple[TokenizedInput, Prediction]]) -> Tensor:
    """Return equation 10. Only positive examples train the term and scope heads, as only positives are decoded."""
    device = logits.detection.device
    detection_targets = torch.tensor([target.probability for _, target in batch], device=device)
    detection_loss = functional.binary_cross_entropy_with_logits(logits.detection, detection_targets)
    if logits.tags is None or logits.scope_class is None or logits.scope_ends is None:
        return detection_loss
    batch_tags: list[int] = []
    scope_loss = logits.scope_class.new_zeros(())
    for row, (tokens, target) in enumerate(batch):
        tags = [OUTSIDE if target.terms else _IGNORE_INDEX] * len(tokens.ids)
        for term in target.terms:
            for position, token_index in enumerate(_find_token_indexes(tokens, term)):
                tags[token_index] = INSIDE if position else BEGIN
        if target.terms:
            scope_loss = scope_loss - logits.scope_class[row].log_softmax(0)[SCOPE_CLASSES.index(target.scope_class)]
        if target.scope and (scope_indexes := _find_token_indexes(tokens, target.scope)):
            first, last = len(batch_tags) + scope_indexes[0], len(batch_tags) + scope_indexes[-1]
            scope_loss = scope_loss - (logits.scope_ends[first, 0] + logits.scope_ends[last, 1]) / 2
        batch_tags += tags
    # Most tokens are trivially OUTSIDE, so a mean over tokens would give the term head a negligible weight.
    term_loss = functional.cross_entropy(logits.tags, torch.tensor(batch_tags, device=device), reduction="sum")
    return _DETECTION_WEIGHT * detection_loss + (_TERM_WEIGHT * term_loss / 4 + _SCOPE_WEIGHT * scope_loss) / len(batch)


def rewrite_as_implicit(example: Example) -> Example:
    """Rewrite `The term “x” means` in `example` as `the x is`, to augment the few labelled implicit definitions."""
    model_input, target, _ = example
    start, end = model_input.sentences[0]
    formula = _MEANS_FORMULA.search(model_input.text, start, end)
    if not formula or target.terms != [formula.span(1)] or (target.scope and target.scope[1] > formula.start()):
        return example
    prefix = model_input.text[: formula.start()] + "the "
    text = f"{prefix}{formula[1]} is{model_input.text[formula.end() : end]}"
    return example._replace(
        model_input=model_input._replace(text=text, sentences=[(start, len(text))]),
        target=target._replace(terms=[(len(prefix), len(prefix) + len(formula[1]))]),
    )


def _find_token_indexes(tokens: TokenizedInput, span: Span) -> list[int]:
    """Return the indexes of the `tokens` that overlap the character `span`."""
    return [index for index, (start, end) in enumerate(tokens.spans) if start < span[1] and end > span[0]]
