"""Parsing text into mentions: citations as written, before their targets are looked up."""
