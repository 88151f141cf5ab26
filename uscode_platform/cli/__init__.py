"""The `uscode` command. Each subcommand is a module that exports `command` and is listed in `main.py`."""
