"""A review in short steps, with nothing but JSON between them, so that other work can pass it."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from engine.position import Position
from engine.result import Outcome
from engine.review.judging import Judgement
from engine.review.report import GraphPoint
from engine.review.reviewing import SEARCH_NODES, Reviewer, Weight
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
    plies = list(progress["plies"]) if progress.get("exact") == reviewer.exact else []
    until = time.monotonic() + seconds
    for move, point, weight in reviewer.judged_moves(skip=len(plies)):
        plies.append([move.to_data(), [point.ply, point.outcome, point.advantage], list(weight)])
        if time.monotonic() >= until:
            step = progress.get("step", 0) + 1
            return {"progress": {"step": step, "exact": reviewer.exact, "plies": plies}}

    graph = [GraphPoint(ply, _outcome(outcome), lead) for _, (ply, outcome, lead), _ in plies]
    weights = [
        Weight(Side(side), Judgement(judgement), is_forced, _outcome(outcome), *chances)
        for _, _, (side, judgement, is_forced, outcome, *chances) in plies
    ]
    summary = reviewer.summary(graph, weights, winner)
    return summary.to_data() | {"moves": [move for move, _, _ in plies]}


def _outcome(text: str | None) -> Outcome:
    if text is None:
        return None
    return "draw" if text == "draw" else Side(text)
