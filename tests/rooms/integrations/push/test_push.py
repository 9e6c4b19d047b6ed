from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone, translation

from gameserver.accounts.closing import suspend
from gameserver.accounts.models import User
from rooms.integrations.outbound.dispatcher import LEASE
from rooms.integrations.push import messages
from rooms.integrations.push.models import PushSubscription
from rooms.integrations.push.sending import BACKOFF, PushDispatcher
from rooms.integrations.push.subscribing import SUBSCRIPTIONS
from tests.support.accounts import NEW_PASSWORD, log_in, personal
from tests.support.api import PASSWORD, Table
from tests.support.push import PushService
from tests.support.racing import race
from tests.support.ranked import BLITZ, DAILY, account, challenge, exported
from tests.support.receiver import status

PATH = "/me/push-subscriptions"
dispatcher = PushDispatcher()


@pytest.fixture
def service(time, network, loopback_allowed):
    return network.serve(PushService())


@pytest.fixture
def phone(service, alice):
    return service.subscribe(alice)


def claim(now):
    dispatcher.collect(now)
    return [c for kind in (False, True) for c in dispatcher.claim(now, struggling=kind, most=50)]


@pytest.fixture
def deliver(network, time):
    """Moves time on, then does on this thread what the dispatcher does, until nothing is due."""

    def run(pause=timedelta(0)):
        time.advance(pause.total_seconds())
        while claimed := claim(time.now):
            for each in claimed:
                dispatcher.record(each, dispatcher.send(each, time.now), time.now)

    return run


def test_a_guest_hears_of_the_start_and_of_each_move_in_correspondence(api, bob, service, deliver):
    guest = api.guest()
    phone = service.subscribe(guest)
    bob.ok("PATCH", "/me", {"display_name": "முருகன்"})
    table = Table(guest, bob, clock=DAILY)
    deliver()
    table.play("c3", "a1-a2")
    deliver()

    place = {"url": table.path, "tag": f"game-{table.id}"}
    started, moved = phone.messages
    assert started.pop("body").split(" · ")[1:] == [
        "3 days a move",
        "Casual\nYou play the goats.\nIt is your move.",
    ]
    assert started == {"title": "Your game with bob (முருகன்) has started", **place}
    assert moved == {
        "title": "Your move against bob (முருகன்)",
        "body": "The last move was a1-a2.\nYou have 3 days to move.",
        **place,
    }
    first, second = (request.headers for request in phone.requests)
    assert (second["TTL"], second["Urgency"]) == (str(3 * 86400), "normal")
    assert first["Topic"] == second["Topic"]
    assert table.id not in str(second)


def test_only_the_challenged_hears_of_a_challenge(time, alice, bob, service, phone, deliver):
    bobs = service.subscribe(bob)
    bob.ok("PATCH", "/me", {"display_name": "علی"})
    path = challenge(bob, alice, clock=BLITZ, rated=True)
    deliver()
    alice.post(f"{path}/decline")
    deliver()

    [message], [request] = phone.messages, phone.requests
    assert message["title"] == "bob (\u2068علی\u2069) challenges you"
    assert message["body"].endswith(" · 5+3 · Rated")
    assert request.headers["Urgency"] == "high"
    claims = phone.claims(request)
    assert claims["sub"].startswith("mailto:")
    assert 0 < claims["exp"] - time.now.timestamp() <= 86400
    assert bobs.messages == []


def test_nothing_is_sent_for_what_is_live_alone_or_past(alice, bob, phone, deliver):
    alice.post("/games", opponent="ai", clock=DAILY)
    alice.post("/games", opponent="local")
    alice.post(f"{challenge(bob, alice)}/decline")
    Table(alice, bob, clock=DAILY).play("c3", "a1-a2", "b1")
    Table(alice, bob, clock=BLITZ).play("c3", "a1-a2")
    Table(alice, bob).play("c3", "a1-a2")

    deliver()

    assert phone.messages == []
    assert PushSubscription.objects.get().last_event_id == alice.get("/me")["last_event_id"]


def test_the_language_is_the_accounts_or_else_the_subscriptions(
    alice, bob, service, deliver, monkeypatch
):
    monkeypatch.setattr(messages, "say", lambda _: translation.get_language())
    phone = service.subscribe(alice, headers={"Accept-Language": "ta"})
    Table(alice, bob)
    deliver()
    alice.ok("PATCH", "/me", {"language": "ne"})
    Table(alice, bob)
    deliver()

    assert [message["title"] for message in phone.messages] == ["ta", "ne"]


def test_a_subscription_costs_a_move_no_statement(alice, bob, service):
    table = Table(alice, bob, clock=DAILY)
    game = table.play("c3", "a1-a2")

    def statements(*moves):
        with CaptureQueriesContext(connection) as queries:
            bob.play(alice.play(game, moves[0]), moves[1])
        return len(queries)

    without = statements("c5", "a2-a1")
    service.subscribe(alice)
    service.subscribe(bob)

    assert statements("e3", "a1-a2") == without > 0


@pytest.mark.parametrize("code", [404, 410])
def test_a_subscription_that_is_gone_is_dropped(alice, bob, service, phone, deliver, code):
    service.answer = status(code)
    Table(alice, bob)

    deliver()

    assert (len(phone.requests), alice.get(PATH)["results"]) == (1, [])


