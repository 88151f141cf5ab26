"""The store, the manifest, publishing, and reading what is published."""
