"""The computer's play.

Start from `player.choose_move` to play at a level, or `searching.search` to score moves. Both load
Numba. `levels` and `scores` do not, and this file must not either.
"""
