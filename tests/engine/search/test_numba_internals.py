"""What the kernels take from Numba beyond its documented interface.

These must pass before the upper bound on its version is raised.
"""

from pathlib import Path

import numba

from engine.search.kernels import bits
from engine.search.kernels.compiling import kernel
from engine.search.kernels.deepening import deepen
from engine.search.searching import warm_up


def test_kernels_run_without_reference_counting():
    def same(array):
        return array

    def counts_references(compiled):
        compiled.compile((numba.int64[:],))
        return "NRT_incref" in compiled.inspect_llvm(compiled.signatures[0])

    assert counts_references(numba.njit(same))
    assert not counts_references(kernel(same))


def test_an_inner_kernel_gets_no_wrappers_and_its_bit_instructions_work():
    @kernel
    def inner(points):
        return 100 * bits.count(points) + bits.lowest(points)

    assert numba.njit(lambda points: inner(points))(0b101000) == 203
    code = inner.inspect_llvm(inner.signatures[0])
    assert "cpython" not in code
    assert "cfunc" not in code


def test_the_cache_is_named_after_the_fingerprint_of_every_kernel():
    warm_up()
    fingerprint = deepen.py_func.__qualname__.removeprefix("deepen_")

    assert len(fingerprint) == 12
    assert list(Path(deepen.stats.cache_path).glob(f"*deepen_{fingerprint}*.nbi"))
