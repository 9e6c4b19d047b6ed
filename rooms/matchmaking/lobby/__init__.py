"""Rooms, where two people meet for a game."""
