"""Measures the AI, beside the `baghchal` package and against the solution."""

# Importing `baghchal` makes its own engine.py importable as `engine`, so ours has to come first.
import engine  # noqa: F401
