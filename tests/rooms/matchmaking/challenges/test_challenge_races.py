from concurrent.futures import ThreadPoolExecutor
from functools import partial

from rooms.matchmaking.challenges.models import Challenge
from rooms.play.games.models import Game
from tests.support.racing import race
from tests.support.ranked import BLITZ, block, challenge, seek


def sending(player, method, path, body=None):
    return lambda: player.request(method, path, body).status_code


def test_a_challenge_that_is_answered_in_every_way_at_once_has_one_outcome(postgres_api):
    alice, bob = postgres_api.guest(), postgres_api.guest()
    for _ in range(5):
        path, games_before = challenge(alice, bob), Game.objects.count()
        accept = sending(bob, "POST", f"{path}/accept")

        answers = race(
            accept, accept, sending(bob, "POST", f"{path}/decline"), sending(alice, "DELETE", path)
        )

        assert (answers, Game.objects.count() - games_before) == {
            "accepted": ([200, 200, 409, 409], 1),
            "declined": ([409, 409, 200, 409], 0),
            "cancelled": ([409, 409, 409, 200], 0),
        }[alice.get(path)["status"]]


def test_of_several_live_challenges_accepted_at_once_one_starts(postgres_api):
    alice, *others = [postgres_api.guest() for _ in range(6)]
    paths = [(other, challenge(alice, other, clock=BLITZ)) for other in others]

    answers = race(*(sending(other, "POST", f"{path}/accept") for other, path in paths))

    assert sorted(answers) == [200, 409, 409, 409, 409]
    assert Game.objects.count() == 1


def test_a_seek_and_a_challenge_that_succeed_together_give_one_live_game(postgres_api):
    for round_ in range(3):
        alice, bob, carol = (postgres_api.guest() for _ in range(3))
        clock = {"initial_seconds": 60 + round_}
        seek(alice, clock=clock)
        path = challenge(alice, bob, clock=clock)

        race(sending(bob, "POST", f"{path}/accept"), partial(seek, carol, clock=clock))

        assert len(alice.get("/me/games")["results"]) == 1


def test_two_who_challenge_each_other_at_once_make_one_challenge(postgres_api):
    alice, bob = postgres_api.guest(), postgres_api.guest()
    ways = [(alice, bob), (bob, alice)] * 2

    answers = race(*(sending(a, "POST", "/challenges", {"username": b.username}) for a, b in ways))

    assert sorted(answers) == [201, 409, 409, 409]


def test_no_challenge_outlives_a_block_that_races_with_it(postgres_api):
    alice, *others = [postgres_api.guest() for _ in range(6)]
    for other in others:
        ask = sending(other, "POST", "/challenges", {"username": alice.username})

        answer, _ = race(ask, partial(block, alice, other))

        assert answer in (201, 403)
    assert not Challenge.objects.filter(status="pending").exists()


def test_a_waiting_challenger_hears_the_answer(site):
    alice, bob = site.guest(), site.guest()
    path = challenge(alice, bob)

    with ThreadPoolExecutor() as threads:
        poll = threads.submit(alice.get, path, wait_seconds=60)
        assert bob.get(path, wait_seconds=0.3)["status"] == "pending"
        game_id = bob.post(f"{path}/accept")["game_id"]

        assert poll.result(timeout=20)["game_id"] == game_id
