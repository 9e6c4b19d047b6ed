"""Chooses a move at a level."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass

from engine.game import Game
from engine.move import Move
from engine.refusals import game_over
from engine.search.levels import PLAYMATE, get_level
from engine.search.perfect import best_moves
from engine.search.playmate import gentle_move
from engine.search.searching import Limits, search
from engine.solution import DamagedSolution, Solution

__all__ = ["Choice", "choose_move"]

THINKING_MS = 1_000
SAFETY_STOP_MS = 20_000
TIE_BREAK_NODES = 100_000
CONTEMPT = 20
LAPSE_NOISE = 10_000
PLAYMATE_HUNGER = 15
"""The percentage of turns on which level 0 takes a kill that is offered."""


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
        raise game_over(game.result)
    if level is PLAYMATE:
        is_hungry = _draws(game, f"hunger {seed}", 1)[0] * 100 >> 16 < PLAYMATE_HUNGER
        shuffled = list(with_noise(game, game.legal_moves(), seed, 0))
        return Choice(gentle_move(game, shuffled, is_hungry=is_hungry), exact=False)

    moves, nodes, exact = game.legal_moves(), level.nodes, False
    if level.uses_solution and solution is not None:
        with suppress(DamagedSolution):  # Search takes over. `Solutions` reports the damage.
            moves, nodes, exact = best_moves(game, solution), TIE_BREAK_NODES, True
    if len(moves) == 1:
        return Choice(moves[0], exact)

    longest = THINKING_MS if level.nodes is None else SAFETY_STOP_MS
    limits = Limits(nodes, longest if time_ms is None else min(time_ms, longest), level.depth)
    lapsing = _draws(game, f"lapse {seed}", 1)[0] * 100 >> 16 < level.lapses
    candidates = with_noise(game, moves, seed, LAPSE_NOISE if lapsing else level.noise)
    found = search(
        game, limits, candidates=candidates, contempt=CONTEMPT, kills_only=level.kills_only
    )
    return Choice(found.moves[0].move, exact)


def with_noise(game: Game, moves: list[Move], seed: int, noise: int) -> dict[Move, int]:
    """The moves, shuffled, each with a bonus from 0 to `noise`."""
    draws = _draws(game, f"noise {seed}", len(moves))
    shuffled = sorted(zip(draws, moves, strict=True), key=lambda drawn: -drawn[0])
    return {move: draw * (noise + 1) >> 16 for draw, move in shuffled}


def _draws(game: Game, seed: str, wanted: int) -> list[int]:
    """Numbers of 16 bits. Unlike `random`, a hash gives the same in every version of Python."""
    position = game.position
    situation = f"{seed} {position.tigers} {position.goats} {position.goats_in_shed}"
    stream = hashlib.shake_128(f"{situation} {len(game.earlier)}".encode()).digest(2 * wanted)
    return [high << 8 | low for high, low in zip(stream[::2], stream[1::2], strict=True)]
