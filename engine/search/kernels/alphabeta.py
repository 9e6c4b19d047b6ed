"""Principal variation search. Every score belongs to the side to move."""

from numba import int64

from engine.search.kernels.compiling import kernel
from engine.search.kernels.evaluation import estimate
from engine.search.kernels.layout import MAX_PLY, NO_MOVE, Rules, State, Table, Work
from engine.search.kernels.moves import after, after_tiger, has_lost, list_kills, list_moves
from engine.search.kernels.ordering import HISTORY_LIMIT, KILLER, bring_forward, prioritise, reward
from engine.search.kernels.transpositions import (
    AT_LEAST,
    AT_MOST,
    is_repeated,
    key_of,
    recall,
    remember,
)
from engine.search.scores import WIN


@kernel
def _extend_line(work: Work, ply: int, move: int) -> None:
    """Make the line at this ply the move, followed by the line of the next ply."""
    work.lines[ply, 0] = move
    for index in range(MAX_PLY):
        work.lines[ply, index + 1] = work.lines[ply + 1, index]
        if work.lines[ply + 1, index] == NO_MOVE:
            break


@kernel
def _quiesce(rules: Rules, work: Work, state: State, ply: int, beta: int) -> int:
    """The estimate, once the tigers have taken the kills that they want.

    Of a chain's branches only the most promising is followed, since they can be countless.
    """
    best, first_jump, plies = estimate(rules, work, state), NO_MOVE, ply
    while state.tigers_turn and best < beta:
        plies += 1
        best_chain, next_jump = -WIN, NO_MOVE
        for index in range(list_kills(rules, work, state, ply)):
            work.nodes += 1
            jump = int64(work.moves[ply, index])
            child = after_tiger(rules, state, jump)
            sign = 1 if child.chain else -1
            score = WIN - plies if has_lost(rules, child) else sign * estimate(rules, work, child)
            if score > best:
                best = score
                work.lines[ply, 0] = jump if first_jump == NO_MOVE else first_jump
                work.lines[ply, 1] = NO_MOVE
            if child.chain and score > best_chain:
                best_chain, next_jump = score, jump
        if next_jump == NO_MOVE:
            break
        first_jump = next_jump if first_jump == NO_MOVE else first_jump
        state = after_tiger(rules, state, next_jump)
    return best


@kernel
def _reduction(work: Work, ply: int, index: int, depth: int) -> int:
    """How many plies less to spend on a move that is unlikely to be the best."""
    priority: int = work.priorities[ply, index]
    if not work.selective or depth < 3 or index == 0 or priority > KILLER - HISTORY_LIMIT:
        return 0
    for_coming_late = (index > 1) + (index > 2) + (index > 5 and depth > 4)
    for_losing_a_goat = priority < -HISTORY_LIMIT
    return min(for_coming_late + for_losing_a_goat + (depth > 9), depth - 2)


@kernel
def search_move(
    rules: Rules,
    work: Work,
    table: Table,
    parent: State,
    move: int,
    quiet_plies: int,
    ply: int,
    depth: int,
    alpha: int,
    beta: int,
) -> int:
    """The mover's score for a move that leads to this ply, looking `depth` plies further.

    A score outside the window is only a bound. Once `work.stopped` is set it means nothing.
    """
    state = after(rules, parent, move)
    # In an opening of several goats or a chain, the mover moves again and keeps its point of view.
    sign = 1 if state.tigers_turn == parent.tigers_turn else -1
    if sign < 0:
        alpha, beta = -beta, -alpha
    progress = state.shed != parent.shed or state.killed != parent.killed or parent.chain != 0
    quiet_plies = 0 if progress else quiet_plies + 1
    work.nodes += 1
    work.lines[ply, 0] = NO_MOVE

    if has_lost(rules, state):
        return sign * (ply - WIN)
    key = key_of(state)
    work.keys[work.earlier + ply] = key
    if quiet_plies >= rules.no_progress_plies or is_repeated(work, ply, quiet_plies):
        draw: int = work.draw_scores[parent.tigers_turn]
        return draw
    if depth <= 0 or ply >= MAX_PLY - 1:
        return sign * _quiesce(rules, work, state, ply, beta)
    if work.nodes >= work.max_nodes or work.out_of_time:
        work.stopped = 1
        return 0

    best_move, known_depth, bound, score = recall(table, key, ply)
    settled = (bound & AT_LEAST and score >= beta) or (bound & AT_MOST and score <= alpha)
    if settled and known_depth >= depth and beta - alpha == 1:
        return sign * score

    listed = list_moves(rules, work, state, ply)
    prioritise(rules, work, state, ply, listed, best_move)
    best, bound = -WIN, AT_MOST
    for index in range(listed):
        bring_forward(work, ply, index, listed)
        reply = int64(work.moves[ply, index])
        # Later moves only have to be shown no better, which a narrow, shallow search does cheaply.
        # One that surprises is searched again: first to the full depth, then in the full window.
        ceiling = alpha + 1 if index else beta
        further = depth - 1 - _reduction(work, ply, index, depth)
        while True:
            score = search_move(
                rules, work, table, state, reply, quiet_plies, ply + 1, further, alpha, ceiling
            )
            if work.stopped:
                return 0
            if score > alpha and further < depth - 1:
                further = depth - 1
            elif alpha < score < beta and ceiling < beta:
                ceiling = beta
            else:
                break
        best = max(best, score)
        if score >= beta:
            best_move, bound = reply, AT_LEAST
            reward(work, state, ply, index, depth)
            break
        if score > alpha:
            best_move, bound, alpha = reply, AT_LEAST | AT_MOST, score
            _extend_line(work, ply, reply)
    remember(table, key, ply, best_move, depth, bound, best)
    return sign * best
