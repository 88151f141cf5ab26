"""Types and functions that every other package uses: identifiers, labels, settings, errors and declarations."""
