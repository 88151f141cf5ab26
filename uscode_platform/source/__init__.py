"""Discovery, download and validation of the XML files of a release."""
