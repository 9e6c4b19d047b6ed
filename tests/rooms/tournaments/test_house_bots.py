import pytest

from rooms.matchmaking.house import open_the_house
from rooms.play.games.finishing import finish_game
from rooms.play.games.locking import locked_game


@pytest.fixture(autouse=True)
def _house(db, settings):
    settings.HOUSE_BOTS = True
    open_the_house()


def bots_in(cup):
    return [row for row in cup.listed("standings") if row["user"]["is_bot"]]


@pytest.mark.parametrize("format", ["swiss", "round_robin", "arena"])
def test_a_house_bot_fills_only_an_odd_seat(cup, api, alice, bob, carol, format):
    odd = cup([alice, bob, carol], format=format, house_bots=True).start()
    even = cup([api.guest(), api.guest()], format=format, house_bots=True).start()

    assert (len(odd.running), len(bots_in(odd))) == (2, 1)
    assert (len(even.running), len(bots_in(even))) == (1, 0)


def test_the_house_bot_sits_out_once_the_field_is_even(cup, alice, bob):
    swiss = cup([alice], rounds=2, games_per_pairing=1, house_bots=True).start()
    swiss.join(bob)

    swiss.lose(alice)

    assert set(swiss.seated(*swiss.running)) == {alice, bob}


def test_with_the_house_switched_off_there_is_a_bye(cup, alice, bob, carol, settings):
    settings.HOUSE_BOTS = False

    swiss = cup([alice, bob, carol], house_bots=True).start()

    assert (swiss.column("points")["carol"], bots_in(swiss)) == (2, [])


def test_an_aborted_game_is_lost_by_a_house_bot_and_won_by_nobody_else(
    cup, alice, bob, carol, time
):
    swiss = cup([alice, bob, carol], rounds=1, games_per_pairing=1, house_bots=True).start()
    [bot] = bots_in(swiss)
    games = {swiss.game_of(player)["id"] for player in (alice, bob, carol)}

    for game_id in games:
        with locked_game(game_id, time.now) as change:
            finish_game(change, None)
    time.sweep(1)

    points = swiss.column("points")
    assert (points[bot["user"]["username"]], sorted(points.values())) == (0, [0, 0, 0, 1])


def test_a_house_bot_that_is_switched_off_midway_forfeits(cup, alice, settings):
    robin = cup([alice], format="round_robin", house_bots=True).start()
    settings.HOUSE_BOTS = False

    robin.lose(alice)

    assert (robin.state["status"], robin.column("points")["alice"]) == ("finished", 1)
