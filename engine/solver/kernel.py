"""What the solver's kernels share."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])
Array = NDArray[Any]

# Numba checks a signed index for wrapping round, which slows a loop and stops it vectorising.
# So kernels hold indices in unsigned arrays, and cast those that they compute.
unsigned: Callable[[Any], int] = numba.uint64
signed: Callable[[Any], int] = numba.int64


def _lowest_bit(typing_context: Any, word: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(numba.boolean, False))

    return word(word), emit


lowest_bit: Callable[[Any], int] = intrinsic(_lowest_bit)
"""Unlike the search's `lowest`, it keeps an unsigned word unsigned."""


def kernel(function: Function) -> Function:
    """Compiles on first use. The result runs without the GIL, so that threads use every core."""
    try:
        return cast(Function, numba.njit(nogil=True, cache=True)(function))
    except RuntimeError:  # There is nowhere to write a cache.
        return cast(Function, numba.njit(nogil=True)(function))
