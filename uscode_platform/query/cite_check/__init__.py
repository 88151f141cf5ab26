"""The cite-check of a document: its citations, their problems and its quotations."""
