import json
from functools import partial
from pathlib import Path

import pytest
from django.contrib.auth import get_user_model
from django.utils import timezone

from engine import GOAT, TIGER
from rooms.competition.campaign.models import Progress
from rooms.play.games.models import Game
from rooms.play.games.moves import play_ai_move, play_move
from tests.support.racing import race
from tests.support.ranked import exported

WINS = json.loads(Path(__file__).with_name("wins.json").read_text())

# For the tiger's first level, against goats that the test moves.
OPENING = "b1 b5 c3 e3"
QUICK_WIN = f"{OPENING} a1xc1 b1 c1xa1 b1 a1xc1 b1 c1xa1 b1 a1xc1"
SLOW_WIN = f"{OPENING} a1xc1 b1 c1xa1 b1 a1xc1 b1 c1xa1 b1 a5-a4 d4 a1xc1"


def start(player, side=TIGER, campaign_level=1):
    return player.post("/games", opponent="ai", side=side, campaign_level=campaign_level)["id"]


def play(game_id, moves):
    """Both sides' moves, the AI's included."""
    for move in moves.split():
        game, now = Game.objects.get(pk=game_id), timezone.now()
        if game.position.split()[1] == "g":
            play_ai_move(game_id=game_id, move=move, revision=game.revision, now=now)
        else:
            play_move(game_id=game_id, user=game.tiger_user, move=move, now=now)
    return game_id


def levels(player, side=TIGER):
    return player.get("/campaign", side=side)["results"]


def unlocked(player, side=TIGER):
    return [level["campaign_level"] for level in levels(player, side) if level["unlocked"]]


@pytest.mark.parametrize("side", [GOAT, TIGER])
def test_a_guest_who_beats_the_real_opponent_unlocks_that_sides_next_level(api, ai, bob, side):
    guest, moves = api.guest(), WINS[side][0].split()
    path = f"/games/{start(guest, side)}"

    ai.work()
    while (game := guest.get(path))["status"] == "active":
        guest.play(game, moves[game["ply"]])
        ai.work()

    assert (game["moves"], game["result"]["winner"]) == (moves, side)
    assert (unlocked(guest, side), unlocked(guest, side.opponent)) == ([1, 2], [1])
    assert (levels(guest, side)[0]["won"], levels(guest, side)[1]["won"]) == (True, False)
    assert unlocked(bob, side) == [1]
    assert guest.get(f"/games/{start(guest, side, 2)}")["campaign_level"] == 2


def test_a_guest_who_registers_keeps_the_progress(api):
    guest = api.guest()
    play(start(guest), QUICK_WIN)

    assert unlocked(guest.register("carol")) == [1, 2]


def test_a_loss_and_a_draw_are_counted_but_unlock_nothing(alice):
    alice.post(f"/games/{play(start(alice), OPENING + ' a1xc1')}/resign")
    drawn = start(alice)
    Game.objects.filter(pk=drawn).update(position="TGGGT/GGGGG/GG1GG/GGGGG/TGGT1 t 0 1")
    play(drawn, "d5-e5 c2-c3 e5-d5 c3-c2 " * 2)
    alice.post(f"/games/{start(alice)}/abort")

    first = levels(alice)[0]
    assert (first["record"], first["best"]) == ({"wins": 0, "draws": 1, "losses": 1}, None)
    assert unlocked(alice) == [1]


def test_the_best_win_is_the_first_of_the_shortest(alice, time):
    _, quick, *_ = [play(start(alice), win) for win in (SLOW_WIN, QUICK_WIN, QUICK_WIN, SLOW_WIN)]

    first = levels(alice)[0]
    assert first["record"]["wins"] == 4
    assert first["best"] == {
        "game_id": quick,
        "takebacks": 0,
        "plies": 13,
        "won_at": "2030-01-01T12:00:00.000Z",
    }


def test_a_win_with_a_takeback_unlocks_but_ranks_below_any_without(alice):
    helped = play(start(alice), f"{OPENING} a5-a4 d4")
    alice.post(f"/games/{helped}/takeback", action="offer")
    play(helped, QUICK_WIN.removeprefix(OPENING))
    assert (unlocked(alice), levels(alice)[0]["best"]["takebacks"]) == ([1, 2], 1)

    unaided = play(start(alice), SLOW_WIN)

    assert levels(alice)[0]["best"]["game_id"] == unaided


def test_the_best_result_outlives_its_game(alice):
    Game.objects.filter(pk=play(start(alice), QUICK_WIN)).delete()

    best = levels(alice)[0]["best"]
    assert (best["game_id"], best["plies"], unlocked(alice)) == (None, 13, [1, 2])


def test_the_same_game_outside_the_campaign_counts_for_nothing(alice):
    play(alice.post("/games", opponent="ai", side="tiger", ai_level=1)["id"], QUICK_WIN)

    assert unlocked(alice) == [1]


def test_progress_is_exported_and_deleted_with_the_account(alice):
    game_id = play(start(alice), QUICK_WIN)
    user = get_user_model().objects.get(pk=alice.id)

    [row] = exported(alice, "campaign")
    user.delete()

    assert (row["side"], row["campaign_level"], row["best"]["game_id"]) == ("tiger", 1, game_id)
    assert not Progress.objects.exists()


def test_wins_that_land_at_the_same_moment_are_all_counted(postgres_api):
    guest = postgres_api.guest()
    *before, last = QUICK_WIN.split()
    games = [play(start(guest), " ".join(before)) for _ in range(3)]

    race(*(partial(guest.post, f"/games/{game_id}/moves", move=last) for game_id in games))

    assert levels(guest)[0]["record"]["wins"] == 3
