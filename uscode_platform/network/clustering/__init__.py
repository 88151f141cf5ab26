"""Hierarchical clustering of units: sections, chapters and titles."""
