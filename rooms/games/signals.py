"""How other subjects take part in a game's transaction. Each is sent with `game` and `now`."""

from django.dispatch import Signal

# Before a new game is stored. A receiver may set its fields, or raise a problem to refuse it.
game_starting = Signal()

# Once for each game, under its lock, with the result set but before the last events are written.
# A receiver may set the game's fields.
game_ending = Signal()
