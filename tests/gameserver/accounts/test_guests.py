from datetime import timedelta

import pytest

from gameserver.accounts.models import User
from tests.support.accounts import works


def test_a_guest_that_was_never_used_goes_after_thirty_days(time, api):
    guest = api.guest()

    time.sweep(days=29)
    assert User.objects.filter(pk=guest.id).exists()
    time.sweep(days=1)

    assert not User.objects.exists()


def test_a_guest_stays_while_its_token_is_used(time, api):
    guest = api.guest()
    for _ in range(3):
        time.sweep(days=25)
        assert works(guest)

    time.sweep(days=60)

    assert not works(guest)


def test_a_guest_whose_room_led_to_no_game_stays_as_long_as_the_room(time, api, monkeypatch):
    monkeypatch.setattr("rooms.matchmaking.lobby.upkeep._UNUSED_KEPT_FOR", timedelta(days=50))
    guest = api.guest()
    guest.post("/rooms")

    time.sweep(days=40)
    assert User.objects.filter(pk=guest.id).exists()
    time.sweep(days=40)
    assert not works(guest)


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/games", {"opponent": "local"}),
        ("/games", {"opponent": "ai", "side": "goat"}),
        ("/imports", {"text": "1. c3"}),
        ("/users", {"username": "carol", "password": "two-goats-on-the-hill"}),
    ],
)
def test_a_guest_that_has_stored_something_or_registered_stays(time, api, path, body):
    guest = api.guest()
    guest.post(path, **body)

    time.sweep(days=400)
    time.sweep(days=400)

    assert works(guest)
