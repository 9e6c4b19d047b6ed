from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from standardwebhooks import Webhook as Verifier
from standardwebhooks import WebhookVerificationError

from rooms.integrations.outbound.dispatcher import LEASE
from rooms.integrations.webhooks import outbox
from rooms.integrations.webhooks.attempts import BACKOFF, claim_due, record_attempt
from rooms.integrations.webhooks.sending import send
from rooms.play.inbox.notices import Notice, notify
from tests.support.api import Table
from tests.support.receiver import status


def log(owner, hook):
    return owner.get(f"{hook['path']}/deliveries")["results"]


def test_a_game_is_told_in_order_as_in_my_own_events(alice, bob, hook, receiver, deliver):
    table = Table(alice, bob)
    table.play("c3", "a1-b1")
    bob.post(f"{table.path}/resign")

    deliver()

    assert receiver.types == ["game_started", "your_turn", "your_turn", "game_ended"]
    payloads = [message.payload for message in receiver.messages]
    assert [payload["data"] for payload in payloads] == alice.get("/me/events")["results"]
    assert [delivery["payload"] for delivery in log(alice, hook)] == payloads[::-1]
    assert {delivery["status"] for delivery in log(alice, hook)} == {"delivered"}


def test_the_order_holds_when_a_process_with_an_older_clock_collects_later(
    alice, bob, hook, receiver, deliver, time
):
    table = Table(alice, bob)
    outbox.collect_events(time.now + timedelta(seconds=1))
    bob.post(f"{table.path}/resign")

    deliver()
    deliver(1)

    assert receiver.types == ["game_started", "your_turn", "game_ended"]
    assert [delivery["payload"]["data"]["id"] for delivery in log(alice, hook)] == [3, 2, 1]


def test_standard_webhooks_accepts_the_signature_and_no_other_body(alice, receiver, deliver, time):
    time.now = datetime.now(UTC)  # The verifier reads the real clock.
    hook = alice.post("/webhooks", url=receiver.url)
    alice.post(f"/webhooks/{hook['id']}/ping")
    deliver()
    [(_, headers, body)] = receiver.messages

    assert Verifier(hook["secret"]).verify(body, headers)["user_id"] == alice.id
    with pytest.raises(WebhookVerificationError):
        Verifier(hook["secret"]).verify(body.replace(b"ping", b"pong"), headers)


def test_only_the_chosen_events_after_its_creation_are_sent(time, table, alice, receiver, deliver):
    alice.post("/webhooks", url=receiver.url, events=["your_turn"])

    table.play("c3", "a1-b1")
    alice.post(f"{table.path}/resign")
    deliver()

    assert [message.payload["data"]["ply"] for message in receiver.messages] == [2]


def test_what_was_rolled_back_is_never_sent(alice, hook, receiver, deliver, time):
    with transaction.atomic():
        notify([Notice(alice.id, "your_turn", {})], time.now)
        transaction.set_rollback(True)

    deliver()

    assert receiver.messages == []


def test_a_webhook_adds_no_statement_to_a_move(time, table, alice, bob, receiver):
    def statements(*moves):
        with CaptureQueriesContext(connection) as captured:
            table.play(*moves)
        return len(captured)

    table.play("c3", "a1-b1")
    without = statements("e3", "b1-a1")
    for player in (alice, bob):
        player.post("/webhooks", url=receiver.url)

    assert statements("c5", "a1-b1") == without


def test_a_failure_is_tried_again_with_the_same_id_after_a_growing_pause(
    alice, hook, receiver, deliver
):
    receiver.answer = status(500)
    ping = alice.post(f"{hook['path']}/ping")
    sent = []
    for seconds in (0, 4, 1, 29):
        deliver(seconds)
        sent.append(len(receiver.messages))
    receiver.answer = status(200)
    deliver(1)
    deliver(days=1)

    [delivery] = log(alice, hook)
    assert sent == [1, 1, 2, 2]
    assert [attempt["status_code"] for attempt in delivery["attempts"]] == [500, 500, 200]
    assert (delivery["status"], delivery["next_attempt_at"]) == ("delivered", None)
    assert {(m.headers["webhook-id"], m.body) for m in receiver.messages} == {
        (ping["id"], receiver.messages[0].body)
    }


