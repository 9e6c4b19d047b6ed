import pytest

from engine import BAGH_CHAL, Game, Position
from engine.fair_play.decisions import find_decisions
from engine.fair_play.evidence import Decision, Played, weigh
from engine.search.perfect import standing
from engine.solution import Solutions
from tests.support.positions import random_game
from tests.support.small_board import SMALL, solved_folder


@pytest.fixture(scope="module")
def solution():
    return Solutions(solved_folder()).find(SMALL)


def test_a_decision_is_kept_exactly_when_the_solution_says_so(solution):
    games = [random_game(SMALL, seed, 30) for seed in range(8)]
    found = [
        (game, decision)
        for game in games
        for decision in find_decisions(Position.start(SMALL), game.moves, solution)
    ]

    assert {decision.kept for _, decision in found} == {True, False}
    for game, decision in found:
        before = Game.start(SMALL).play(*game.moves[: decision.ply - 1]).position
        worths = (
            standing(solution.value(each), before.turn)
            for each in (before, before.play(decision.move))
        )
        assert decision.kept == (next(worths) == next(worths))
        assert decision.exact
        assert 0 < decision.sharpest_moves <= decision.keeping_moves < decision.legal_moves


def test_without_a_solution_it_searches_and_says_so():
    moves = random_game(BAGH_CHAL, 1, 20).moves

    found = list(find_decisions(Position.start(BAGH_CHAL), moves, None))

    assert {(each.kept, each.exact) for each in found} == {(True, False), (False, False)}


def record(rating, *, hardness=3, kept=True, sharpest=False, times=20):
    decision = Decision(1, "goat", "", "c3", kept, 4, 9, hardness, True, sharpest, 1)
    return Played("bagh-chal", rating, [decision] * times)


def test_the_same_hard_moves_are_likelier_from_a_stronger_player():
    beginner, master = weigh([record(1100)]), weigh([record(2800)])

    assert (beginner.is_flagged, master.is_flagged) == (True, False)
    assert beginner.errors == 0 < master.expected_errors < beginner.expected_errors


def test_level_eights_own_choices_stand_out_at_any_rating():
    assert weigh([record(2800, hardness=0, sharpest=True)]).is_flagged


def test_easy_moves_errors_and_no_games_at_all_are_no_evidence():
    for games in ([record(1500, hardness=0)], [record(1500), record(1500, kept=False)], []):
        assert not weigh(games).is_flagged
