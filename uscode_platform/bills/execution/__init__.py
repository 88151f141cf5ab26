"""Applying instructions to the sections of a release, without writing to the warehouse."""
