"""Whether each player of an online game is still there."""
