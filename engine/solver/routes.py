"""Turns a tiger's move, a permutation of a subset's bits, into operations on whole words.

Call the plane before the move "ours" and the plane after it "theirs". To make one of our words,
the kernel reads a *piece* from one of their words for each choice of the bits that lie within
our word but number their words. It lays the pieces side by side, then sorts the six bits within
the word by masked swaps.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from engine.solution.layout import WORD_BITS
from engine.solver.arrangements import TigerMove
from engine.solver.kernel import Array

FULL_WORD = (1 << 64) - 1
# For each bit within a word, the places whose subsets have it.
WITH_BIT = tuple(
    sum(1 << place for place in range(64) if place >> bit & 1) for bit in range(WORD_BITS)
)

ROUTE = np.dtype(
    [
        ("leads_to", "u8"),
        # The move is legal only in words whose number has `tested` bits equal to `wanted`...
        ("tested", "u8"),
        ("wanted", "u8"),
        # ...and there, not in these places.
        ("illegal", "u8"),
        # What each bit of our word's number adds to their subset.
        ("their_bits", "u8", 32 - WORD_BITS),
        # For each bit that crosses, what it adds to their word's number and to the piece's place.
        ("crossings", "u8"),
        ("word_steps", "u8", WORD_BITS),
        ("place_steps", "u8", WORD_BITS),
        ("piece_mask", "u8"),
        ("swaps", "u8"),
        ("swap_masks", "u8", WORD_BITS),
        ("swap_shifts", "u8", WORD_BITS),
        # After a kill their subset lacks the goat that ours has.
        ("kill_shift", "u8"),
    ]
)


def routes(moves: Sequence[TigerMove]) -> Array:
    return np.array([_route(move) for move in moves], ROUTE)


def _route(move: TigerMove) -> tuple[object, ...]:
    bits = (*move.bits, *range(len(move.bits), WORD_BITS))
    their_bits = [
        0 if 1 << ours == move.over else 1 << bits[ours] for ours in range(WORD_BITS, len(bits))
    ]
    return (
        move.leads_to,
        (move.target | move.over) >> WORD_BITS,
        move.over >> WORD_BITS,
        _illegal_places(move.target & 63, move.over & 63),
        _padded(their_bits, 32 - WORD_BITS),
        *_within_word(bits[:WORD_BITS]),
        move.over & 63,
    )


@cache
def _illegal_places(target: int, over: int) -> int:
    return sum(1 << place for place in range(64) if place & (target | over) != over)


@cache
def _within_word(bits: tuple[int, ...]) -> tuple[object, ...]:
    arriving = [ours for ours, theirs in enumerate(bits) if theirs >= WORD_BITS]
    vacated = [theirs for theirs in range(WORD_BITS) if theirs not in bits]
    piece_mask = FULL_WORD
    for theirs in vacated:
        piece_mask &= ~WITH_BIT[theirs]

    # Which of our bits stands at each bit of the word, once the pieces lie side by side.
    standing = [
        bits.index(theirs) if theirs in bits else arriving[vacated.index(theirs)]
        for theirs in range(WORD_BITS)
    ]
    masks, shifts = [], []
    for low in range(WORD_BITS):
        if (high := standing.index(low)) != low:
            standing[low], standing[high] = low, standing[low]
            masks.append(WITH_BIT[low] & ~WITH_BIT[high])
            shifts.append((1 << high) - (1 << low))
    return (
        len(arriving),
        _padded([1 << bits[ours] - WORD_BITS for ours in arriving], WORD_BITS),
        _padded([1 << theirs for theirs in vacated], WORD_BITS),
        piece_mask,
        len(masks),
        _padded(masks, WORD_BITS),
        _padded(shifts, WORD_BITS),
    )


def _padded(numbers: list[int], length: int) -> list[int]:
    return numbers + [0] * (length - len(numbers))
