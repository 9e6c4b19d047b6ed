"""Pairs those who are waiting in an arena."""

from rooms.tournaments.pairing.contenders import (
    Contender,
    Pair,
    blocked,
    have_met,
    ranked,
    seated,
    want_one_side,
)
from rooms.tournaments.pairing.matching import cheapest_matching

_A_SECOND_OF_WAITING = 1000
_A_POINT_APART = 100
_A_GAME_OF_IMBALANCE = 150
_REACH = 40


def pair_arena(waiting: list[Contender]) -> list[Pair]:
    """By score. If one must be left over, it is not one who has waited long."""
    field = ranked(waiting)
    costs = {
        (i, j): _cost(one, other) + j - i
        for i, one in enumerate(field)
        for j, other in enumerate(field[i + 1 : i + _REACH], start=i + 1)
        if not have_met(one, other) and not blocked(one, other)
    }
    matching = cheapest_matching(len(field), costs)
    return [seated(field[i], field[j], board) for board, (i, j) in enumerate(matching)]


def _cost(one: Contender, other: Contender) -> int:
    denied = want_one_side(one, other) * min(abs(one.side_balance), abs(other.side_balance))
    return (
        _A_POINT_APART * int(one.points - other.points) ** 2
        + _A_GAME_OF_IMBALANCE * denied**2
        - _A_SECOND_OF_WAITING * (one.waited_seconds + other.waited_seconds)
    )
