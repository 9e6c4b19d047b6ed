"""Messages between a game's players, and among a tournament's entrants."""
