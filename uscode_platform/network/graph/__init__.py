"""The citation graphs: their arcs, their matrix forms and their metrics."""
