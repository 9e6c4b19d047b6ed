"""The value of a position and of each move in it."""
