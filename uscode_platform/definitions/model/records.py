"""The model's input and output records. This module does not import torch."""

from bisect import bisect_left
from typing import NamedTuple

from uscode_platform.definitions.sentences import Span
from uscode_platform.definitions.tree import ProvisionTree
from uscode_platform.uslm.outline import Provision

DETECTION_THRESHOLD = 0.5
"""The minimum probability at which an input counts as a definition."""
RELATIONS = ("self", "parent", "previous", "next", "child")
SCOPE_CLASSES = ("unstated", "enclosing", "cited")
"""How a provision's own text states the scope: not at all, by "this section" or the like, or by a citation."""

_MAX_NEIGHBOUR_CHARACTERS = 120
_MAX_SENTENCE_COUNT = 3


class ModelInput(NamedTuple):
    """Some sentences of a provision, with its structural context."""

    text: str
    sentences: list[Span]
    heading: str
    kind: str
    depth: int
    neighbours: dict[str, str]
    """The heading and the nearest text of each adjacent provision, by relation."""


class Prediction(NamedTuple):
    """The terms and the scope phrase of an input, as character spans. Training targets have the same form."""

    probability: float
    terms: list[Span]
    scope_class: str = "unstated"
    scope: Span | None = None


def create_model_inputs(tree: ProvisionTree, provision: Provision, sentences: list[Span]) -> list[ModelInput]:
    """Group `sentences` of `provision` into inputs of up to `_MAX_SENTENCE_COUNT`, never across a line break."""
    groups: list[list[Span]] = []
    for start, end in sentences:
        if not groups or len(groups[-1]) == _MAX_SENTENCE_COUNT or "\n" in provision.text[groups[-1][-1][1] : start]:
            groups.append([])
        groups[-1].append((start, end))
    return [create_model_input(tree, provision, group) for group in groups]


def create_model_input(tree: ProvisionTree, provision: Provision, sentences: list[Span]) -> ModelInput:
    """Return one input for `sentences` of `provision`, with its neighbours in `tree`."""
    neighbours = {}
    heading = provision.heading
    adjacent = {"child": next(iter(tree.get_children(provision.provision_id)), None)}
    if parent := tree.get_parent(provision):
        neighbours["parent"] = f"{parent.heading} {tree.get_chapeau(provision)[-_MAX_NEIGHBOUR_CHARACTERS:]}"
        siblings = tree.get_children(parent.provision_id)
        index = bisect_left(siblings, provision.position, key=lambda sibling: sibling.position)
        adjacent["previous"] = siblings[index - 1] if index else None
        adjacent["next"] = siblings[index + 1] if index + 1 < len(siblings) else None
        if heading.lower().startswith(("in general", "general rule")):
            heading = parent.heading
    for relation, neighbour in adjacent.items():
        if neighbour:
            neighbours[relation] = f"{neighbour.heading} {neighbour.text[:_MAX_NEIGHBOUR_CHARACTERS]}"
    return ModelInput(provision.text, sentences, heading, provision.kind, provision.depth, neighbours)
