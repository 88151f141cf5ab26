"""Converting a bill in any supported format to one marked-up text."""
