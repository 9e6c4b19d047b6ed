"""Reads solved games: the exact value of any position. `engine.solver` writes the files."""

from engine.solution.blocks import DamagedSolution
from engine.solution.key import solution_key
from engine.solution.lookup import Solution, Value
from engine.solution.store import Solutions, solution_path

__all__ = ["DamagedSolution", "Solution", "Solutions", "Value", "solution_key", "solution_path"]
