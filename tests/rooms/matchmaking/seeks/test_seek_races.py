from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from django.utils import timezone

from rooms.matchmaking.seeks.matching import match_waiting
from rooms.matchmaking.seeks.models import Seek
from rooms.play.games.models import Game
from tests.support.racing import race
from tests.support.ranked import BLITZ, DAILY, give_rating, seek
from tests.support.sockets import socket


def seeking(player, **terms):
    return lambda: player.request("POST", "/seeks", {"clock": BLITZ, **terms}).status_code


def games_by_user():
    return Counter(
        user for pair in Game.objects.values_list("goat_user", "tiger_user") for user in pair
    )


def test_a_crowd_that_arrives_at_once_is_paired_off_without_a_sweep(postgres_api):
    players = [postgres_api.guest() for _ in range(12)]

    assert race(*map(seeking, players)) == [201] * 12

    assert games_by_user() == {player.id: 1 for player in players}
    assert set(Seek.objects.values_list("status", flat=True)) == {"matched"}


def test_someone_with_several_live_seeks_gets_one_game(postgres_api):
    eager, *others = [postgres_api.guest() for _ in range(7)]
    clocks = [{"initial_seconds": 60 + n} for n in range(6)]
    for clock in clocks:
        seek(eager, clock=clock, ruleset="bagh-bakri")

    answers = race(*(seeking(other, clock=c) for other, c in zip(others, clocks, strict=True)))

    assert answers == [201] * 6
    assert games_by_user()[eager.id] == 1
    assert Seek.objects.filter(status="waiting").count() == 5


def test_someone_who_seeks_many_times_at_once_never_meets_themselves(postgres_api):
    eager = postgres_api.guest()

    answers = race(*(seeking(eager, side=side) for side in ["goat", "tiger", "random"] * 2))

    assert answers == [201] * 6
    assert Seek.objects.filter(status="waiting").count() == 1
    assert not Game.objects.exists()


def test_a_seek_is_either_cancelled_or_matched(postgres_api):
    alice, bob = postgres_api.guest(), postgres_api.guest()
    for days in range(1, 9):
        clock = {"days_per_move": days}
        path = f"/seeks/{seek(alice, clock=clock)['id']}"

        def cancel(path=path, polls=days // 2):
            # The polls shift the cancellation across the moment of pairing.
            for _ in range(polls):
                alice.get(path)
            return alice.request("DELETE", path)

        answer, other = race(cancel, partial(seek, bob, clock=clock))

        assert answer.status_code == (409 if other["game_id"] else 200)
        assert answer.json()["game_id"] == other["game_id"] == alice.get(path)["game_id"]


def test_sweepers_that_run_together_pair_nobody_twice(postgres_api, time):
    players = [give_rating(postgres_api.register(), 1000 + 300 * n) for n in range(6)]
    for player in players:
        seek(player, clock=DAILY, rated=True)
    time.advance(hours=5)

    race(*[partial(match_waiting, timezone.now())] * 4)

    assert games_by_user() == {player.id: 1 for player in players}


def test_a_waiting_poll_and_a_socket_hear_of_the_match_at_once(sites):
    alice, bob = sites[0].guest(), sites[1].guest()
    clock = {"initial_seconds": 4321}
    path = f"/seeks/{seek(alice, clock=clock)['id']}"

    with ThreadPoolExecutor() as threads, socket(alice, "/me?after=0") as inbox:
        poll = threads.submit(alice.get, path, wait_seconds=60)
        assert alice.get(path, wait_seconds=0.3)["status"] == "waiting"
        game_id = seek(bob, clock=clock)["game_id"]

        assert poll.result(timeout=20)["game_id"] == game_id
        assert inbox.next("game_started")["game_id"] == game_id
