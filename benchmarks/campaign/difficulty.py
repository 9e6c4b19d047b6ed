"""How often the AI's own levels, standing in for players, win each level of the campaign."""

import argparse
from collections.abc import Callable
from functools import partial
from itertools import combinations, pairwise

from benchmarks.ai.games import level as player_at
from benchmarks.ai.games import points
from engine import Game, Side
from rooms.competition.campaign.levels import LEVELS, CampaignLevel

CHALLENGERS = range(1, 7)
# Games between weak levels are quick, and their results scatter most.
GAMES = {1: 60, 2: 60, 3: 60, 4: 40, 5: 20, 6: 10, 7: 10}


def wins(level: CampaignLevel, challenger: int, attempt: int) -> bool:
    player, opponent = player_at(challenger, attempt), player_at(level.ai_level, level.seed)
    return points(Game.start(level.ruleset), level.side, player, opponent) == 1


def win_rate(level: CampaignLevel, challenger: int, times: int = 1) -> float:
    games = GAMES[max(challenger, level.ai_level)] * times
    return sum(wins(level, challenger, attempt) for attempt in range(games)) / games


def win_rates(ai_level: int, rate_of: Callable[[int], float]) -> dict[int, float]:
    """Outward from the opponent's equal, until one wins every game and another wins none."""
    rates = {}
    for challenger in range(ai_level, CHALLENGERS.stop):
        rates[challenger] = rate_of(challenger)
        if rates[challenger] == 1:
            break
    for challenger in reversed(range(CHALLENGERS.start, ai_level)):
        rates[challenger] = rate_of(challenger)
        if rates[challenger] == 0:
            break
    return rates


def mean_rate(rates: dict[int, float]) -> float:
    """Challengers above those that played count as always winning, and those below as never."""
    return sum(rates.get(each, each > max(rates)) for each in CHALLENGERS) / len(CHALLENGERS)


def report(side: Side, times: int = 1) -> None:
    means = []
    for level in LEVELS[side]:
        rates = win_rates(level.ai_level, partial(win_rate, level, times=times))
        means.append(mean_rate(rates))
        cells = [f"{rates[each]:.0%}" if each in rates else "" for each in CHALLENGERS]
        terms = [level.campaign_level, level.name, f"`{level.ruleset.id}`", level.ai_level]
        row = [*terms, *cells, f"{means[-1]:.1%}"]
        print("|", " | ".join(map(str, row)), "|", flush=True)
    for name, pairs in (("steps", pairwise(means)), ("pairs", combinations(means, 2))):
        harder = [later < earlier for earlier, later in pairs]
        print(f"{side}: the later level is harder in {sum(harder)} of {len(harder)} {name}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--side", type=Side, choices=list(Side), help="default: both")
    parser.add_argument("--times", type=int, default=1, help="play this many times the games")
    arguments = parser.parse_args()
    for side in [arguments.side] if arguments.side else LEVELS:
        report(side, max(1, arguments.times))


if __name__ == "__main__":
    main()
