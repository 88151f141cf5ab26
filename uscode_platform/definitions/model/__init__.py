"""The transformer of Hosabettu and Shah, for the sentences that no drafting formula decides."""
