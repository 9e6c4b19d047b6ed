import json

import pytest

from gameserver.accounts.closing import reinstate, suspend
from rooms.community.chat.models import Message
from rooms.community.moderation.models import Action, AttachedMessage, Report
from tests.support.accounts import code_of, works
from tests.support.api import PASSWORD, Table
from tests.support.moderation import LOG, REPORTS, Moderator, appoint, notices, report
from tests.support.ranked import account, update_account

pytestmark = pytest.mark.usefixtures("time")


@pytest.fixture
def moderator(time, api):
    return Moderator(appoint(api.register("meera")))


@pytest.fixture
def abuse(alice, bob, table):
    """Alice's report of what Bob said in their game."""
    bob.post(f"{table.path}/messages", text="<b>you fool</b>")
    return report(alice, bob, game_id=table.id, text="<i>rude</i>")


def page_of(report):
    return f"{REPORTS}{report['id']}/change/"


def test_a_report_keeps_its_game_and_chat_after_the_messages_have_gone(moderator, abuse, table):
    Message.objects.all().delete()

    page = moderator.read(page_of(abuse))

    assert "1 report" in moderator.read(REPORTS)
    assert "<b>you fool</b>" in page
    assert "<i>rude</i>" in page
    assert "alice (goats) against bob (tigers)" in page


def test_who_may_report_whom_with_which_game(api, alice, bob, table):
    carol, guest = api.register("carol"), api.guest()
    bob.post(f"{table.path}/messages", text="private words")
    private = Table(alice, bob, private=True)

    def refusal(reporter, username, **fields):
        return code_of(reporter, "/reports", username=username, reason="abuse", **fields)

    assert refusal(alice, "alice") == "invalid_request"
    assert refusal(alice, "carol", game_id=table.id) == "invalid_request"
    assert refusal(alice, "nobody") == refusal(carol, "bob", game_id=private.id) == "not_found"
    assert refusal(guest, "bob") == refusal(guest, "bob", game_id=table.id) == "account_required"
    report(guest, bob, game_id=Table(guest, bob).id)
    report(carol, bob, game_id=table.id)
    assert (Report.objects.count(), AttachedMessage.objects.count()) == (2, 0)


def test_reports_cannot_flood_the_queue(limits, alice, bob):
    ids = {report(alice, bob, text=text)["id"] for text in ["first"] * 9 + ["second"]}

    assert (len(ids), Report.objects.get().text) == (1, "first\nsecond")
    assert code_of(alice, "/reports", username="bob", reason="name") == "rate_limited"


def test_the_player_learns_the_reason_and_nothing_of_the_report(moderator, abuse, alice, bob):
    assert notices(bob) == []
    assert "Give the player a reason" in moderator.act(abuse, "warn", reason="")

    moderator.act(abuse, "warn")

    [notice], export = notices(bob), bob.get("/me/export")
    told = {"measure": "warn", "reason": "Be kind", "until": None, "undone": False}
    assert notice == {"id": notice["id"], "type": "moderation", "at": notice["at"], **told}
    assert export["moderation"] == [{**told, "removed": None, "created_at": notice["at"]}]
    assert not [word for word in (abuse["id"], "rude", "meera") if word in json.dumps(export)]
    assert alice.get("/me/export")["reports"] == [abuse]


def test_a_dismissal_closes_a_report_unannounced_until_it_is_undone(moderator, abuse, bob):
    moderator.act(abuse, "dismiss", reason="")
    assert "0 reports" in moderator.read(REPORTS)
    assert "1 report" in moderator.read(f"{REPORTS}?state=closed")

    assert "Actions undone: 1" in moderator.undo()
    assert "Actions undone: 0" in moderator.undo()

    assert "1 report" in moderator.read(REPORTS)
    assert notices(bob) == bob.get("/me/export")["moderation"] == []
    logged = Action.objects.get()
    assert logged.moderator_id == logged.undone_by_id == moderator.user.id


