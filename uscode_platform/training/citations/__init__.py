"""Evaluation of the citation parser and resolver, and its labels."""
