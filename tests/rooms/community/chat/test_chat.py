from datetime import timedelta
from functools import partial

import pytest

from gameserver.accounts.closing import delete_account
from rooms.community.chat import reading, views
from rooms.community.chat.models import Message
from rooms.community.chat.presets import PRESETS
from rooms.community.people.privacy import mute
from rooms.core.words import words
from tests.support.api import PASSWORD, Table
from tests.support.racing import race
from tests.support.ranked import account, block, exported
from tests.support.sockets import socket
from tests.support.tournaments import Cup


def say(player, where, text):
    return player.post(f"{where.path}/messages", text=text)


def texts(player, where, **query):
    return [each["text"] for each in player.get(f"{where.path}/messages", **query)["results"]]


def refusal(player, where, **body):
    problem = player.refused("POST", f"{where.path}/messages", body or {"preset": "hello"})
    return problem["status"], problem["code"]


def notices(player):
    return [event for event in player.get("/me/events")["results"] if event["type"] == "message"]


def test_players_read_each_other_in_order_and_can_resume(alice, bob, table, monkeypatch):
    first = say(alice, table, " <b>नमस्ते</b> ")
    say(bob, table, "two")
    say(alice, table, "three")

    assert (first["id"], first["user"]["username"], first["preset"]) == (1, "alice", None)
    assert texts(bob, table) == ["<b>नमस्ते</b>", "two", "three"]
    assert texts(alice, table, after=2) == ["three"]
    assert texts(alice, table, after=2**31 - 1) == []
    monkeypatch.setattr(reading, "EVENTS_A_PAGE", 2)
    rest = bob.get(bob.get(f"{table.path}/messages")["next"])
    assert ([each["id"] for each in rest["results"]], rest["next"]) == ([3], None)


def test_nobody_else_reads_or_writes_and_no_other_route_holds_the_text(api, alice, bob, table):
    stranger, hidden = api.register(), Table(alice, bob, private=True)
    say(alice, table, "our secret")

    for where, status in [(table, 403), (hidden, 404)]:
        stranger.refused("GET", f"{where.path}/messages", expect=status)
        assert refusal(stranger, where)[0] == status
    # A webhook sends what /me/events holds.
    paths = [table.path, f"{table.path}/events", f"{table.path}/export", "/me/events", "/me/export"]
    for path in [*paths, "/users/alice/games/export"]:
        assert "our secret" not in bob.request("GET", path, expect=200).text
    assert "our secret" in alice.request("GET", "/me/export").text


def test_a_preset_is_in_each_readers_language(alice, bob, table, monkeypatch):
    monkeypatch.setitem(PRESETS, "good_game", words("There is no user of that name."))
    bob.ok("PATCH", "/me", {"language": "ne"})
    nepali = {each["preset"]: each["text"] for each in bob.get("/chat-presets")["results"]}

    sent = alice.post(f"{table.path}/messages", preset="good_game")

    assert (sent["preset"], sent["text"]) == ("good_game", "There is no user of that name.")
    assert texts(bob, table) == [nepali["good_game"]] != [sent["text"]]


def test_guests_and_the_muted_send_presets_only(time, api, alice):
    guest = api.guest()
    table = Table(alice, guest)
    mute(alice.id, until=time.now + timedelta(hours=2))

    assert refusal(guest, table, text="hi") == (403, "account_required")
    problem = alice.refused("POST", f"{table.path}/messages", {"text": "hi"}, expect=403)
    assert problem["muted_until"] == alice.get("/me/privacy")["muted_until"]
    assert "2030-01-01 14:00 UTC" in problem["message"]
    for player in (guest, alice):
        player.post(f"{table.path}/messages", preset="hello")
    time.advance(hours=2)
    say(alice, table, "free")
    assert alice.get("/me/privacy")["muted_until"] is None


@pytest.mark.parametrize(
    "body",
    [{"text": t} for t in ("", " ", "x" * 301, "a\nb", "a\0", "\u202eb", 3, None)]
    + [{"preset": "rude"}, {"text": "a", "preset": "hello"}],
)
def test_a_message_is_one_short_line_or_a_preset(alice, table, body):
    assert refusal(alice, table, **body) == (400, "invalid_request")


def test_messages_are_limited_in_rate(limits, alice, bob, table):
    for _ in range(20):
        say(alice, table, "x" * 300)

    assert refusal(alice, table) == (429, "rate_limited")
    say(bob, table, "mine still goes")


def test_a_block_or_a_choice_silences_a_game(alice, bob, table):
    say(bob, table, "rude")
    block(alice, bob)
    assert refusal(bob, table) == refusal(alice, table) == (403, "forbidden")
    assert texts(alice, table) == []
    alice.delete("/me/blocks/bob")

    alice.ok("PATCH", "/me/privacy", {"messages": "following"})
    assert refusal(bob, table) == (403, "forbidden")
    alice.ok("PUT", "/me/follows/bob")
    say(bob, table, "sorry")
    alice.ok("PATCH", "/me/privacy", {"messages": "nobody"})
    assert refusal(bob, table) == (403, "forbidden")


