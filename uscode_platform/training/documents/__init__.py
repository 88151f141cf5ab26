"""Evaluation of the cite-check, on model-labelled pages of opinions and on seeded misquotations."""
