"""Single instructions that Numba has no name for."""

from collections.abc import Callable
from typing import Any

from numba import int64
from numba.core import cgutils
from numba.extending import intrinsic


def _count(typing_context: Any, points: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return int64(int64), emit


def _lowest(typing_context: Any, points: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], cgutils.true_bit)

    return int64(int64), emit


def _multiply(typing_context: Any, one: Any, other: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.mul(*arguments)

    return int64(int64, int64), emit


count: Callable[[int], int] = intrinsic(_count)
"""The size of a set of points."""

lowest: Callable[[int], int] = intrinsic(_lowest)
"""The first member of a set that is not empty."""

wrapping_product: Callable[[int, int], int] = intrinsic(_multiply)
"""Overflow of Numba's own `*` is undefined, and hashes must agree on every machine."""
