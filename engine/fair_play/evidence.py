"""Weighs a player's decisions against what honest play at their rating would give."""

import math
from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from engine.fair_play.honest_play import HONEST, Habits
from engine.search.strengths import RATINGS

# A decision's hardness is how many of these levels lose value in it.
LADDER = (2, 3, 4, 5, 6)
# A player is given the benefit of being this much stronger than their rating.
BENEFIT_OF_DOUBT = 100
# From these odds on, as a power of ten, a record is flagged.
FLAG_AT = 3


class Decision(NamedTuple):
    """Of the moves that keep the outcome, the sharpest are those that level 8 chooses among: they
    win soonest, or leave the opponent the most ways to go wrong. By search, all count as such."""

    ply: int
    side: str
    position: str
    move: str
    kept: bool
    keeping_moves: int
    legal_moves: int
    hardness: int
    exact: bool
    sharpest: bool
    sharpest_moves: int


class Played(NamedTuple):
    """One player's decisions in one game, and the rating to hold them against."""

    ruleset_id: str
    rating: float
    decisions: Sequence[Decision]


class Evidence(NamedTuple):
    decisions: int
    errors: int
    expected_errors: float
    sharpest: int
    expected_sharpest: float
    # How much likelier the record is from a cheat than from an honest player, as a power of ten.
    odds: float

    @property
    def is_flagged(self) -> bool:
        return self.odds >= FLAG_AT


class _Cheat(NamedTuple):
    """The chance that they consult on an easy and on a hard move, and whether it is level 8."""

    when_easy: float
    when_hard: float
    plays_sharpest: bool


_CHEATS = (_Cheat(0.95, 0.95, True), _Cheat(0.95, 0.95, False), _Cheat(0, 0.5, True))


class _Chances(NamedTuple):
    """That an honest player keeps the outcome, and that they do it with a sharpest move."""

    kept: float
    sharpest: float


def weigh(games: Iterable[Played], honest: Mapping[int, Habits] = HONEST) -> Evidence:
    """It takes decisions as independent, which they are not: so the odds rank, but don't prove."""
    judged = [(each, _chances(each, game, honest)) for game in games for each in game.decisions]
    return Evidence(
        decisions=len(judged),
        errors=sum(not each.kept for each, _ in judged),
        expected_errors=sum(1 - chances.kept for _, chances in judged),
        sharpest=sum(each.sharpest for each, _ in judged),
        expected_sharpest=sum(chances.sharpest for _, chances in judged),
        odds=max(sum(_odds(*pair, cheat) for pair in judged) for cheat in _CHEATS),
    )


def _odds(decision: Decision, honest: _Chances, cheat: _Cheat) -> float:
    consults = cheat.when_hard if decision.hardness else cheat.when_easy
    if cheat.plays_sharpest:
        fits, chance = decision.sharpest, honest.sharpest
    else:
        fits, chance = decision.kept, honest.kept
    return math.log10(1 - consults + consults * fits / chance)


def _chances(decision: Decision, game: Played, honest: Mapping[int, Habits]) -> _Chances:
    """Between those of the two levels whose ratings are nearest."""
    levels = sorted(honest)
    ratings = [RATINGS[game.ruleset_id][level] for level in levels]
    rating = min(max(game.rating + BENEFIT_OF_DOUBT, ratings[0]), ratings[-1])
    above = min(bisect(ratings, rating), len(levels) - 1)
    share = (rating - ratings[above - 1]) / (ratings[above] - ratings[above - 1])
    lower, higher = (_chances_of(honest[levels[at]], decision) for at in (above - 1, above))
    return _Chances(*(low + share * (high - low) for low, high in zip(lower, higher, strict=True)))


def _chances_of(habits: Habits, decision: Decision) -> _Chances:
    kept = (habits.kept_by_solution if decision.exact else habits.kept_by_search)[decision.hardness]
    by_luck = decision.sharpest_moves / decision.keeping_moves
    return _Chances(kept, kept * (by_luck + (1 - by_luck) * habits.sharpness))
