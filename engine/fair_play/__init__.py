"""Whether a player's moves are likely for their rating. Internal to the server."""
