"""Puzzles, attempts at them and their ratings, and lessons from a player's own blunders."""
