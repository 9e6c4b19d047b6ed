import pytest

from engine import GOAT, TIGER, Game, parse_position
from engine.analysis import analyse
from engine.solution import Solutions
from tests.support.positions import random_game
from tests.support.small_board import SMALL, solved_folder


@pytest.fixture(scope="module")
def solution():
    return Solutions(solved_folder()).find(SMALL)


def small_games(wanted):
    played = (Game(random_game(SMALL, seed, seed % 20).position) for seed in range(wanted))
    return [game for game in played if game.result is None]


def test_a_solution_makes_it_exact_and_puts_the_best_move_first(solution):
    for game in small_games(80):
        value, analysis = solution.value(game.position), analyse(game, solution=solution)

        assert analysis.exact
        assert analysis.outcome == (value.winner or "draw")
        assert value.plies in (None, analysis.moves[0].plies)
        order = [game.position.turn, "draw", game.position.turn.opponent]
        ranks = [order.index(analysed.outcome) for analysed in analysis.moves]
        assert ranks == sorted(ranks)
        assert len(ranks) == len(game.legal_moves())


def test_a_search_names_only_outcomes_that_the_solution_confirms(solution):
    named = set()
    for game in small_games(60):
        analysis, values = analyse(game, time_ms=5), solution.move_values(game.position)

        assert not analysis.exact
        for analysed in analysis.moves:
            assert analysed.outcome in (None, values[analysed.move].winner)
            assert (analysed.outcome is None) == (analysed.plies is None)
            named.add(analysed.outcome)
    assert named == {GOAT, TIGER, None}


def test_a_finished_game_has_an_outcome_and_no_moves():
    analysis = analyse(Game(parse_position("T3T/5/5/5/T3T g 15 5")))

    assert analysis.to_data() == {
        "exact": True,
        "outcome": "tiger",
        "drawn_by_no_progress": False,
        "best_move": None,
        "moves": [],
    }
