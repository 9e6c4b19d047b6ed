import pytest

from benchmarks.ranked_sides import simulate
from gameserver.cli.commands.fit_sides import fit_sides
from rooms.competition.ratings.sides import fit_goat_advantage
from tests.support.ranked import rated_game, update_account


def stored_advantage(api):
    boards = api.get("/leaderboards")["results"]
    return next(each["goat_advantage"] for each in boards if each["ruleset"] == "bagh-chal")


def test_the_fitted_term_takes_away_the_gain_from_always_choosing_the_easier_side():
    without, fitted, with_it = simulate(true_advantage=-150, seed=1, people=300, rounds=60)

    assert without > 100
    assert fitted == pytest.approx(-150, abs=15)
    # One short season of 30 such players is noisy. The benchmark averages longer ones.
    assert abs(with_it) < without / 4


def test_a_score_of_three_in_four_for_the_goats_is_worth_191_points():
    games = [(goat, tiger, score) for goat, tiger in ("ab", "ba") for score in (1, 1, 0.5, 0.5)]

    assert fit_goat_advantage(games * 1000) == pytest.approx(191, abs=1)


def test_a_strong_players_liking_for_the_goats_is_not_taken_for_an_advantage():
    as_goat = [("strong", "weak", score) for score in (1, 1, 1, 0)] * 900
    as_tiger = [("weak", "strong", score) for score in (0, 0, 0, 1)] * 100

    assert fit_goat_advantage(as_goat + as_tiger) == pytest.approx(0, abs=3)


def test_few_games_claim_little():
    assert fit_goat_advantage([]) == 0
    assert 0 < fit_goat_advantage([("a", "b", 1), ("b", "a", 1)]) < 60


def test_the_command_fits_peoples_games_and_stores_the_result_unless_told_not_to(
    api, alice, bob, capsys
):
    rated_game(alice, bob, loser=bob)
    rated_game(bob, alice, loser=alice)
    rated_game(alice, update_account(api.register(), is_bot=True), loser=alice)

    fit_sides(store=False)
    assert stored_advantage(api) == 0
    fit_sides(store=True)

    assert stored_advantage(api) > 0
    line = (
        f"bagh-chal: the goats are worth +{stored_advantage(api)} rating points (was +0; games: 2)"
    )
    assert line in capsys.readouterr().out
