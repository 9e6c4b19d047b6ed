"""Positions and games as pictures."""
