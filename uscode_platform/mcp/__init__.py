"""The Model Context Protocol server, which gives an AI assistant the questions that `Client` answers."""
