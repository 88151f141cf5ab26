"""Evaluation of the default clustering of chapters across random seeds and hyperparameters."""

from statistics import fmean
from typing import Any

from uscode_platform.core.errors import UscodeError
from uscode_platform.network.clustering.agreement import AgreementScores, compute_agreement
from uscode_platform.network.clustering.dendrogram import IntegerArray
from uscode_platform.network.clustering.embedding import EmbeddingSettings, compute_cosine_distances, embed_units
from uscode_platform.network.clustering.levels import build_level_features
from uscode_platform.network.clustering.linkage import build_dendrogram
from uscode_platform.network.clustering.units import UnitFeatures
from uscode_platform.network.queries import Rows, get_cluster_scores
from uscode_platform.network.stages import CLUSTER_LEVELS
from uscode_platform.warehouse.snapshot import Snapshot

SEEDS = tuple(range(10))

_SETTING_VALUES: dict[str, tuple[Any, ...]] = {
    "seed": SEEDS,
    "dimensions": (50, 200),
    "neighbours": (5, 15),
    "citation_share": (0.0, 0.2, 0.6, 1.0),
    "steps": (0, 2, 8),
}


def evaluate_clusterings(snapshot: Snapshot) -> Rows:
    """Return the rows of `cluster_scores`, with each score of the default method replaced by its mean over `SEEDS`.

    Each row also has `fowlkes_mallows_min` and `fowlkes_mallows_max`. The other methods are deterministic.
    """
    chapters = _load_chapter_features(snapshot)
    labels_by_seed = [_cluster_chapters(chapters, EmbeddingSettings(seed=seed)) for seed in SEEDS]
    rows = []
    for row in get_cluster_scores(snapshot):
        if row["method"] == "default":
            reference_labels = _get_reference_labels(snapshot, chapters, row["against"])
            runs = [compute_agreement(labels, reference_labels)._asdict() for labels in labels_by_seed]
        else:
            runs = [row]
        means = {name: fmean(run[name] for run in runs) for name in AgreementScores._fields}
        indices = [run["fowlkes_mallows"] for run in runs]
        rows.append(row | means | {"fowlkes_mallows_min": min(indices), "fowlkes_mallows_max": max(indices)})
    return rows


def evaluate_settings(snapshot: Snapshot) -> Rows:
    """Return the default method's scores against the titles, changing one setting at a time."""
    chapters = _load_chapter_features(snapshot)
    rows = []
    for setting, values in _SETTING_VALUES.items():
        for value in values:
            labels = _cluster_chapters(chapters, EmbeddingSettings(**{setting: value}))
            scores = compute_agreement(labels, chapters.units["title"])
            rows.append({"setting": setting, "value": value} | scores._asdict())
    return rows


def _load_chapter_features(snapshot: Snapshot) -> UnitFeatures:
    """Return the features of the chapters in `snapshot`, and raise UscodeError if none is in force."""
    snapshot.require_tables("cluster_scores", "clusters")
    inputs = {table.name: snapshot.scan_table(table.name) for table in CLUSTER_LEVELS.reads_all}
    chapters, _ = build_level_features(**inputs)
    if chapters.units.is_empty():
        raise UscodeError(f"Release {snapshot.release} has no chapters in force.")
    return chapters


def _cluster_chapters(chapters: UnitFeatures, settings: EmbeddingSettings) -> IntegerArray:
    """Return the labels of `chapters` by the default method with `settings`, in as many clusters as titles."""
    vectors = embed_units(chapters.tfidf[0], chapters.adjacency, settings)
    return build_dendrogram(compute_cosine_distances(vectors)).cut_into_clusters(chapters.units["title"].n_unique())


def _get_reference_labels(snapshot: Snapshot, chapters: UnitFeatures, reference: str) -> list[Any]:
    """Return each chapter's title if `reference` is `titles`, or else its stored cluster by the method `reference`."""
    if reference == "titles":
        return chapters.units["title"].to_list()
    clusters = snapshot.scan_table("clusters").filter(unit="chapter", method=reference).collect()
    return chapters.units["unit_id"].replace_strict(clusters["unit_id"], clusters["cluster"]).to_list()
