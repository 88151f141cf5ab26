"""Evaluation of the clustering of chapters."""
