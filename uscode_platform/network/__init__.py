"""The citation network: its graphs and metrics, and the clustering of sections, chapters and titles."""
