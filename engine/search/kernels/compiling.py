"""How kernels are compiled and cached."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels allocate nothing, so they can do without Numba's reference counting.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def _fingerprint() -> str:
    here = Path(__file__).parent
    sources = [*sorted(here.glob("*.py")), here.parent / "scores.py"]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]


_FINGERPRINT = _fingerprint()


def kernel(function: Function) -> Function:
    """A function that only other kernels call. It is cached as a part of its callers."""
    return cast(Function, njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def entry_kernel(function: Function) -> Function:
    """A kernel that Python calls, cached beside its source or else in the user's cache folder."""
    # Numba only notices changes to the function's own file. It names cache files after the
    # function, so this makes a change to any kernel's file count.
    function.__qualname__ += f"_{_FINGERPRINT}"
    try:
        return cast(Function, njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:  # No folder is writable: compile at every start.
        return cast(Function, njit(**_OPTIONS)(function))
