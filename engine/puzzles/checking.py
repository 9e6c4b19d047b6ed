"""Holds puzzles against a solution, without the code that composed them."""

from collections.abc import Iterator
from itertools import accumulate

from engine.errors import EngineError
from engine.position import Position
from engine.puzzles.puzzle import Puzzle, Step
from engine.puzzles.tactics import are_few, are_obvious
from engine.puzzles.themes import themes_of
from engine.solution import Solution
from engine.symmetry import canonical


def likeness(position: Position) -> str:
    """The same for all symmetric images, also in another ruleset on the same board."""
    return str(canonical(position)[0])


def faults_of(puzzle: Puzzle, solution: Solution) -> list[str]:
    """Each way in which the puzzle is not true or, if it is, not a puzzle."""
    goal = puzzle.position.turn if puzzle.goal == "win" else "draw"
    try:
        return [
            f"In {position}, {fault}"
            for position, step in puzzle.steps()
            for fault in _untruths(position, step, goal, solution)
        ] or list(_flaws(puzzle))
    except EngineError as error:
        return [str(error)]


def _flaws(puzzle: Puzzle) -> Iterator[str]:
    start = puzzle.position
    right = [start.parse_move(move) for move in puzzle.first_step["right"]]
    if not are_few(right, start) or are_obvious(right, start):
        yield "Its first move is too easy to find."
    if puzzle.themes != themes_of(puzzle):
        yield f"Its themes should be {', '.join(themes_of(puzzle))}."


def _untruths(position: Position, step: Step, goal: str, solution: Solution) -> Iterator[str]:
    def outcome(reached: Position) -> str:
        return solution.value(reached).winner or "draw"

    if outcome(position) != goal:
        yield f"the outcome is {outcome(position)}, not {goal}."
    if sorted([*step["right"], *step["wrong"]]) != sorted(map(str, position.legal_moves())):
        yield "the moves listed are not the legal ones."
    for move in step["right"]:
        if outcome(position.play(move)) != goal:
            yield f"{move} is accepted, but gives up the goal."
    for move, text in step["wrong"].items():
        claimed, *refutation = text.split()
        after = position.play(move)
        if outcome(after) == goal:
            yield f"{move} is refused, but keeps the goal."
        line = accumulate(refutation, Position.play, initial=after)
        if not refutation or any(outcome(reached) != claimed for reached in line):
            yield f"the refutation of {move} does not hold."