def test_three_days_of_failure_switch_a_webhook_off(alice, hook, receiver, deliver):
    receiver.answer = status(503)
    alice.post(f"{hook['path']}/ping")
    for pause in [timedelta(0), *BACKOFF[:-1]]:
        deliver(pause.total_seconds())
    assert alice.get(hook["path"])["active"]

    deliver(BACKOFF[-1].total_seconds())

    assert alice.get(hook["path"])["off_reason"] == "failing"
    assert [(d["status"], len(d["attempts"])) for d in log(alice, hook)] == [("failed", 11)]
    assert sum(BACKOFF, timedelta()).days == 3


def test_a_message_that_always_fails_holds_up_no_other(alice, bob, hook, receiver, deliver):
    receiver.answer = lambda handler: status(500 if receiver.types[-1] == "ping" else 200)(handler)
    alice.post(f"{hook['path']}/ping")
    deliver()

    Table(alice, bob)
    deliver(1)
    assert receiver.types == ["ping", "game_started", "your_turn"]

    for pause in BACKOFF:
        deliver(pause.total_seconds())
    assert [d["status"] for d in log(alice, hook)] == ["delivered", "delivered", "failed"]
    assert alice.get(hook["path"])["active"]


def test_410_switches_it_off_at_once(alice, bob, hook, receiver, deliver):
    receiver.answer = status(410)
    Table(alice, bob)

    deliver()
    deliver(days=1)

    assert len(receiver.messages) == 1
    assert alice.get(hook["path"])["off_reason"] == "gone"
    assert [delivery["status"] for delivery in log(alice, hook)] == ["failed", "failed"]


def test_a_new_url_gets_what_was_pending_at_once(alice, hook, receiver, network, deliver):
    receiver.answer, mended = status(404), network.receiver()
    alice.post(f"{hook['path']}/ping")
    deliver()

    alice.ok("PATCH", hook["path"], {"url": mended.url})
    deliver(1)

    assert mended.types == ["ping"]


def test_a_delivery_whose_process_died_is_taken_over(alice, hook, receiver, deliver, time):
    alice.post(f"{hook['path']}/ping")
    claim_due(time.now, struggling=False, most=1)

    deliver(LEASE.total_seconds() - 1)
    assert receiver.types == []
    deliver(1)
    assert receiver.types == ["ping"]


def test_an_attempt_that_outlives_its_webhook_changes_nothing(alice, hook, time):
    alice.post(f"{hook['path']}/ping")
    [delivery] = claim_due(time.now, struggling=False, most=1)
    attempt = send(delivery, time.now)

    alice.delete(hook["path"])
    record_attempt(delivery, attempt, time.now)

    assert alice.get("/webhooks")["results"] == []


def test_events_wait_in_the_inbox_while_too_many_are_pending(
    alice, bob, hook, receiver, deliver, monkeypatch
):
    monkeypatch.setattr(outbox, "MOST_PENDING", 2)
    receiver.answer = status(500)
    table = Table(alice, bob)
    deliver()
    bob.post(f"{table.path}/resign")
    deliver()
    assert len(log(alice, hook)) == 2

    receiver.answer = status(200)
    deliver(10)
    deliver()

    assert [delivery["status"] for delivery in log(alice, hook)] == ["delivered"] * 3


def test_the_log_forgets_what_was_settled_a_week_ago(alice, hook, deliver, time):
    alice.post(f"{hook['path']}/ping")
    deliver()
    pending = alice.post(f"{hook['path']}/ping")

    time.sweep(days=6)
    assert len(log(alice, hook)) == 2
    time.sweep(days=2)
    assert log(alice, hook) == [pending]
