"""Chooses a move at a level."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass

from engine.errors import IllegalMove
from engine.game import Game
from engine.move import Move
from engine.search.levels import get_level
from engine.search.perfect import best_moves
from engine.search.searching import Limits, search
from engine.solution import DamagedSolution, Solution

THINKING_MS = 1_000
SAFETY_STOP_MS = 20_000
TIE_BREAK_NODES = 100_000
CONTEMPT = 20


@dataclass(frozen=True, slots=True)
class Choice:
    """`exact` says that a solution vouches for the move."""

    move: Move
    exact: bool


def choose_move(
    game: Game,
    ai_level: int,
    *,
    seed: int = 0,
    time_ms: float | None = None,
    solution: Solution | None = None,
) -> Choice:
    """Below the top level, the same arguments give the same move unless `time_ms` runs out."""
    level = get_level(ai_level)
    if game.result is not None:
        raise IllegalMove(f"The game is over ({game.result.reason}).")

    moves, nodes, exact = game.legal_moves(), level.nodes, False
    if level.uses_solution and solution is not None:
        with suppress(DamagedSolution):  # Search takes over. `Solutions` reports the damage.
            moves, nodes, exact = best_moves(game, solution), TIE_BREAK_NODES, True
    if len(moves) == 1:
        return Choice(moves[0], exact)

    longest = THINKING_MS if level.nodes is None else SAFETY_STOP_MS
    limits = Limits(nodes, longest if time_ms is None else min(time_ms, longest), level.depth)
    candidates = with_noise(game, moves, seed, level.noise)
    return Choice(
        search(game, limits, candidates=candidates, contempt=CONTEMPT).moves[0].move, exact
    )


def with_noise(game: Game, moves: list[Move], seed: int, noise: int) -> dict[Move, int]:
    """The moves, shuffled, each with a bonus from 0 to `noise`."""
    # Unlike `random`, a hash gives the same numbers in every version of Python.
    situation = f"{seed} {game.position} {len(game.earlier)}".encode()
    stream = hashlib.shake_128(situation).digest(2 * len(moves))
    draws = [high << 8 | low for high, low in zip(stream[::2], stream[1::2], strict=True)]
    shuffled = sorted(zip(draws, moves, strict=True), key=lambda drawn: -drawn[0])
    return {move: draw * (noise + 1) >> 16 for draw, move in shuffled}
