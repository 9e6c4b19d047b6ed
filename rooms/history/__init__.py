"""A user's games."""
