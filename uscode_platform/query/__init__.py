"""The query API: every question that the product answers, with typed results."""