def test_a_tournaments_chat_is_its_entrants_and_each_keeps_their_blocks(api, alice, bob):
    carol, outsider = api.register("carol"), api.register()
    cup = Cup(alice, [alice, bob, carol])
    block(carol, bob)
    for player in (alice, bob, carol):
        say(player, cup, player.username)

    assert texts(alice, cup) == ["alice", "bob", "carol"]
    assert (texts(bob, cup), texts(carol, cup)) == (["alice", "bob"], ["alice", "carol"])
    bob.post(f"{cup.path}/withdraw")
    alice.delete(f"{cup.path}/players/carol")
    for player in (outsider, bob, carol):
        player.refused("GET", f"{cup.path}/messages", expect=403)
        assert refusal(player, cup) == (403, "forbidden")
    assert [each["tournament_id"] for each in notices(bob)] == [cup.id]
    assert notices(alice) == []


def test_a_run_of_messages_is_one_notice(time, alice, bob, table):
    for minutes in (0, 4, 4, 4):
        time.advance(minutes=minutes)
        say(alice, table, "hello?")
    say(bob, table, "yes")

    assert [(each["game_id"], each["opponent"]["id"]) for each in notices(bob)] == [
        (table.id, alice.id)
    ] * 2
    assert len(notices(alice)) == 1


def test_a_hidden_message_is_read_by_nobody_until_it_is_shown_again(alice, bob, table):
    say(alice, table, "rude")
    Message.objects.update(hidden=True)
    assert texts(alice, table) == texts(bob, table) == []
    assert [each["hidden"] for each in exported(alice, "messages")] == [True]

    Message.objects.update(hidden=False)
    assert texts(bob, table) == ["rude"]


def test_a_chat_closes_a_day_after_the_end_and_its_messages_go_after_thirty(
    time, alice, bob, table
):
    alice.post(f"{table.path}/resign")
    time.advance(hours=23)
    say(alice, table, "thanks")
    time.advance(hours=1)
    assert refusal(bob, table) == (409, "chat_closed")

    time.sweep(days=29)
    assert texts(bob, table) == ["thanks"]
    time.sweep(days=1)
    assert not Message.objects.exists()


def test_deleting_an_account_deletes_its_messages(alice, bob, table):
    say(alice, table, "mine")
    say(bob, table, "yours")

    alice.post("/me/delete", password=PASSWORD)

    assert texts(bob, table) == list(Message.objects.values_list("text", flat=True)) == ["yours"]
    assert "alice" not in str(notices(bob))


def test_a_message_is_sent_though_a_reader_is_deleted_meanwhile(postgres_api, monkeypatch):
    host, reader, leaver = (postgres_api.register() for _ in range(3))
    cup, send = Cup(host, [host, reader, leaver]), views.send_message

    def send_after_the_deletion(*, now, **message):
        delete_account(user=account(leaver), now=now)
        return send(now=now, **message)

    monkeypatch.setattr(views, "send_message", send_after_the_deletion)
    say(host, cup, "hello")

    assert (texts(reader, cup), len(notices(reader))) == (["hello"], 1)


def test_racing_messages_each_get_a_number(postgres_api):
    players = [postgres_api.register() for _ in range(4)]
    cup = Cup(players[0], players)

    race(*(partial(say, player, cup, "first!") for player in players))

    numbers = [each["id"] for each in players[0].get(f"{cup.path}/messages")["results"]]
    assert numbers == [1, 2, 3, 4]


def test_chat_is_live_and_resumable_across_processes_for_its_readers_alone(sites):
    here, there = sites
    host, pest, reader = here.register(), here.register(), there.register()
    reader.ok("PATCH", "/me", {"language": "ne"})
    cup = Cup(host, [host, pest, reader])
    path = f"{cup.path}/messages"
    say(host, cup, "before")

    with socket(reader, path) as listening:
        snapshot = listening.next()
        assert (snapshot["messages"][0]["text"], snapshot["may_send"]) == ("before", "text")
        block(reader, pest)
        say(pest, cup, "blocked")
        host.post(path, preset="good_luck")
        assert [listening.next()] == reader.get(path, after=1)["results"]

    polled, _ = race(
        lambda: texts(reader, cup, after=3, wait_seconds=30), lambda: say(host, cup, "4")
    )
    assert polled == ["4"]
    with socket(reader, f"{path}?after=1") as listening:
        assert [listening.next()["id"], listening.next()["id"]] == [3, 4]
        say(host, cup, "5")
        assert listening.next()["text"] == "5"

    for outside in (path, f"{path}?after=0", f"{Table(host, pest).path}/messages"):
        with socket(there.guest(), outside) as listening:
            assert listening.close_code() == 4403
