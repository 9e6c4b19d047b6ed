"""A Swiss round as a maximum weight matching, with the Dutch system's order of preferences."""

from collections import Counter
from collections.abc import Iterator

from rooms.tournaments.pairing.contenders import (
    NOBODY,
    Contender,
    Pair,
    blocked,
    have_met,
    ranked,
    seated,
    want_one_side,
)
from rooms.tournaments.pairing.matching import Places, cheapest_matching

# Each cost outweighs those below it.
_A_BLOCK = 10**22
_A_HALF_POINT_OF_THE_BYE = 10**18
_A_HALF_POINT_APART = 10**11
_A_SIDE_DENIED = 10**6
_A_PLACE_OF_THE_BYE = 10**2

# A large field is searched only so many places around each player, and around their ideal opponent.
_NEAR, _FAR = 24, 96


def pair_swiss(contenders: list[Contender], *, balance_sides: bool) -> list[Pair] | None:
    """The top board first, and a bye last. None if no round is legal."""
    field = ranked(contenders)
    size = len(field) + len(field) % 2
    for reach in (_NEAR, _FAR, size):
        costs = dict(_costs(field, reach, balance_sides))
        matching = cheapest_matching(size, costs)
        has_block = any(costs[places] >= _A_BLOCK for places in matching)
        if 2 * len(matching) == size and (reach != _NEAR or not has_block):
            games = [(field[i], field[j]) for i, j in matching if j < len(field)]
            byes = [(field[i].id, NOBODY) for i, j in matching if j == len(field)]
            return [seated(*players, board) for board, players in enumerate(games)] + byes
    return None


def _costs(field: list[Contender], reach: int, balance_sides: bool) -> Iterator[tuple[Places, int]]:
    size, group_sizes = len(field), Counter(each.points for each in field)
    for i, one in enumerate(field):
        # Among equals, the upper half meets the lower.
        ideal = i + group_sizes[one.points] // 2
        for j in {*range(i + 1, i + reach), *range(max(i + 1, ideal - reach), ideal + reach)}:
            if j >= size or have_met(one, other := field[j]):
                continue
            clash = balance_sides and want_one_side(one, other)
            if clash and one.must_change_side and other.must_change_side:
                continue
            apart = int(2 * (one.points - other.points))
            cost = _A_BLOCK * blocked(one, other) + _A_HALF_POINT_APART * apart**2
            yield (i, j), cost + _A_SIDE_DENIED * clash + abs(j - (i if apart else ideal))
        if size % 2 and NOBODY not in one.met:
            cost = _A_HALF_POINT_OF_THE_BYE * int(2 * one.points)
            yield (i, size), cost + _A_PLACE_OF_THE_BYE * (size - i)
