"""Training, evaluation and labels, by subject. Nothing here runs in a build."""
