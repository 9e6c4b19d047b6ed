import pytest

from tests.support.accounts import code_of
from tests.support.api import Table


def test_a_bot_can_be_registered_as_one(api):
    api.register("deep_goat", is_bot=True)

    assert api.get("/users/deep_goat")["is_bot"] is True


def test_a_new_bot_is_labelled_in_its_running_game(alice, table):
    assert alice.post("/me/bot")["is_bot"] is True
    assert alice.post("/me/bot")["is_bot"] is True

    events = alice.get(f"{table.path}/events", after=1)["results"]
    [event] = [event for event in events if event["type"] == "players_changed"]
    assert event["players"]["goat"]["is_bot"] is True


@pytest.mark.parametrize("finished", [False, True])
def test_an_account_with_a_rated_game_cannot_become_a_bot(alice, bob, finished):
    table = Table(alice, bob, rated=True, clock={"days_per_move": 1})
    table.play("c3", "a1-b1")
    if finished:
        bob.post(f"{table.path}/resign")

    assert code_of(alice, "/me/bot") == "has_rated_games"
    assert alice.get("/me")["is_bot"] is False


def test_a_guest_cannot_become_a_bot(api):
    assert code_of(api.guest(), "/me/bot") == "account_required"
