"""One user asks another, by name, for a game."""
