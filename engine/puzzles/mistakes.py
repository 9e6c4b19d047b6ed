"""Turns a player's blunder into a puzzle of one move."""

from contextlib import suppress
from dataclasses import replace

from engine.game import Game
from engine.move import Move
from engine.outcome import searched_prospect
from engine.position import Position
from engine.puzzles.composing import REFUTATION_PLIES, Composer
from engine.puzzles.puzzle import UNKNOWN, Puzzle, Step
from engine.puzzles.themes import themes_of
from engine.search.scores import winning_chances
from engine.search.searching import score_moves
from engine.solution import DamagedSolution, Solution

SEARCH_NODES = 150_000
# In winning chances: how much a right move may give away, and from where the goal is to win.
_TOLERANCE, _WINNING = 0.07, 0.8


def puzzle_from(position: Position, blunder: Move, solution: Solution | None) -> Puzzle | None:
    """None if the move turns out to spoil nothing."""
    puzzle = None
    if solution is not None:
        with suppress(DamagedSolution):  # Search takes over. `Solutions` reports the damage.
            composer = Composer(solution)
            if (goal := composer.goal(position)) is None:
                return None
            puzzle = Puzzle(position, goal, composer.single_step(position))
    puzzle = puzzle or _by_search(position)
    is_spoiled = str(blunder) in puzzle.first_step["wrong"]
    return replace(puzzle, themes=themes_of(puzzle)) if is_spoiled else None


def _by_search(position: Position) -> Puzzle:
    moves = score_moves(Game(position), nodes=SEARCH_NODES)
    best, step = winning_chances(moves[0].score), Step(right={}, wrong={})
    for scored in moves:
        if best - winning_chances(scored.score) <= _TOLERANCE:
            step["right"][str(scored.move)] = None
        else:
            outcome, _ = searched_prospect(scored.score, position.turn)
            refutation = scored.line[1 : 1 + REFUTATION_PLIES]
            step["wrong"][str(scored.move)] = " ".join(map(str, [outcome or UNKNOWN, *refutation]))
    return Puzzle(position, "win" if best >= _WINNING else "draw", step, exact=False)
