"""The Dagster layer: assets, checks, partitions, jobs and the schedule."""
