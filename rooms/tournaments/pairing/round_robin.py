"""Berger's tables, by which everyone's sides alternate as nearly as they can."""

from itertools import combinations

from rooms.tournaments.pairing.contenders import NOBODY, Pair


def rounds_for(players: int) -> int:
    return players - 1 + players % 2


def pair_round_robin(ids: list[int], round: int) -> list[Pair]:
    """Rounds count from 1. The same ids in the same order must come each time."""
    *circle, fixed = ids + [NOBODY] * (len(ids) % 2)
    size = len(circle)
    pairs = [
        (circle[i], circle[j]) if (i + j) % 2 else (circle[j], circle[i])
        for i, j in combinations(range(size), 2)
        if (i + j) % size == round - 1
    ]
    place = next(i for i in range(size) if 2 * i % size == round - 1)
    has_goats = fixed == NOBODY or place <= size // 2
    return [*pairs, (circle[place], fixed) if has_goats else (fixed, circle[place])]
