"""Parsing the marked-up text of a bill into typed instructions."""
