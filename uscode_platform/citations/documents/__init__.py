"""Citations in documents outside the Code: short forms, Act names, court rules and quotations."""
