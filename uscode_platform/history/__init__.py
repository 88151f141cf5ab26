"""What changed in the law between releases."""
