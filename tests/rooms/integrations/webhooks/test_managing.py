import json

import pytest

from rooms.integrations.webhooks.models import Delivery
from tests.support import ranked
from tests.support.api import Table


def test_the_secret_is_shown_only_once(alice, hook):
    shown = alice.get(hook["path"])

    assert hook["secret"].startswith("whsec_")
    assert "secret" not in shown
    assert alice.get("/webhooks")["results"] == [shown]
    assert {"game_started", "your_turn", "game_ended"} <= set(shown["events"])


def test_no_cache_may_keep_the_secret(alice, receiver):
    answer = alice.request("POST", "/webhooks", {"url": receiver.url}, expect=201)

    assert answer.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    ("method", "tail"),
    [("GET", ""), ("PATCH", ""), ("DELETE", ""), ("GET", "/deliveries"), ("POST", "/ping")],
)
def test_another_users_webhook_does_not_exist(bob, hook, method, tail):
    bob.request(method, hook["path"] + tail, expect=404)

    assert bob.get("/webhooks")["results"] == []


def test_a_guest_must_register_first(api, receiver):
    problem = api.guest().refused("POST", "/webhooks", {"url": receiver.url})

    assert problem["code"] == "account_required"


def test_a_play_token_can_neither_see_nor_add_webhooks(alice, receiver):
    token = alice.post("/me/tokens", name="bot", scopes=["play"])["token"]
    bot = alice.with_session({"token": token, "user": alice.user})

    assert bot.refused("GET", "/webhooks")["code"] == "insufficient_scope"
    assert bot.refused("POST", "/webhooks", {"url": receiver.url})["code"] == "insufficient_scope"


@pytest.mark.parametrize(
    "url",
    [
        *("", "hook", "//a.test/", "ftp://a.test/", "file:///etc/passwd", "http://", 7),
        *("http://a.test:0/", "http://a.test:70000/", "http://[::/", "http://a..test/"),
        *("http://me:secret@a.test/", "http://a.test/\r\nX: y", "http://a test/"),
        pytest.param("http://a.test/" + "é" * 1000, id="too long once encoded"),
    ],
)
def test_a_bad_url_is_named(alice, network, url):
    assert list(alice.refused("POST", "/webhooks", {"url": url}, expect=400)["errors"]) == ["url"]


@pytest.mark.parametrize("events", [[], ["move"], "your_turn", [None], [["your_turn"]]])
def test_bad_event_types_are_named(alice, hook, events):
    assert "events" in alice.refused("PATCH", hook["path"], {"events": events})["detail"]


def test_a_url_is_stored_in_its_normal_form_and_is_not_looked_up(alice, network):
    created = alice.post("/webhooks", url="HTTPS://Bücher.test/a b?c=é#d")

    assert created["url"] == "https://xn--bcher-kva.test/a%20b?c=%C3%A9"
    assert network.lookups == []


def test_a_user_has_at_most_five(alice, receiver, limits):
    for _ in range(5):
        alice.post("/webhooks", url=receiver.url)

    assert alice.refused("POST", "/webhooks", {"url": receiver.url})["code"] == "cap_reached"


def test_a_webhook_that_was_off_starts_again_with_the_next_event(
    alice, bob, hook, receiver, deliver
):
    off = alice.ok("PATCH", hook["path"], {"active": False})
    table = Table(alice, bob)
    deliver()
    assert alice.refused("POST", f"{hook['path']}/ping")["code"] == "webhook_off"

    on = alice.ok("PATCH", hook["path"], {"active": True})
    bob.post(f"{table.path}/resign")
    deliver()

    assert [(h["active"], h["off_reason"]) for h in (off, on)] == [(False, "owner"), (True, None)]
    assert receiver.types == ["game_ended"]


def test_deleting_a_webhook_drops_what_was_pending(alice, hook, receiver, deliver):
    alice.post(f"{hook['path']}/ping")

    alice.delete(hook["path"])
    deliver()

    assert receiver.messages == []
    assert not Delivery.objects.exists()


def test_a_closing_account_sends_no_more(alice, hook, receiver, deliver, time):
    alice.post(f"{hook['path']}/ping")

    ranked.close_account(alice)
    deliver()

    assert receiver.messages == []
    assert alice.get(hook["path"])["off_reason"] == "operator"


def test_an_export_holds_webhooks_and_their_logs_but_no_secret(alice, hook):
    ping = alice.post(f"{hook['path']}/ping")

    [exported] = ranked.exported(alice, "webhooks")

    assert (exported["url"], exported["deliveries"]) == (hook["url"], [ping])
    assert hook["secret"] not in json.dumps(exported)


def test_the_operator_can_switch_a_webhook_off_and_never_sees_its_secret(alice, hook, admin_client):
    page = admin_client.get(f"/admin/webhooks/webhook/{hook['id']}/change/").content.decode()
    action = {"action": "switch_off", "_selected_action": hook["id"]}
    admin_client.post("/admin/webhooks/webhook/", action)

    assert hook["url"] in page
    assert hook["secret"] not in page
    assert alice.get(hook["path"])["off_reason"] == "operator"
