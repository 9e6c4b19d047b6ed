"""Computes the value of every position of a ruleset. `engine.solution` reads the result."""

from engine.solver.cost import Estimate, estimate
from engine.solver.errors import CannotSolve
from engine.solver.progress import Progress
from engine.solver.stages import solve

__all__ = ["CannotSolve", "Estimate", "Progress", "estimate", "solve"]
