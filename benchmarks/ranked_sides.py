"""Simulates whether always taking the easier side earns rating, with the site's own formulas.

python -m benchmarks.ranked_sides

Of every ten players, one always takes the goats, one always the tigers, and the rest are given
sides in balance. A first season is rated without a side term. The term is then fitted from those
games, and new players go through a season that is rated with it.
"""

from dataclasses import dataclass
from datetime import timedelta
from random import Random
from statistics import mean, stdev

from engine import GOAT, TIGER, Side
from rooms.competition.ratings.glicko import Skill
from rooms.competition.ratings.sides import fit_goat_advantage
from rooms.competition.ratings.system import NEWCOMER, after_game, after_idling

BETWEEN_GAMES = timedelta(hours=12)
DRAW_RATE_OF_EQUALS = 0.3


@dataclass
class Player:
    name: str
    strength: float
    wish: Side | None
    skill: Skill = NEWCOMER
    goat_surplus: int = 0

    @property
    def claim_to_goats(self):
        return {GOAT: 1, None: 0, TIGER: -1}[self.wish], -self.goat_surplus


def pairings(players, chance):
    """Neighbours in rating, give or take a hundred points, unless they want the same side."""
    queue = sorted(players, key=lambda player: player.skill.rating + chance.gauss(0, 100))
    for first, second in zip(queue[::2], queue[1::2], strict=True):
        if first.wish is None or first.wish is not second.wish:
            pair = chance.sample([first, second], 2)
            yield sorted(pair, key=lambda player: player.claim_to_goats, reverse=True)


def play(goat, tiger, true_advantage, chance):
    """The goats' score."""
    expected = 1 / (1 + 10 ** ((tiger.strength - goat.strength - true_advantage) / 400))
    draw_rate, luck = 2 * DRAW_RATE_OF_EQUALS * min(expected, 1 - expected), chance.random()
    return 0.5 if luck < draw_rate else float(luck < expected + draw_rate / 2)


def season(players, *, rounds, true_advantage, term, chance):
    results = []
    for _ in range(rounds):
        for goat, tiger in pairings(players, chance):
            score = play(goat, tiger, true_advantage, chance)
            skills = after_game(
                {
                    GOAT: after_idling(goat.skill, BETWEEN_GAMES),
                    TIGER: after_idling(tiger.skill, BETWEEN_GAMES),
                },
                winner={1: GOAT, 0.5: None, 0: TIGER}[score],
                goat_advantage=term,
            )
            goat.skill, tiger.skill = skills[GOAT], skills[TIGER]
            goat.goat_surplus += 1
            tiger.goat_surplus -= 1
            results.append((goat.name, tiger.name, score))
    return results


def gain(players, side):
    """How far those who always take this side are rated above equals who take either."""
    pickers, others = (
        mean(player.skill.rating - player.strength for player in players if player.wish is wish)
        for wish in (side, None)
    )
    return pickers - others


def newcomers(people, chance):
    """Each group gets the same strengths, so that the groups differ in nothing but their sides."""
    strengths = [chance.gauss(1500, 250) for _ in range(people // 10)]
    wishes = [GOAT, TIGER, *[None] * 8]
    return [Player(str(n), strengths[n // 10], wishes[n % 10]) for n in range(people)]


def simulate(*, true_advantage, seed, people=400, rounds=100):
    """The gain without a term, the fitted term, and the gain with it."""
    chance = Random(seed)
    easier = GOAT if true_advantage >= 0 else TIGER
    terms = {"rounds": rounds, "true_advantage": true_advantage, "chance": chance}
    before, after = newcomers(people, chance), newcomers(people, chance)

    fitted = fit_goat_advantage(season(before, term=0, **terms))
    season(after, term=fitted, **terms)
    return gain(before, easier), fitted, gain(after, easier)


def main():
    seeds = range(8)
    print("Rating points: the mean of 8 seeds, and its standard error.")
    print(f"{'goats truly worth':>18}{'gain, no term':>18}{'fitted term':>18}{'gain, with it':>18}")
    for true_advantage in (100, -200, 0):
        runs = [simulate(true_advantage=true_advantage, seed=seed) for seed in seeds]
        cells = [
            f"{mean(column):+.1f} ± {stdev(column) / len(seeds) ** 0.5:.1f}"
            for column in zip(*runs, strict=True)
        ]
        print(f"{true_advantage:+18}" + "".join(f"{cell:>18}" for cell in cells), flush=True)


if __name__ == "__main__":
    main()
