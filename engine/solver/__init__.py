"""Computes the value of every position of a ruleset. `engine.solution` reads the result."""

from engine.solver.cost import CannotSolve, Estimate, estimate
from engine.solver.stages import Progress, solve

__all__ = ["CannotSolve", "Estimate", "Progress", "estimate", "solve"]
