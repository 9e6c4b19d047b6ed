"""Games with their clocks, offers and presence, the AI's moves, and each user's events."""
