"""Reads solved games: the exact value of any position. `engine.solver` writes the files."""

from engine.solution.blocks import DamagedSolution
from engine.solution.distances import measured_moves, measured_value
from engine.solution.key import solution_key
from engine.solution.lookup import Solution, Value
from engine.solution.no_progress import values_in_game
from engine.solution.store import Solutions, solution_path

__all__ = [
    "DamagedSolution",
    "Solution",
    "Solutions",
    "Value",
    "measured_moves",
    "measured_value",
    "solution_key",
    "solution_path",
    "values_in_game",
]
