"""Plays the games, and keeps each player's decisions in a file, since that takes minutes."""

import json
from functools import cache
from itertools import islice
from random import Random

from benchmarks.ai.games import level, play_out, square_solution
from engine import BAGH_BAKRI, BAGH_CHAL, GOAT, TIGER, Game
from engine.fair_play.decisions import PLIES, decide, find_decisions
from engine.fair_play.evidence import Decision

# Games by kind of player and by the level of their own play. An honest game gives two records.
GAMES = {
    "honest": {2: 32, 3: 32, 4: 32, 5: 24, 6: 24, 7: 16},
    "always": {2: 8, 3: 8, 4: 8, 5: 8, 6: 8, 7: 8},
    "half": {2: 8, 3: 8, 4: 8, 5: 8, 6: 8},
}


def cheat(kind, own_level, seed, solution):
    own, perfect, chance = level(own_level, seed), level(8, seed, solution=solution), Random(seed)

    def play(game):
        if kind == "always":
            return perfect(game)
        move = own(game)
        decision = decide(game.position, move, len(game.moves) + 1, solution)
        return perfect(game) if decision and decision.hardness and chance.random() < 0.5 else move

    return play


def records_of(kind, own_level, number, solution):
    """Against an honest opponent of the same level, judged with the solution and by search."""
    ruleset, side = (BAGH_BAKRI, BAGH_CHAL)[number // 2 % 2], (GOAT, TIGER)[number % 2]
    seed = Random(f"{kind} {own_level} {number}").getrandbits(30)
    players = {side: level(own_level, seed), side.opponent: level(own_level, seed + 1)}
    if kind != "honest":
        players[side] = cheat(kind, own_level, seed, solution)
    start = Game.start(ruleset)
    *_, game = islice(play_out(start, players), PLIES + 1)
    for source, used in (("solution", solution), ("search", None)):
        found = list(find_decisions(start.position, game.moves, used))
        for each in players if kind == "honest" else [side]:
            yield {
                "kind": kind,
                "level": own_level,
                "number": number,
                "ruleset": ruleset.id,
                "source": source,
                "decisions": [decision for decision in found if decision.side == each],
            }


def records(path):
    """Plays whatever the file lacks."""
    lines = path.read_text().splitlines() if path.exists() else []
    kept = [json.loads(line) for line in lines]
    played = {(each["kind"], each["level"], each["number"]) for each in kept}
    wanted = [(k, lv, n) for k in GAMES for lv in GAMES[k] for n in range(GAMES[k][lv])]
    for game in sorted(set(wanted) - played, key=lambda game: game[2] / GAMES[game[0]][game[1]]):
        new = list(records_of(*game, square_solution_once()))
        with path.open("a") as file:
            file.writelines(json.dumps(each) + "\n" for each in new)
        kept += new
    return [each | {"decisions": [Decision(*d) for d in each["decisions"]]} for each in kept]


square_solution_once = cache(square_solution)
