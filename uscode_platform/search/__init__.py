"""Search: the index, the query language and the ranking."""
