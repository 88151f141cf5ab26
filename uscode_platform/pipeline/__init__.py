"""The stage registry, the result cache and the process pool, and loading releases through them."""
