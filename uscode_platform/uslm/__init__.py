"""Parsing USLM XML into levels, sections, provisions, notes and links."""
