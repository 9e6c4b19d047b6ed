"""Glicko-2, step by step as in Mark Glickman's "Example of the Glicko-2 system"."""

import math
from collections.abc import Sequence
from typing import NamedTuple

# Rating points to one unit of the paper's inner scale.
SCALE = 400 / math.log(10)
_TOLERANCE = 1e-6


class Skill(NamedTuple):
    rating: float
    deviation: float
    volatility: float


class Encounter(NamedTuple):
    """An opponent, and the score against them: 1, 0.5 or 0."""

    rating: float
    deviation: float
    score: float


def updated(
    skill: Skill, encounters: Sequence[Encounter], *, tau: float, periods: float = 1
) -> Skill:
    """After a rating period's games. `periods` is how much time to add to the deviation."""
    information = surprise = 0.0
    for rating, deviation, score in encounters:
        weight = 1 / math.sqrt(1 + 3 * (deviation / SCALE / math.pi) ** 2)
        expected = 1 / (1 + math.exp(-weight * (skill.rating - rating) / SCALE))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)

    phi_squared = (skill.deviation / SCALE) ** 2
    volatility = _new_volatility(
        skill.volatility, phi_squared + 1 / information, surprise / information, tau
    )
    phi_squared = 1 / (1 / (phi_squared + periods * volatility**2) + information)
    return Skill(
        skill.rating + SCALE * phi_squared * surprise, SCALE * math.sqrt(phi_squared), volatility
    )


def _new_volatility(volatility: float, variance: float, delta: float, tau: float) -> float:
    """The paper's step 5, which finds the root of `f` by the Illinois method."""
    start = math.log(volatility**2)

    def f(x: float) -> float:
        spread = variance + math.exp(x)
        return math.exp(x) * (delta**2 - spread) / (2 * spread**2) - (x - start) / tau**2

    a = start
    if delta**2 > variance:
        b = math.log(delta**2 - variance)
    else:
        b = start - tau
        while f(b) < 0:
            b -= tau
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        if f_c * f_b <= 0:
            a, f_a = b, f_b
        else:
            f_a /= 2
        b, f_b = c, f_c
    return math.exp(a / 2)
