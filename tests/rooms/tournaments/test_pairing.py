"""Every pairing rule, for every size of field from 2 to 60, over seeded random results."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from rooms.tournaments.pairing.arena import pair_arena
from rooms.tournaments.pairing.contenders import NOBODY, Contender
from rooms.tournaments.pairing.round_robin import pair_round_robin, rounds_for
from rooms.tournaments.pairing.swiss import pair_swiss
from tests.support.tournament_audit import check_sides_are_balanced

SIZES = range(2, 61)


class Field:
    def __init__(self, size):
        self.chance = random.Random(size)
        self.players, self.sides = {}, {}
        for _ in range(size):
            self.enter()

    def enter(self):
        id = len(self.players) + 1
        self.players[id] = Contender(id, rating=self.chance.randrange(1000, 2000))
        self.sides[id] = ""

    def present(self):
        """Some have withdrawn or paused, and may be back for the next round."""
        return [each for each in self.players.values() if self.chance.random() > 0.1]

    def play(self, goat, tiger):
        if tiger == NOBODY:
            return self._count(goat, NOBODY, 1, "")
        score, played = self.chance.choice([0, 0.5, 1]), self.chance.random() > 0.1
        self._count(goat, tiger, score, "g" * played)
        self._count(tiger, goat, (1 - score) * played, "t" * played)

    def _count(self, id, opponent, score, side):
        self.sides[id] += side
        player, sides = self.players[id], self.sides[id]
        self.players[id] = replace(
            player,
            points=player.points + score,
            met=player.met | {opponent},
            side_balance=sides.count("g") - sides.count("t"),
            last_sides=sides[-2:],
        )


def has_legal_round(ids, field, balance_sides):
    """By trying every way."""

    def may_take(id, side):
        sides = field.sides[id] + side
        return side * 3 not in sides and abs(sides.count("g") - sides.count("t")) <= 2

    def may_meet(one, other):
        seatings = (may_take(one, a) and may_take(other, b) for a, b in ("gt", "tg"))
        free = other == NOBODY or not balance_sides
        return other not in field.players[one].met and (free or any(seatings))

    first, *rest = ids + [NOBODY] * (len(ids) % 2)
    return any(
        may_meet(first, other)
        and (
            len(rest) == 1 or has_legal_round([e for e in rest if e != other], field, balance_sides)
        )
        for other in rest
    )


@pytest.mark.parametrize("balance_sides", [True, False])
def test_a_swiss_keeps_its_rules_and_ends_only_when_it_must(balance_sides):
    dead_ends = 0
    for size in SIZES:
        field = Field(size)
        for _ in range(9):
            if field.chance.random() < 0.2:
                field.enter()
            if len(ids := [each.id for each in field.present()]) < 2:
                continue
            pairs = pair_swiss([field.players[id] for id in ids], balance_sides=balance_sides)
            if pairs is None:
                assert not has_legal_round(ids, field, balance_sides)
                dead_ends += 1
                continue
            assert sorted(sum(pairs, ())) == [NOBODY] * (len(ids) % 2) + ids
            for goat, tiger in pairs:
                assert tiger not in field.players[goat].met
                if tiger == NOBODY and size > 20:
                    unrested = [
                        field.players[id] for id in ids if NOBODY not in field.players[id].met
                    ]
                    assert field.players[goat].points == min(each.points for each in unrested)
            for pair in pairs:
                field.play(*pair)
        for sides in field.sides.values() if balance_sides else ():
            check_sides_are_balanced(sides)
    assert dead_ends > 5


def test_among_equals_the_upper_half_meets_the_lower():
    field = [Contender(id, points=id <= 4, rating=2000 - id) for id in range(1, 12)]

    pairs = pair_swiss(field, balance_sides=True)

    assert pairs[:2] == [(1, 3), (4, 2)]
    assert [sorted(pair) for pair in pairs[2:]] == [[5, 8], [6, 9], [7, 10], [NOBODY, 11]]


@pytest.mark.parametrize("kept_from", ["met", "blocks"])
def test_a_large_swiss_looks_further_when_nobody_near_will_do(kept_from):
    field = [Contender(id, points=-id / 2) for id in range(1, 151)]
    field[0] = replace(field[0], **{kept_from: frozenset(range(2, 60))})

    pairs = pair_swiss(field, balance_sides=False)

    assert (len(pairs), pairs[0]) == (75, (1, 60))


def test_in_a_round_robin_all_meet_once_on_balanced_sides():
    for size in SIZES:
        ids, met = list(range(1, size + 1)), Counter()
        sides = dict.fromkeys([NOBODY, *ids], "")
        for round in range(1, rounds_for(size) + 1):
            pairs = pair_round_robin(ids, round)
            assert sorted(sum(pairs, ())) == [NOBODY] * (size % 2) + ids
            for goat, tiger in pairs:
                met[frozenset([goat, tiger])] += 1
                sides[goat] += "g" * (tiger != NOBODY)
                sides[tiger] += "t"
        assert met == Counter(map(frozenset, combinations([NOBODY] * (size % 2) + ids, 2)))
        for id in ids:
            check_sides_are_balanced(sides[id])
            assert abs(sides[id].count("g") - sides[id].count("t")) <= 1


def test_an_arena_pairs_all_it_can_but_no_last_opponents_and_balances_sides():
    imbalances = []
    for size in SIZES:
        field, last = Field(size), {}
        for _ in range(12):
            waiting = [replace(p, met=frozenset([last.get(p.id)])) for p in field.present()]
            pairs = pair_arena(waiting)
            seated = sum(pairs, ())
            assert len(set(seated) & {each.id for each in waiting}) == len(seated)
            assert len(pairs) == len(waiting) // 2 or len(waiting) < 5
            for goat, tiger in pairs:
                assert last.get(goat) != tiger
                assert last.get(tiger) != goat
                last |= {goat: tiger, tiger: goat}
                field.play(goat, tiger)
        imbalances += [abs(each.side_balance) for each in field.players.values()]
    # Sides drawn by lot would give a mean of about 2.4, and extremes near 10.
    assert (sum(imbalances) / len(imbalances) < 1, max(imbalances) <= 3) == (True, True)


def test_an_arena_pairs_by_score_and_leaves_out_one_who_has_not_waited():
    field = [Contender(id, points) for id, points in enumerate([0, 20, 2, 18, 40], start=1)]
    assert [sorted(pair) for pair in pair_arena(field)] == [[2, 4], [1, 3]]

    field[-1] = replace(field[-1], waited_seconds=60)

    assert sorted(pair_arena(field)[0]) == [2, 5]
