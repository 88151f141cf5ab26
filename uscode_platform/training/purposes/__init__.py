"""Training, evaluation and labels of the predicate and purpose models."""
