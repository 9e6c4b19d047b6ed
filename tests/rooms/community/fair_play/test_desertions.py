import pytest

from gameserver.accounts.closing import suspend
from tests.support.api import Table
from tests.support.ranked import BLITZ, DAILY, account, exported, seek

pytestmark = pytest.mark.usefixtures("time", "limits")


def abort(goat, tiger, clock=BLITZ):
    table = Table(goat, tiger, clock=clock)
    table.play("c3")
    tiger.post(f"{table.path}/abort")


def wait_of(player):
    answer = player.request("POST", "/seeks", {"clock": BLITZ})
    if answer.is_success:
        player.delete(f"/seeks/{answer.json()['id']}")
        return 0
    assert answer.json()["code"] == "seek_too_soon"
    return int(answer.headers["Retry-After"])


def test_the_wait_begins_with_the_third_abort_grows_and_is_forgotten(time, alice, bob):
    waits = []
    for _ in range(4):
        abort(alice, bob)
        waits.append(wait_of(bob))
    assert (waits, wait_of(alice)) == ([0, 0, 120, 300], 0)
    assert seek(bob, clock=DAILY)["status"] == "waiting"
    assert "in 5 minutes" in bob.refused("POST", "/seeks", {"clock": BLITZ})["message"]

    time.advance(minutes=5)
    assert wait_of(bob) == 0
    time.advance(days=1)
    abort(alice, bob)
    assert wait_of(bob) == 0


def test_what_counts(time, api, alice, bob):
    def counts():
        return [len(exported(player, "desertions")) for player in (alice, bob, bot)]

    bot = api.register(is_bot=True)
    abort(alice, bob, DAILY)
    abort(alice, bot)
    kept_waiting = Table(alice, bob, clock=BLITZ)
    time.advance(15)
    bob.post(f"{kept_waiting.path}/abort")
    assert counts() == [0, 0, 0]

    never_begun = Table(alice, bob, clock=BLITZ)
    time.sweep(minutes=2)
    assert never_begun.game["status"] == "aborted"
    assert counts() == [1, 0, 0]

    abandoned = Table(alice, bob, clock=BLITZ)
    abandoned.play("c3", "a1-a2", "b3")
    for _ in range(2):
        time.sweep(seconds=90)
    alice.post(f"{abandoned.path}/claim")
    assert counts() == [1, 1, 0]


def test_a_game_that_a_suspension_ends_is_not_deserted(time, alice, bob):
    Table(alice, bob, clock=BLITZ).play("c3", "a1-a2")

    suspend(user=account(bob), now=time.now)

    assert exported(bob, "desertions") == []
