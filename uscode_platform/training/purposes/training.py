"""Training of the whole set of purpose models from labels and a loaded release."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from uscode_platform.core.errors import UscodeError
from uscode_platform.purposes.embeddings import WordVectors
from uscode_platform.purposes.passages import PassageIndex
from uscode_platform.purposes.tables import CLUSTER_COUNT
from uscode_platform.purposes.tagger import PredicateTagger
from uscode_platform.training.purposes import fitting
from uscode_platform.training.purposes.corpus import Corpus
from uscode_platform.training.purposes.labels import Example
from uscode_platform.training.purposes.saving import Model


def train_models(
    corpus: Corpus, examples: Sequence[Example], vectors: WordVectors, seed: int, log: Callable[[str], None]
) -> list[Model]:
    """Return `vectors` with the tagger, clusters and classifier trained on `examples`. Each step is passed to `log`."""
    log("Fitting the CRF.")
    tagger = fitting.fit_tagger(examples, fitting.tag_parts_of_speech(vectors.vocabulary))
    log("Clustering the release's predicates.")
    predicate_counts = _count_predicates(corpus, tagger)
    if len(predicate_counts) < CLUSTER_COUNT:
        raise UscodeError(
            f"Clustering needs at least {CLUSTER_COUNT} distinct predicates, got {len(predicate_counts)}."
        )
    clusters = fitting.label_clusters(fitting.fit_centroids(predicate_counts, vectors, seed), examples, vectors)
    log("Fitting and calibrating the classifier.")
    temperature = fitting.fit_temperature(examples, tagger, vectors, seed)
    classifier = replace(fitting.fit_classifier(examples, tagger, vectors, seed), temperature=temperature)
    return [vectors, tagger, clusters, classifier]


def _count_predicates(corpus: Corpus, tagger: PredicateTagger) -> Counter[str]:
    """Return the number of citations in `corpus` with each lower-case predicate."""
    passage_index = PassageIndex(corpus.provisions, corpus.phrases)
    phrases = corpus.phrases.group_by("source_id", "phrase_start", maintain_order=True).len()
    predicate_counts: Counter[str] = Counter()
    for source_id, offset, citation_count in phrases.iter_rows():
        predicate_counts[tagger.predict_text(passage_index.get_passage(source_id, offset)).lower()] += citation_count
    return predicate_counts
