"""Finding citations in text, and resolving them to their targets."""
