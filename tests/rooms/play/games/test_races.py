"""On real PostgreSQL, where transactions truly overlap."""

from functools import partial

import pytest

from rooms.play.games.models import Game
from rooms.play.games.sweeps import enforce_deadlines
from tests.support.api import Table
from tests.support.racing import race


def post(player, path, **body):
    return partial(player.request, "POST", path, body)


def statuses(responses):
    return sorted(response.status_code for response in responses)


@pytest.fixture
def pair(postgres_api):
    return postgres_api.guest(), postgres_api.guest()


def test_racing_moves_have_one_winner(pair):
    table = Table(*pair)

    answers = race(*(post(table.goat, f"{table.path}/moves", move=f"c{row}") for row in "12345"))

    assert statuses(answers) == [201, 409, 409, 409, 409]
    assert (table.game["ply"], table.game["last_event_id"]) == (1, 2)


def test_racing_retries_play_the_move_once(pair):
    table = Table(*pair, ruleset="bagh-bakri")

    answers = race(*[post(table.goat, f"{table.path}/moves", move="c3", revision=0)] * 4)

    assert statuses(answers) == [200, 200, 200, 201]


def test_racing_for_a_seat_has_one_winner(postgres_api):
    room = postgres_api.guest().post("/rooms", side="goat")
    rivals = [postgres_api.guest() for _ in range(6)]

    answers = race(*(post(rival, f"/rooms/{room['id']}/join") for rival in rivals))

    assert statuses(answers) == [200, 409, 409, 409, 409, 409]
    assert Game.objects.count() == 1


def test_a_move_that_races_the_flag_has_one_outcome(pair, time):
    for _ in range(8):
        table = Table(*pair, clock={"initial_seconds": 15})
        table.play("c3", "a1-a2")
        flag_at = Game.objects.get(pk=table.id).deadline
        time.advance(15.1)

        answer, _ = race(
            post(table.goat, f"{table.path}/moves", move="b1"), partial(enforce_deadlines, flag_at)
        )

        outcome = (answer.status_code, table.game["ply"], table.game["result"])
        assert outcome in [(201, 3, None), (409, 2, {"winner": "tiger", "reason": "timeout"})]
        table.goat.request("POST", f"{table.path}/resign")


def test_both_asking_for_a_rematch_at_once_starts_one_game(pair):
    table = Table(*pair)
    table.goat.post(f"{table.path}/resign")

    race(*(post(player, f"{table.path}/rematch") for player in pair * 2))

    assert Game.objects.exclude(pk=table.id).get().id == table.game["rematch_id"]


def test_a_users_events_have_no_gaps_when_their_games_end_together(pair):
    tables = [Table(*(pair if number % 2 else pair[::-1])) for number in range(8)]

    answers = race(*(post(table.goat, f"{table.path}/resign") for table in tables))

    assert statuses(answers) == [200] * 8
    for player in pair:
        assert [event["id"] for event in player.get("/me/events")["results"]] == list(range(1, 21))
