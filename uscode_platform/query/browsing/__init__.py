"""In-memory indexes of a release, for a long-running process that must answer without a query per request."""
