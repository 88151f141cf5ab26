"""Every table is partitioned by release and title. Both are dynamic, because Congress adds titles too."""

import warnings
from collections import defaultdict
from collections.abc import Collection, Iterable

import dagster as dg

from uscode_platform.core.labels import get_title_sort_key, parse_release, parse_title

RELEASE_TAG = "uscode/release"

PARTITIONS = dg.MultiPartitionsDefinition(
    {name: dg.DynamicPartitionsDefinition(name=name) for name in ("release", "title")}
)

with warnings.catch_warnings(action="ignore", category=dg.BetaWarning):
    ALL_TITLES_OF_RELEASE = dg.MultiPartitionMapping(
        {
            "release": dg.DimensionPartitionMapping("release", dg.IdentityPartitionMapping()),
            "title": dg.DimensionPartitionMapping("title", dg.AllPartitionMapping()),
        }
    )


def create_key(release: str, title: str) -> dg.MultiPartitionKey:
    return dg.MultiPartitionKey({"release": release, "title": title})


def register_partitions(instance: dg.DagsterInstance, releases: Iterable[str], titles: Iterable[str]) -> None:
    instance.add_dynamic_partitions("release", list(releases))
    instance.add_dynamic_partitions("title", sorted(set(titles), key=get_title_sort_key))


def build_run_tags(instance: dg.DagsterInstance, release: str, titles: Collection[str]) -> dict[str, str]:
    """Register the partitions, and return the tags of a run that covers `titles` and any between them."""
    register_partitions(instance, [release], titles)
    covered_titles = [title for title in instance.get_dynamic_partitions("title") if title in titles]
    return {
        RELEASE_TAG: release,
        "dagster/asset_partition_range_start": create_key(release, covered_titles[0]),
        "dagster/asset_partition_range_end": create_key(release, covered_titles[-1]),
    }


def group_by_release(keys: Iterable[str]) -> dict[str, dict[str, str]]:
    """Return partition `keys` by release and title, normalized, because a user can type them in the UI."""
    grouped: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for key in keys:
        dimensions = PARTITIONS.get_partition_key_from_str(key).keys_by_dimension
        grouped[parse_release(dimensions["release"])][parse_title(dimensions["title"])] = key
    return grouped
