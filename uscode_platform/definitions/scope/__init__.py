"""The scope of a definition: the levels and provisions in which it applies."""
