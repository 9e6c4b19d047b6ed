"""Fits the evaluation to the solution of the square board."""
