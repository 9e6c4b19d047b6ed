"""Apart from `engine.review`, which loads Numba, so that a server can read it."""

REVIEW_VERSION = 2
"""Raise it when the same game would be judged otherwise: asking again then gives a new review."""
