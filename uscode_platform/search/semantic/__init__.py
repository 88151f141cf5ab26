"""Semantic search: the sentence encoder, the section embeddings and their similarity to a query."""
