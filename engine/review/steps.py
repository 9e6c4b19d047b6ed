"""A review in short steps, with nothing but JSON between them, so that other work can pass it."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from engine.position import Position
from engine.review.judgement import Judgement
from engine.review.report import GraphPoint
from engine.review.reviewing import SEARCH_NODES, Reviewer
from engine.review.summary import Weight
from engine.review_version import REVIEW_VERSION
from engine.side import Side
from engine.solution import DamagedSolution, Solution


def review_step(
    start: Position,
    moves: Sequence[str],
    progress: Mapping[str, Any],
    *,
    seconds: float,
    solution: Solution | None = None,
    winner: Side | None = None,
    nodes: int = SEARCH_NODES,
) -> dict[str, Any]:
    """Judge moves for about `seconds`, and at least one. The first step's `progress` is `{}`.

    Returns `{"progress": ...}` for the next step, or at last `review_game(...).to_data()`.
    """
    # A review that has begun by search stays so, or two workers could undo each other for ever.
    if solution is not None and progress.get("exact", True):
        with suppress(DamagedSolution):
            return _step(Reviewer(start, moves, solution, nodes), progress, seconds, winner)
    return _step(Reviewer(start, moves, None, nodes), progress, seconds, winner)


def _step(
    reviewer: Reviewer, progress: Mapping[str, Any], seconds: float, winner: Side | None
) -> dict[str, Any]:
    method = {"version": REVIEW_VERSION, "exact": reviewer.exact}
    plies = list(progress["plies"]) if method.items() <= progress.items() else []
    until = time.monotonic() + seconds
    for move, point, weight in reviewer.judged_moves(skip=len(plies)):
        plies.append([move.to_data(), point.to_data(), list(weight)])
        if time.monotonic() >= until:
            return {"progress": {"step": progress.get("step", 0) + 1, "plies": plies, **method}}

    graph = [GraphPoint(**point) for _, point, _ in plies]
    weights = [Weight(Side(side), Judgement(grade), *rest) for _, _, (side, grade, *rest) in plies]
    summary = reviewer.summary(graph, weights, winner)
    return summary.to_data() | {"moves": [move for move, _, _ in plies]}
