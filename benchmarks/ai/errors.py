"""The share of moves that give away value, by the solution's judgement."""

import random
from dataclasses import replace
from time import perf_counter

from benchmarks.ai import peer
from benchmarks.ai.games import Player, level, mixed_games, square_solution, value_losing_moves
from engine import BAGH_CHAL, Game, Move
from engine.search.levels import LEVELS
from engine.solution import Solution

SLOW_PLAYERS_SHARE = 4
"""Players that take long only get one position in this many."""

Sample = list[tuple[Game, set[Move]]]


def sample(solution: Solution, size: int, seed: int = 3) -> Sample:
    """Positions from games between levels 1 to 5, each with its value-losing moves.

    Only those that have such a move count: in the others, nobody can err.
    """
    chance = random.Random(seed)
    found: Sample = []
    for course in mixed_games(BAGH_CHAL, range(1, 6), seed):
        for game in chance.sample(course, len(course) // 5):
            if losing := value_losing_moves(game, solution):
                found.append((replace(game, earlier=()), losing))
        if len(found) >= size:
            break
    return found[:size]


def run(size: int = 2000) -> None:
    solution = square_solution()
    positions = sample(solution, size)
    few = positions[::SLOW_PLAYERS_SHARE]
    _report(f"peer, depth {peer.DEPTH}", peer.play, few)
    for listed in LEVELS[:-1]:
        _report(f"level {listed.ai_level}", level(listed.ai_level, 0), positions)
    _report("search alone, 100 ms (target 1%)", level(8, 0, time_ms=100), positions)
    _report("level 8 with the solution", level(8, 0, solution=solution), positions)


def _report(name: str, player: Player, positions: Sample) -> None:
    started = perf_counter()
    errors = sum(player(game) in losing for game, losing in positions)
    mean_ms = (perf_counter() - started) / len(positions) * 1e3
    print(
        f"Value-losing moves, {name}: {errors} of {len(positions)}, "
        f"{errors / len(positions):.2%} ({mean_ms:.1f} ms a move)"
    )
