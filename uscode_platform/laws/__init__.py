"""Statutory notes, the laws that made the Code, and what is not in force."""
