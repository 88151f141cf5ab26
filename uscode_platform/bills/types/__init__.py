"""The values that pass between reading, parsing and executing a bill."""
