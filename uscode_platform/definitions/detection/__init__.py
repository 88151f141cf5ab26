"""Detection of defined terms, by drafting formulas and by the transformer."""
