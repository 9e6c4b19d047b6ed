"""Runs the search. Each call has memory of its own, so calls are repeatable and thread-safe."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

import numpy as np
from numba.core import event
from numpy.typing import NDArray

from engine.board import Board
from engine.game import Game
from engine.move import Move
from engine.notation import parse_position
from engine.refusals import game_over
from engine.search.encoding import decode_move, encode_move, encode_position, encode_ruleset
from engine.search.kernels.deepening import deepen
from engine.search.kernels.layout import MAX_EARLIER, MAX_PLY, NO_MOVE, WORK
from engine.side import TIGER

__all__ = ["Findings", "Limits", "ScoredMove", "score_moves", "search", "warm_up"]

_UNLIMITED = 1 << 62
_MAX_TABLE_BITS = 20
_NODES_A_MILLISECOND = 4_000
"""Roughly. It sizes the table, and tells searches that end before a timer would have started."""


@dataclass(frozen=True, slots=True)
class Limits:
    """The first limit reached ends the search. Every move is looked at once in any case."""

    nodes: int | None = None
    time_ms: float | None = None
    depth: int = MAX_PLY - 2


@dataclass(frozen=True, slots=True)
class ScoredMove:
    """A score for the side that makes the move, and the play expected, starting with the move."""

    move: Move
    score: int
    line: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Findings:
    """Moves, best first; the depth that was completed; and the positions that were visited."""

    moves: tuple[ScoredMove, ...]
    depth: int
    nodes: int


def score_moves(game: Game, *, nodes: int, time_ms: float | None = None) -> list[ScoredMove]:
    """Every legal move with its score and line, best first. Empty if the game is over."""
    if game.result is not None:
        return []
    return list(search(game, Limits(nodes, time_ms), score_all=True).moves)


def search(
    game: Game,
    limits: Limits,
    *,
    score_all: bool = False,
    candidates: Mapping[Move, int] | None = None,
    contempt: int = 0,
    selective: bool = True,
    kills_only: bool = False,
) -> Findings:
    """Find the best move or, with `score_all`, score every move.

    `candidates` narrows the choice to some legal moves, each with a bonus to its score.
    `contempt` is how much worse than level a draw seems to the side to move.
    Without `selective`, every line is followed to the full depth.
    With `kills_only`, a position is judged by its kills alone.
    """
    if game.result is not None:
        raise game_over(game.result)
    ruleset = game.position.ruleset
    rules = encode_ruleset(ruleset)
    candidates = candidates or dict.fromkeys(game.legal_moves(), 0)

    memory = np.zeros(1, WORK)
    work, size = memory[0], len(candidates)
    work["max_depth"] = max(1, min(limits.depth, MAX_PLY - 2))
    work["max_nodes"] = _UNLIMITED if limits.nodes is None else limits.nodes
    work["selective"], work["score_all"], work["kills_only"] = selective, score_all, kills_only
    work["draw_scores"] = (contempt, -contempt)[:: 1 if game.position.turn is TIGER else -1]
    work["candidates"] = size
    work["candidate_moves"][:size] = [encode_move(move, ruleset.board) for move in candidates]
    work["bonuses"][:size] = list(candidates.values())
    work["ranking"][:size] = range(size)
    with _deadline(work, limits):
        deepen(rules, memory, _table(limits), _states(game), len(game.earlier))

    moves = tuple(
        _scored_move(work, rank, ruleset.board) for rank in range(size if score_all else 1)
    )
    return Findings(moves, int(work["depth"]), int(work["nodes"]))


def warm_up(say: Callable[[str], object] = print) -> None:
    """Load the kernels from their cache, or say so and compile them."""

    class Announcer(event.Listener):  # type: ignore[misc]
        def on_start(self, compiling: Any) -> None:
            if compiling.data["dispatcher"] is deepen:
                say("Compiling the AI's search. This takes a few seconds, the first time only.")

        def on_end(self, compiling: Any) -> None:
            pass

    with event.install_listener("numba:compile", Announcer()):
        search(Game.start(), Limits(depth=1))


def _states(game: Game) -> NDArray[np.int64]:
    """The positions that stood twice already, and then the present one."""
    # Only a third occurrence draws, so the many positions that stood once need not be read.
    stood = Counter(game.earlier)
    twice = [text for text, times in stood.items() if times > 1][-MAX_EARLIER:]
    positions = [parse_position(text, game.position.ruleset) for text in twice]
    return np.array([*map(encode_position, [*positions, game.position])], np.int64)


def _table(limits: Limits) -> NDArray[np.int64]:
    # The size changes what is found, so with a node limit it must not depend on the time.
    nodes = limits.nodes
    if nodes is None:
        nodes = _UNLIMITED if limits.time_ms is None else int(limits.time_ms * _NODES_A_MILLISECOND)
    bits = min(nodes.bit_length() - 1, 2 * limits.depth + 4, _MAX_TABLE_BITS)
    return np.zeros((1 << max(bits, 4), 2), np.int64)


@contextmanager
def _deadline(work: Any, limits: Limits) -> Iterator[None]:
    if limits.time_ms is None or (limits.nodes or _UNLIMITED) <= _NODES_A_MILLISECOND:
        yield
        return
    timer = threading.Timer(max(limits.time_ms, 0) / 1000, work.__setitem__, ("out_of_time", 1))
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _scored_move(work: Any, rank: int, board: Board) -> ScoredMove:
    codes = takewhile(NO_MOVE.__ne__, work["found_lines"][rank].tolist())
    line = tuple(decode_move(code, board) for code in codes)
    return ScoredMove(line[0], int(work["found_scores"][rank]), line)