def test_a_mute_leaves_presets_and_undoing_it_brings_back_the_one_before(
    time, moderator, abuse, bob, table
):
    def may_write():
        return bob.request("POST", f"{table.path}/messages", {"text": "hi"}).is_success

    moderator.act(abuse, "mute", hours=1)
    moderator.act(abuse, "mute", hours=168)
    moderator.undo()

    assert not may_write()
    bob.post(f"{table.path}/messages", preset="good_game")
    time.advance(hours=1)
    assert may_write()
    assert [notice["undone"] for notice in notices(bob)] == [False, False, True]


@pytest.mark.parametrize("end", ["time", "undoing"])
def test_a_suspension_gives_its_reason_at_log_in_and_ends(
    time, api, moderator, abuse, bob, table, end
):
    moderator.act(abuse, "suspend", reason="गाली नगर्नुहोस् 100%")
    time.sweep(hours=23)

    refusal = api.refused("POST", "/tokens", {"username": "bob", "password": PASSWORD})
    assert refusal["message"].endswith("2030-01-02 12:00 UTC. The reason: गाली नगर्नुहोस् 100%")
    assert (works(bob), table.game["status"]) == (False, "aborted")
    assert code_of(api, "/tokens", username="bob", password="wrong") == "invalid_credentials"

    time.sweep(hours=1) if end == "time" else moderator.undo()
    assert works(bob)


def test_an_operators_suspension_outlasts_a_moderators(time, moderator, abuse, bob):
    moderator.act(abuse, "suspend", hours=1)
    suspend(user=account(bob), now=time.now)

    assert "without an end" in moderator.act(abuse, "suspend")
    moderator.undo()
    time.sweep(days=2)

    assert not works(bob)


@pytest.mark.parametrize("is_lifted", [False, True])
def test_undoing_a_suspension_brings_back_only_one_that_was_running(
    moderator, abuse, bob, is_lifted
):
    moderator.act(abuse, "suspend", hours=8760)
    if is_lifted:
        reinstate(account(bob))
    for _ in range(2):
        moderator.act(abuse, "suspend", hours=1)

    moderator.undo(1)
    assert not works(bob)
    moderator.undo(0)
    assert works(bob) == is_lifted


def test_names_and_messages_are_cleared_and_restored(moderator, abuse, alice, bob, table):
    bob.ok("PATCH", "/me", {"display_name": "Rude"})
    room = bob.post("/rooms", name="Ruder")

    def seen():
        said = [each["text"] for each in alice.get(f"{table.path}/messages")["results"]]
        name = table.game["players"]["tiger"]["display_name"]
        return name, alice.get(f"/rooms/{room['id']}")["name"] or None, said

    for measure in ("clear_name", "clear_room_name", "hide_message"):
        moderator.act(abuse, measure)
    assert seen() == (None, None, [])

    for which in range(3):
        moderator.undo(which)
    assert seen() == ("Rude", "Ruder", ["<b>you fool</b>"])


def test_only_the_reported_players_own_things_can_be_cleared(moderator, abuse, alice):
    room = alice.post("/rooms", name="Mine")

    assert "valid choice" in moderator.act(abuse, f"clear_room_name:{room['id']}")


def test_moderators_neither_see_their_own_cases_nor_judge_each_other(api, moderator, alice):
    colleague = appoint(api.register("kiran"))
    on_me, on_colleague = report(alice, moderator.user), report(alice, colleague)

    assert "Only a superuser" in moderator.act(on_colleague, "suspend")
    update_account(moderator.user, is_superuser=True)
    Moderator(colleague).act(on_me, "dismiss")
    moderator.act(on_colleague, "warn")

    assert moderator.browser.open(page_of(on_me)).status_code == 404
    assert "0 reports" in moderator.read(REPORTS)
    assert "1 action" in moderator.read(LOG)


def test_deletion_and_time_take_reports_away(time, api, moderator, abuse, alice, bob):
    moderator.act(abuse, "warn")
    moderator.act(report(api.register(), bob), "dismiss")

    alice.post("/me/delete", password=PASSWORD)
    assert (Report.objects.count(), AttachedMessage.objects.count()) == (1, 0)
    time.sweep(days=90)
    assert (Report.objects.count(), Action.objects.count()) == (0, 2)
    bob.post("/me/delete", password=PASSWORD)
    assert not Action.objects.exists()
