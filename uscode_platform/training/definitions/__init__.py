"""Training, evaluation and labels of the definitions model."""
