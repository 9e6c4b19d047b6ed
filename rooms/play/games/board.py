"""Between a stored game and the engine."""

from functools import lru_cache
from itertools import accumulate
from typing import Any

import engine
from engine import GOAT, TIGER, Position, Side, parse_position
from rooms.play.games.models import Game
from rooms.play.rulesets.selectors import find_ruleset


@lru_cache(maxsize=4096)
def position_of(ruleset: str, notation: str) -> Position:
    return parse_position(notation, find_ruleset(ruleset))


def turn_of(game: Game) -> Side:
    return position_of(game.ruleset, game.position).turn


def resume(game: Game) -> engine.Game:
    return engine.Game(position_of(game.ruleset, game.position), tuple(game.earlier.splitlines()))


def replay(game: Game, plies: int | None = None) -> engine.Game:
    """The game from its start, to its end or to the given ply."""
    return engine.Game(position_of(game.ruleset, game.start_position)).play(*game.moves[:plies])


def store(game: Game, played: engine.Game) -> None:
    game.position = str(played.position)
    game.earlier = "\n".join(played.earlier)


def is_ai_to_move(game: Game) -> bool:
    return bool(game.ai_side) and game.is_active and game.ai_side == turn_of(game)


def both_have_moved(game: Game) -> bool:
    start = position_of(game.ruleset, game.start_position)
    if start.turn is TIGER and start.ruleset.chains:
        # Only the moves tell how long the first turn was.
        positions = accumulate(game.moves[:-1], Position.play, initial=start)
        return any(position.turn is GOAT for position in positions)
    return game.ply > max(1, start.opening_goats_left)


@lru_cache(maxsize=1024)
def describe(ruleset: str, notation: str) -> dict[str, Any]:
    """What a client would otherwise need the rules for. The result is shared: don't edit it."""
    position = position_of(ruleset, notation)
    return {
        "turn": position.turn.value,
        "board": {name: side.value for name, side in position.pieces.items()},
        "stacks": position.stacks,
        "goats_in_shed": position.goats_in_shed,
        "goats_killed": position.goats_killed,
        "opening_goats_left": position.opening_goats_left,
        "trapped_tigers": position.trapped_tigers,
        "legal_moves": [str(move) for move in position.legal_moves()],
    }
