import json
import random
import re
from dataclasses import replace
from pathlib import Path

from hypothesis import strategies as st

from engine import (
    AADU_PULI,
    BAGH_BONDI,
    BAGH_CHAL,
    GOAT,
    HULI_MANE,
    RULESETS,
    SHER_BAKAR,
    Game,
    parse_position,
)

VECTORS = Path(__file__).parents[1] / "vectors"


def vectors(name):
    return [json.loads(line) for line in (VECTORS / f"{name}.jsonl").read_text().splitlines()]


def diagram(text, *, turn=GOAT, killed=0, ruleset=BAGH_CHAL):
    """The position drawn, a stack as its size. Goats neither drawn nor killed are in the shed."""
    rows = "/".join(re.sub(r"\d+", r"(\g<0>)", row) for row in text.strip().splitlines())
    on_board = rows.count("G") + sum(map(int, re.findall(r"\d+", rows)))
    rows, shed = rows.replace(" ", "").replace(".", "1"), ruleset.goats - killed - on_board
    return parse_position(f"{rows} {turn[0]} {shed} {killed}", ruleset)


def random_game(ruleset, seed, plies=1000):
    chance = random.Random(seed)
    game = Game.start(ruleset)
    while game.result is None and len(game.moves) < plies:
        game = game.play(chance.choice(game.legal_moves()))
    return game


@st.composite
def stacking_rulesets(draw):
    """Unpublished rules that mix a shed, goats on the board, stacks and chains at will."""
    base = draw(st.sampled_from([BAGH_CHAL, AADU_PULI, HULI_MANE, SHER_BAKAR, BAGH_BONDI]))
    free = [point for point in base.board.names if point not in base.tigers]
    stacks = st.sampled_from(draw(st.permutations(free))[:8])
    start_goats = draw(st.dictionaries(stacks, st.integers(1, 11), min_size=1, max_size=6))
    shed = draw(st.integers(0, 3))
    goats = shed + sum(start_goats.values())
    return replace(
        base,
        id="stacking",
        goats=goats,
        opening_goats=draw(st.integers(1, max(1, shed))),
        kills_to_win=goats - draw(st.integers(0, goats - 1)),
        start_goats=start_goats,
        restack_points=draw(st.frozensets(stacks)),
        chains=not draw(st.booleans()),
    )


@st.composite
def rulesets(draw):
    ruleset = draw(st.sampled_from(list(RULESETS.values())) | stacking_rulesets())
    purple = draw(st.lists(st.sampled_from(ruleset.board.lines), max_size=4))
    return ruleset.with_purple(*map(" ".join, purple)) if purple else ruleset


def games(rulesets=rulesets):
    return st.builds(random_game, rulesets(), st.integers(0, 2**32), st.integers(0, 90))
