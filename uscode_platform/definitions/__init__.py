"""Defined terms: their definitions, scopes and uses."""
