"""What an executed bill breaks: citations, designations and definitions."""
