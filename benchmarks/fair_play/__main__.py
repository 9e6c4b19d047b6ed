"""Fits the honest honest on half of the honest games, and tries the flag on all other games."""

import argparse
from collections import defaultdict
from pathlib import Path
from pprint import pprint
from random import Random
from statistics import mean

from benchmarks.fair_play.playing import GAMES, records
from engine.fair_play.evidence import LADDER, Played, weigh
from engine.fair_play.honest_play import Habits
from engine.search.strengths import RATINGS

PLAYERS, GAMES_A_PLAYER = 300, 10
# How far a settled rating is off, as a standard deviation.
RATING_ERROR = 60
SOURCES = ("solution", "search")


def is_for_fitting(record):
    return record["kind"] == "honest" and record["number"] // 4 % 2 == 0


def fit(found):
    """A thin cell leans on the level below, and no level is taken to be worse than that one."""
    honest, below = {}, None
    for level in GAMES["honest"]:
        own = [r for r in found if is_for_fitting(r) and r["level"] == level]
        solved, searched = (
            [d for r in own if r["source"] == source for d in r["decisions"]] for source in SOURCES
        )
        below = honest[level] = Habits(
            kept_shares(solved, below and below.kept_by_solution),
            kept_shares(searched, below and below.kept_by_search),
            max(sharpness(solved), below.sharpness if below else 0),
        )
    return honest


def kept_shares(decisions, below):
    shares = []
    for hardness, floor in enumerate(below or [0.3] * (len(LADDER) + 1)):
        kept = [each.kept for each in decisions if each.hardness == hardness]
        shares.append(round(min(max((sum(kept) + 2 * floor) / (len(kept) + 2), floor), 0.999), 3))
    return tuple(shares)


def sharpness(decisions):
    kept = [each for each in decisions if each.kept]
    by_luck = sum(each.sharpest_moves / each.keeping_moves for each in kept)
    return round((sum(each.sharpest for each in kept) - by_luck) / (len(kept) - by_luck), 3)


def share_flagged(games, honest):
    """Of players made of games drawn from these, at any time within their ten games."""
    chance = Random(1)

    def is_flagged():
        error = chance.gauss(0, RATING_ERROR)
        played = [
            Played(
                each["ruleset"], RATINGS[each["ruleset"]][each["level"]] + error, each["decisions"]
            )
            for each in chance.choices(games, k=GAMES_A_PLAYER)
        ]
        return any(weigh(played[:count], honest).is_flagged for count in (3, 6, GAMES_A_PLAYER))

    return mean(is_flagged() for _ in range(PLAYERS))


def report(found):
    honest, tried = fit(found), defaultdict(list)
    pprint(honest, width=100)
    for record in found:
        if not is_for_fitting(record):
            tried[record["source"], record["kind"], record["level"]].append(record)
    for source in SOURCES:
        print(f"By {source}: the share flagged (and the records drawn from), by own level")
        for kind, levels in GAMES.items():
            cells = [(level, tried[source, kind, level]) for level in levels]
            shown = [
                f"{lv}: {share_flagged(games, honest):.1%} ({len(games)})"
                for lv, games in cells
                if games
            ]
            print(f"  {kind:<7}", *shown, sep="  ")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fair_play")
    parser.add_argument("file", type=Path, help="where the games are kept between runs")
    report(records(parser.parse_args().file))
