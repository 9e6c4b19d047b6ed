"""Glicko-2 ratings and leaderboards."""
