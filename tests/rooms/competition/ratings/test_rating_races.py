from functools import partial
from itertools import combinations, pairwise

from rooms.competition.ratings.models import RatingChange
from tests.support.api import Table
from tests.support.racing import race
from tests.support.ranked import (
    account,
    assert_tallies_match_ratings,
    rated_game,
    rating,
    update_account,
)


def resigning(player, table):
    return lambda: player.request("POST", f"{table.path}/resign").status_code


def test_games_that_end_together_each_count_once_and_build_on_each_other(postgres_api):
    players = [postgres_api.register() for _ in range(4)]
    pairs = [pair for a, b in combinations(players, 2) for pair in [(a, b), (b, a)]]
    tables = [Table(goat, tiger, rated=True) for goat, tiger in pairs]

    answers = race(*(resigning(side, t) for t in tables for side in (t.goat, t.tiger)))

    assert sorted(answers) == [200] * 12 + [409] * 12
    for player in players:
        history = player.get(f"/users/{player.username}/ratings/bagh-chal/history")["results"]
        assert len(history) == rating(player)["games"] == 6
        assert history[0]["rating"] == rating(player)["rating"]
        for later, earlier in pairwise([*history, {"rating": 1500}]):
            assert later["rating"] == earlier["rating"] + later["change"]
    assert_tallies_match_ratings()


def test_quick_games_that_end_together_cannot_slip_past_the_limit(postgres_api):
    alice, bob = postgres_api.register(), postgres_api.register()
    tables = [Table(alice, bob, rated=True) for _ in range(6)]

    assert race(*(resigning(bob, table) for table in tables)) == [200] * 6

    assert RatingChange.objects.filter(user=alice.id).count() == 3


def test_ranks_stay_right_when_games_end_as_accounts_are_suspended_and_deleted(postgres_api):
    alice, *others = [postgres_api.register() for _ in range(7)]
    for other in others:
        rated_game(alice, other, loser=other)
    suspended, deleted = others[:3], others[3:]
    tables = [Table(alice, other, rated=True) for other in suspended]

    race(
        *(resigning(alice, table) for table in tables),
        *(partial(update_account, other, is_active=False) for other in suspended),
        *(account(other).delete for other in deleted),
    )

    assert (rating(alice)["rank"], rating(alice)["games"]) == (1, 9)
    assert len(alice.get("/leaderboards/bagh-chal")["results"]) == 1
    assert_tallies_match_ratings()
