"""Measures the AI, beside the `baghchal` package and against the solution."""
