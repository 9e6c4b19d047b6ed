"""This site's use of Glicko-2: each game is rated by itself, and time alone adds deviation."""

import math
from collections.abc import Mapping
from datetime import timedelta

from engine import GOAT, TIGER, Side
from rooms.competition.ratings.glicko import SCALE, Encounter, Skill, updated

NEWCOMER = Skill(rating=1500, deviation=500, volatility=0.09)
TAU = 0.75
MIN_DEVIATION, MAX_DEVIATION = 45, 500
PROVISIONAL_DEVIATION = 110
MIN_RATING, MAX_RATING = 100, 4000
MIN_VOLATILITY, MAX_VOLATILITY = 0.01, 0.1
# With a newcomer's volatility, a settled rating turns provisional after some six idle months.
PERIOD = timedelta(days=4.5)


def after_idling(skill: Skill, idle: timedelta) -> Skill:
    growth = max(0, idle / PERIOD) * (SCALE * skill.volatility) ** 2
    return skill._replace(deviation=min(MAX_DEVIATION, math.sqrt(skill.deviation**2 + growth)))


def is_provisional(skill: Skill) -> bool:
    return skill.deviation >= PROVISIONAL_DEVIATION


def time_until_provisional(skill: Skill) -> timedelta:
    room = PROVISIONAL_DEVIATION**2 - skill.deviation**2
    return PERIOD * max(0, room / (SCALE * skill.volatility) ** 2)


def score_of(side: Side, winner: Side | None) -> float:
    return 0.5 if winner is None else float(winner is side)


def after_game(
    skills: Mapping[Side, Skill], *, winner: Side | None, goat_advantage: float
) -> dict[Side, Skill]:
    """Whoever has the goats is expected to play `goat_advantage` points above their rating."""
    edge = {GOAT: goat_advantage, TIGER: -goat_advantage}

    def after(side: Side) -> Skill:
        other = skills[side.opponent]
        encounter = Encounter(other.rating - edge[side], other.deviation, score_of(side, winner))
        return after_encounter(skills[side], encounter)

    return {side: after(side) for side in Side}


def after_encounter(before: Skill, encounter: Encounter) -> Skill:
    skill = updated(before, [encounter], tau=TAU, periods=0)
    return Skill(
        min(max(skill.rating, MIN_RATING), MAX_RATING),
        min(max(skill.deviation, MIN_DEVIATION), MAX_DEVIATION),
        min(max(skill.volatility, MIN_VOLATILITY), MAX_VOLATILITY),
    )
