"""Time to the same depth, positions a second, and perft."""

import random
from collections.abc import Callable
from functools import partial
from itertools import islice
from time import process_time
from typing import Any, TypeVar
from unittest.mock import patch

import numpy as np
from baghchal.engine import Engine
from numba import njit

from benchmarks.ai import peer
from benchmarks.ai.games import mixed_games
from engine import BAGH_CHAL, Game, perft
from engine.search.encoding import encode_position, encode_ruleset
from engine.search.kernels.layout import WORK, Rules, State, Work
from engine.search.kernels.moves import after, has_lost, list_moves
from engine.search.player import choose_move
from engine.search.searching import Limits, search

POSITIONS = 30
T = TypeVar("T")


@njit(_nrt=False)  # type: ignore[untyped-decorator]
def kernel_perft(rules: Rules, work: Work, state: State, depth: int) -> int:
    if has_lost(rules, state):
        return 0
    listed = list_moves(rules, work, state, depth)
    if depth == 1:
        return listed
    total = 0
    for index in range(listed):
        total += kernel_perft(rules, work, after(rules, state, work.moves[depth, index]), depth - 1)
    return total


def timed(call: Callable[[], T]) -> tuple[T, float]:
    started = process_time()
    return call(), process_time() - started


def run() -> None:
    chance = random.Random(1)
    played = islice(mixed_games(BAGH_CHAL, range(3, 6), seed=1), POSITIONS)
    games = [chance.choice(course) for course in played]
    _time_to_depth(games)
    _perft()
    _, seconds = timed(lambda: [choose_move(game, 1) for game in games])
    print(f"A move at level 1: {seconds / POSITIONS * 1e3:.2f} ms")


def _time_to_depth(games: list[Game]) -> None:
    minimax, peer_nodes = Engine.minimax, 0

    def counting(*arguments: Any, **options: Any) -> Any:
        nonlocal peer_nodes
        peer_nodes += 1
        return minimax(*arguments, **options)

    boards = [peer.board_of(game) for game in games]
    with patch.object(Engine, "minimax", counting):
        _, theirs = timed(lambda: list(map(peer.reply, games, boards)))
    full_width = partial(search, limits=Limits(depth=peer.DEPTH), selective=False)
    _, ours = timed(lambda: list(map(full_width, games)))
    print(
        f"Depth {peer.DEPTH}, no line cut short, mean of {len(games)} positions: "
        f"peer {theirs / len(games) * 1e3:.0f} ms, ours {ours / len(games) * 1e3:.2f} ms: "
        f"{theirs / ours:,.0f} times faster (target 300)"
    )
    found, seconds = timed(lambda: [search(game, Limits(nodes=400_000)) for game in games])
    print(
        f"Positions a second: peer {peer_nodes / theirs:,.0f}, "
        f"ours {sum(findings.nodes for findings in found) / seconds:,.0f}; "
        f"median depth in 400,000: {np.median([findings.depth for findings in found]):.0f}"
    )


def _perft(depth: int = 4) -> None:
    start = Game.start(BAGH_CHAL)
    records = encode_ruleset(BAGH_CHAL)[0], np.zeros(1, WORK)[0]
    compiled = partial(kernel_perft, *records, encode_position(start.position))
    compiled(1)
    for name, counter in (
        ("peer", partial(peer.perft, peer.board_of(start))),
        ("plain rules", partial(perft, start.position)),
        ("kernels", compiled),
    ):
        leaves, seconds = timed(partial(counter, depth))
        print(f"Perft {depth}, {name}: {leaves:,} in {seconds * 1e3:,.2f} ms")
