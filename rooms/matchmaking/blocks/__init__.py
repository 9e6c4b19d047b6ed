"""Users whom a user will not play."""
