"""Iterative deepening over the candidate moves: the kernel that Python calls."""

from typing import Any

from numba import int64

from engine.search.kernels.alphabeta import search_move
from engine.search.kernels.compiling import entry_kernel, kernel
from engine.search.kernels.layout import MAX_PLY, Rules, State, Table, Work
from engine.search.kernels.transpositions import key_of
from engine.search.scores import DECISIVE, WIN


@kernel
def _merit(work: Work, candidate: int) -> int:
    """A candidate's score with its bonus, which never outweighs a quicker win."""
    score: int = work.scores[candidate]
    return score if abs(score) > DECISIVE else score + int(work.bonuses[candidate])


@kernel
def _record(work: Work, rank: int, score: int) -> None:
    """Keep a candidate's score and line, and move it up past those that it beats."""
    candidate = int64(work.ranking[rank])
    work.scores[candidate] = score
    work.candidate_lines[candidate, 0] = work.candidate_moves[candidate]
    for index in range(MAX_PLY):
        work.candidate_lines[candidate, index + 1] = work.lines[1, index]
    while rank and _merit(work, candidate) > _merit(work, int64(work.ranking[rank - 1])):
        work.ranking[rank] = work.ranking[rank - 1]
        rank -= 1
    work.ranking[rank] = candidate


@kernel
def _search_candidates(
    rules: Rules, work: Work, table: Table, state: State, quiet_plies: int, depth: int
) -> None:
    for rank in range(work.candidates):
        candidate = work.ranking[rank]
        move = int64(work.candidate_moves[candidate])
        alpha, beta = -WIN, WIN
        if rank and not work.score_all:
            alpha = _merit(work, int64(work.ranking[0]))
            alpha -= work.bonuses[candidate] if abs(alpha) < DECISIVE else 0
            beta = alpha + 1
        while True:
            score = search_move(
                rules, work, table, state, move, quiet_plies, int64(1), depth - 1, alpha, beta
            )
            if work.stopped:
                return
            if score <= alpha or beta == WIN:
                break
            beta = WIN
        if score > alpha:
            _record(work, rank, score)
        else:
            work.scores[candidate] = -WIN


@kernel
def _publish(work: Work, depth: int) -> bool:
    """Write out what was found, and say whether a deeper search could change it."""
    unsettled = False
    for rank in range(work.candidates if work.score_all else 1):
        candidate = work.ranking[rank]
        work.found_scores[rank] = work.scores[candidate]
        for index in range(MAX_PLY + 1):
            work.found_lines[rank, index] = work.candidate_lines[candidate, index]
        unsettled |= WIN - abs(work.scores[candidate]) > depth
    return unsettled


@entry_kernel
def deepen(all_rules: Any, all_work: Any, table: Table, states: Any, quiet_plies: int) -> None:
    """Rank the candidates of the last of the states, which the others came before.

    Records come in arrays of one, which Numba unboxes fastest.
    """
    rules, work = all_rules[0], all_work[0]
    for index in range(len(states)):
        row = states[index]
        state = State(row[0], row[1], row[2], row[3], row[4], row[5], row[6])
        work.keys[index] = key_of(state)
    work.earlier = len(states) - 1
    for depth in range(1, work.max_depth + 1):
        _search_candidates(rules, work, table, state, quiet_plies, depth)
        # An unfinished round can find a better move, but its scores don't compare with the rest.
        if work.stopped and work.score_all:
            return
        unsettled = _publish(work, depth)
        if work.stopped:
            return
        work.depth = depth
        if not unsettled:
            return
