"""Why each citation is made: its predicate, and one of nine purposes."""
