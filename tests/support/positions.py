import json
import random
from pathlib import Path

from hypothesis import strategies as st

from engine import BAGH_CHAL, GOAT, RULESETS, Game, parse_position

VECTORS = Path(__file__).parents[1] / "vectors"


def vectors(name):
    return [json.loads(line) for line in (VECTORS / f"{name}.jsonl").read_text().splitlines()]


def diagram(text, *, turn=GOAT, killed=0, ruleset=BAGH_CHAL):
    """The position drawn. Goats that are neither drawn nor killed are in the shed."""
    rows = "/".join(row.replace(" ", "").replace(".", "1") for row in text.strip().splitlines())
    shed = ruleset.goats - killed - rows.count("G")
    return parse_position(f"{rows} {turn[0]} {shed} {killed}", ruleset)


def random_game(ruleset, seed, plies=1000):
    chance = random.Random(seed)
    game = Game.start(ruleset)
    while game.result is None and len(game.moves) < plies:
        game = game.play(chance.choice(game.legal_moves()))
    return game


@st.composite
def rulesets(draw):
    ruleset = draw(st.sampled_from(list(RULESETS.values())))
    purple = draw(st.lists(st.sampled_from(ruleset.board.lines), max_size=4))
    return ruleset.with_purple(*map(" ".join, purple)) if purple else ruleset


def games():
    return st.builds(random_game, rulesets(), st.integers(0, 2**32), st.integers(0, 90))
