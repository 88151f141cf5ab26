"""Resolving mentions to their targets in a snapshot of the Code."""
