"""The Dagster definitions: a module for each asset group, and the partitions, resource, jobs and schedule."""
