"""The share of moves that give away value, by the solution's judgement."""

import random
from dataclasses import replace
from functools import partial
from itertools import islice
from time import process_time

from benchmarks.ai import peer
from benchmarks.ai.core_time import CoreTimeSearch
from benchmarks.ai.games import Player, level, mixed_games, square_solution
from engine import BAGH_CHAL, Game, Move
from engine.learning.grading import value_losing_moves
from engine.search.levels import LEVELS
from engine.solution import Solution

POSITIONS = 2000
PEERS_POSITIONS = 800

Sample = list[tuple[Game, frozenset[Move]]]


def sample(solution: Solution, size: int = POSITIONS, seed: int = 3) -> Sample:
    """Positions from games between levels 1 to 5, each with its value-losing moves."""
    chance = random.Random(seed)
    games = (
        replace(game, earlier=())
        for course in mixed_games(BAGH_CHAL, range(1, 6), seed)
        for game in chance.sample(course, len(course) // 5)
    )
    return [(game, value_losing_moves(game.position, solution)) for game in islice(games, size)]


def run() -> None:
    solution = square_solution()
    positions = sample(solution)
    report(f"peer, depth {peer.DEPTH}", peer.play, positions[:PEERS_POSITIONS])
    for listed in LEVELS[:-1]:
        report(f"level {listed.ai_level}", level(listed.ai_level, 0), positions)
    report(
        "search alone, 100 ms (target 1%)", partial(CoreTimeSearch().move, time_ms=100), positions
    )
    report("level 8 with the solution", level(8, 0, solution=solution), positions)


def report(name: str, player: Player, positions: Sample) -> None:
    risky = [(game, losing) for game, losing in positions if losing]
    started = process_time()
    errors = sum(player(game) in losing for game, losing in risky)
    mean_ms = (process_time() - started) / len(risky) * 1e3
    print(
        f"Value-losing moves, {name}: {errors / len(positions):.2%} of {len(positions)} positions, "
        f"{errors / len(risky):.2%} of the {len(risky)} that allow one. "
        f"A move: {mean_ms:.1f} ms on a core"
    )
