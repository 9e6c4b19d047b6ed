"""Positions with their exact values, and their features."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from engine import BAGH_BAKRI, BAGH_CHAL, GOAT, TIGER, Game, Position
from engine.search.encoding import encode_position, encode_ruleset
from engine.search.kernels.evaluation import cell_of
from engine.search.kernels.features import measure
from engine.search.kernels.layout import FEATURE_NAMES, FEATURES, WORK, Rules, State, Work
from engine.search.perfect import DRAWN, standing
from engine.search.player import choose_move
from engine.search.scores import DRAW_MARGIN, SCALE
from engine.solution import Solution

Array = NDArray[Any]

KILLS = FEATURE_NAMES.index("kills")
THREATS = [FEATURE_NAMES.index(name) for name in ("threat", "double_threat")]
PLIES_A_GAME = 80


@dataclass(frozen=True)
class Samples:
    """A row a position. `pieces` has 25 bits for tigers and 25 for goats."""

    pieces: Array
    features: Array
    cells: Array
    standings: Array

    @classmethod
    def from_rows(cls, rows: Array) -> "Samples":
        features, cells = np.zeros((len(rows), FEATURES), np.float32), np.zeros(len(rows), int)
        _measure_all(encode_ruleset(BAGH_CHAL)[0], np.zeros(1, WORK)[0], rows, features, cells)
        pieces = np.stack([(rows[:, :2] >> bit & 1).astype(np.uint8) for bit in range(25)], axis=2)
        # Where tigers can kill at once, the search tries the kill, and estimates only the rest.
        quiet = (cells % 2 == 0) | (features[:, THREATS[0]] == 0)
        return cls(pieces[quiet], features[quiet], cells[quiet], rows[quiet, -1])


def chances(log_odds: Array) -> Array:
    """Two rows: the chance that goats don't lose, and the chance that they win."""
    margins = np.array([[1], [-1]], log_odds.dtype) * (DRAW_MARGIN / SCALE)
    return (1 + np.tanh((log_odds + margins) / 2)) / 2


def surprise(log_odds: Array, standings: Array) -> Array:
    """The slope of the log loss of both chances."""
    slopes: Array = (chances(log_odds) - [standings >= DRAWN, standings > DRAWN]).sum(axis=0)
    return slopes.astype(log_odds.dtype)


def play_rows(solution: Solution, games: int, seed: int) -> Array:
    """Rows of a `State`, short of stacks and chain, and its standing for goats."""
    labelled = _labelled(solution, games, seed)
    return np.fromiter(((*encode_position(p)[:5], label) for p, label in labelled), (np.int64, 6))


def _labelled(solution: Solution, games: int, seed: int) -> Iterator[tuple[Position, int]]:
    """Every position one move from a game between weak levels, with its standing for goats.

    The solution corrects some of the players' errors, so that close games are common.
    """
    chance, seen = random.Random(seed), set()
    for number in range(games):
        game = Game.start(chance.choice([BAGH_CHAL, BAGH_BAKRI]))
        levels = {side: chance.randint(1, 4) for side in (GOAT, TIGER)}
        care = {side: chance.choice([0, 0.7, 0.9, 0.97]) for side in (GOAT, TIGER)}
        while game.result is None and len(game.moves) < PLIES_A_GAME:
            position, side = game.position, game.position.turn
            move = choose_move(game, levels[side], seed=seed * games + number).move
            if position.opening_goats_left <= 1:
                values = solution.move_values(position)
                if position not in seen:
                    seen.add(position)
                    for other, value in values.items():
                        if value.plies != 0:
                            yield position.after(other), standing(value, GOAT)
                best = max(standing(value, side) for value in values.values())
                sound = [other for other in values if standing(values[other], side) == best]
                if chance.random() < (0.08 if move in sound else care[side]):
                    move = chance.choice(sound)
            game = game.play(move)


@njit  # type: ignore[untyped-decorator]
def _measure_all(rules: Rules, work: Work, rows: Array, features: Array, cells: Array) -> None:
    for index, row in enumerate(rows):
        state = State(row[0], row[1], row[2], row[3], row[4], 0, 0)
        measure(rules, work, state)
        features[index] = work.features
        cells[index] = cell_of(state)
