"""Runs the lists in the settings through which upper layers take part in a lower layer's work."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from django.utils.module_loading import import_string

named = cache(import_string)


def run_steps(paths: Iterable[str], *arguments: Any) -> list[Any]:
    """Call each function in turn, and collect what they return."""
    return [named(path)(*arguments) for path in paths]
