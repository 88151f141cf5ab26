"""Evaluation of the status flags, and its model-labelled sample."""
