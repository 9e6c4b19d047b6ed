"""Puzzles: positions in which few moves win, or hold the draw.

`puzzle`, `collection` and `tactics` serve play, and need neither a solution nor Numba. The other
modules make and check puzzles.
"""
