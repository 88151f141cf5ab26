"""The comparative print of a bill as text, HTML and DOCX."""