def test_a_failure_is_tried_again_and_a_success_wipes_it_out(
    alice, bob, service, phone, deliver, caplog
):
    service.answer = status(503)
    Table(alice, bob)
    deliver()
    deliver(BACKOFF[0] / 2)
    assert len(phone.requests) == 1

    service.answer = status(201)
    deliver(BACKOFF[0])
    deliver(BACKOFF[1])

    assert (len(phone.messages), PushSubscription.objects.get().failures) == (2, 0)
    assert "answered 503" in caplog.text
    assert phone.subscription["endpoint"] not in caplog.text


def test_a_subscription_that_fails_for_days_is_dropped(alice, bob, service, phone, deliver):
    service.answer = status(403)
    Table(alice, bob, clock={"days_per_move": 14})

    for pause in [timedelta(0), *BACKOFF]:
        assert PushSubscription.objects.exists()
        deliver(pause)

    assert not PushSubscription.objects.exists()


def test_a_message_whose_process_died_is_taken_over(time, alice, bob, phone, deliver):
    Table(alice, bob)
    assert len(claim(time.now)) == 1

    deliver()
    assert phone.messages == []
    deliver(LEASE)
    assert len(phone.messages) == 1


@pytest.mark.parametrize("ending", ["deletion", "log-out", "expiry", "new password", "suspension"])
def test_messages_stop_after(time, api, alice, bob, service, deliver, ending):
    browser = personal(alice, "account", expires_in_seconds=60)
    phone, bobs = service.subscribe(browser), service.subscribe(bob)
    assert bob.refused("DELETE", f"{PATH}/{phone.id}")["code"] == "not_found"
    challenge(bob, alice, clock=DAILY)
    challenge(api.guest(), bob, clock=DAILY)

    match ending:
        case "deletion":
            alice.delete(f"{PATH}/{phone.id}")
        case "log-out":
            browser.delete("/tokens/current")
        case "expiry":
            time.advance(60)
        case "new password":
            alice.post("/me/password", current_password=PASSWORD, new_password=NEW_PASSWORD)
        case "suspension":
            suspend(user=account(alice), now=time.now)
    deliver()

    assert (len(phone.messages), len(bobs.messages)) == (0, 1)


def test_a_browser_serves_only_the_log_in_that_subscribed_last(api, alice, bob, phone, deliver):
    again = log_in(api, "alice")
    assert again.post(PATH, **phone.subscription)["id"] == phone.id
    assert [[each["current"] for each in me.get(PATH)["results"]] for me in (alice, again)] == [
        [False],
        [True],
    ]
    challenge(api.guest(), bob)

    bob.post(PATH, **phone.subscription)
    challenge(bob, alice)
    deliver()

    assert (phone.messages, alice.get(PATH)["results"]) == ([], [])


def test_bad_addresses_and_keys_are_refused_by_name(alice, phone, settings):
    good, keys = phone.subscription, phone.subscription["keys"]
    mistakes = [
        ("endpoint", {"endpoint": "ftp://push.example/"}),
        ("endpoint", {"endpoint": "https://push.example/" + "ब" * 300}),
        ("keys", {"keys": None}),
        ("keys.auth", {"keys": keys | {"auth": "short"}}),
        ("keys.auth", {"keys": keys | {"auth": "बाघ"}}),
        ("keys.p256dh", {"keys": keys | {"p256dh": "B" + "A" * 86}}),
    ]
    for field, mistake in mistakes:
        assert list(alice.refused("POST", PATH, good | mistake)["errors"]) == [field]

    settings.WEBHOOK_ALLOWED_NETWORKS = []
    assert "loopback" in alice.refused("POST", PATH, good)["errors"]["endpoint"][0]


def test_a_name_that_leads_to_a_private_address_gets_no_connection(
    alice, bob, network, service, deliver, settings
):
    settings.WEBHOOK_ALLOWED_NETWORKS = []
    network.names["push.test"] = ["127.0.0.1"]
    endpoint = f"http://push.test:{service.port}/"
    alice.post(PATH, **service.device("").subscription | {"endpoint": endpoint})
    Table(alice, bob)

    deliver()

    assert (network.lookups, service.connections) == (["push.test"], 0)


def test_subscriptions_are_capped_and_exported_without_secrets(limits, alice, service, phone):
    for _ in range(SUBSCRIPTIONS.limit - 1):
        service.subscribe(alice)

    assert alice.refused("POST", PATH, service.device("").subscription)["code"] == "cap_reached"
    assert alice.post(PATH, **phone.subscription)["id"] == phone.id
    first, *_ = exported(alice, "push_subscriptions")
    assert (set(first), first["service"]) == (
        {"id", "service", "language", "created_at"},
        "127.0.0.1",
    )


def test_a_subscription_does_not_keep_an_unused_guest(time, api, service):
    service.subscribe(api.guest())

    time.sweep(days=31)

    assert not User.objects.exists()


def test_processes_that_race_agree_on_one_key_and_claim_a_message_once(postgres_api, service):
    alice = postgres_api.register()
    assert len(set(race(*[lambda: alice.get("/push-key")["public_key"]] * 4))) == 1
    service.subscribe(alice)
    Table(alice, postgres_api.register())

    claims = race(*[lambda: claim(timezone.now())] * 4)

    assert sorted(map(len, claims)) == [0, 0, 0, 1]
