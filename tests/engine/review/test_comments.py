import re
from itertools import product
from pathlib import Path

import pytest

from engine import AADU_PULI, BAGH_BAKRI, SHER_BAKAR, Position
from engine.commentary import COMMENTS, recover_comment
from engine.review import review_game
from engine.solution import Solutions
from tests.support.positions import random_game
from tests.support.small_board import SMALL, solved_folder

# One of each kind of sentence that the first release wrote in 300 reviews.
RELEASED = Path(__file__).with_name("released_comments.txt").read_text().splitlines()
VALUES = {
    "move": "a1xc3",
    "best": "b2",
    "kill": "e1xc1",
    "point": "d1",
    "line": "a5-a4 c2 stop",
    "count": 6,
}


@pytest.mark.parametrize(
    ("ruleset", "is_solved", "games"),
    [
        (SMALL, True, 20),
        (SMALL, False, 20),
        (BAGH_BAKRI, False, 3),
        (AADU_PULI, False, 3),
        (SHER_BAKAR, False, 3),
    ],
)
def test_a_reviews_codes_can_be_recovered_from_its_english(ruleset, is_solved, games):
    solution = Solutions(solved_folder()).find(ruleset) if is_solved else None
    codes = set()
    for seed in range(games):
        moves = random_game(ruleset, seed, plies=60).moves
        review = review_game(Position.start(ruleset), moves, solution=solution, nodes=500)
        for move in review.to_data()["moves"]:
            codes.add(move["comment_code"])
            assert recover_comment(move["comment"]) == (
                move["comment_code"],
                move["comment_params"],
            )
    assert len(codes) > 8


def test_what_the_release_stored_is_still_said_word_for_word():
    for english in RELEASED:
        code, params = recover_comment(english)
        assert COMMENTS[code].say(params) == english
    assert len(RELEASED) > 50


def test_no_two_codes_share_a_sentence():
    for code, sentence in COMMENTS.items():
        params = {name: VALUES[name] for name in re.findall(r"%\((\w+)\)s", sentence.template)}
        assert recover_comment(sentence.say(params)) == (code, params)


def test_codes_and_parameters_are_as_documented():
    assert recover_comment(
        "b1 leaves the goat on b1 open to a1xc1, and loses 4 plies sooner; c1 was best."
    ) == (
        "fault.exposes_goat.loses_sooner",
        {"move": "b1", "point": "b1", "kill": "a1xc1", "count": 4, "best": "c1"},
    )
    assert recover_comment("b1 is a lovely move.") is None


def test_every_cause_has_a_sentence_with_every_cost():
    costs = [code.removeprefix("fault.") for code in COMMENTS if re.fullmatch(r"fault\.\w+", code)]
    causes = {code.split(".")[1] for code in COMMENTS if re.fullmatch(r"fault\.\w+\.\w+", code)}
    missing = [
        pair for pair in product(causes, costs) if "fault.{}.{}".format(*pair) not in COMMENTS
    ]

    # A cause belongs to one side, so it lacks just the two costs that only the other side can pay.
    assert len(missing) == 2 * len(causes)
    assert all(cost.startswith(("goats_", "tigers_")) for _, cost in missing)
