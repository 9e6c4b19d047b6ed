import pytest
from django.utils import timezone

from gameserver.accounts import budgets, tokens
from gameserver.accounts.models import Token, User
from rooms.core.callers import caller_with_token
from rooms.core.problems import InvalidToken
from tests.support.accounts import code_of, log_in, personal, with_token, works
from tests.support.api import PASSWORD


def test_the_list_shows_my_tokens_and_marks_the_current_one(time, alice, bob):
    time.advance(1)
    made = alice.post("/me/tokens", name="My bot", scopes=["play"], expires_in_seconds=3600)

    newest, oldest = alice.get("/tokens")["results"]

    assert made == {**newest, "token": made["token"]}
    assert (newest["name"], newest["scopes"], newest["current"]) == (
        "My bot",
        ["read", "play"],
        False,
    )
    assert newest["expires_at"] == "2030-01-01T13:00:01.000Z"
    assert (oldest["name"], oldest["current"], oldest["expires_at"]) == (None, True, None)


def test_i_revoke_my_own_tokens_only(api, alice, bob):
    laptop = log_in(api, "alice")
    token_id = next(token["id"] for token in laptop.get("/tokens")["results"] if token["current"])

    bob.request("DELETE", f"/tokens/{token_id}", expect=404)
    assert works(laptop)
    alice.delete(f"/tokens/{token_id}")

    assert (works(laptop), works(alice)) == (False, True)


def test_any_token_can_log_itself_out(alice):
    reader = personal(alice, "read")

    reader.delete("/tokens/current")

    assert (works(reader), works(alice)) == (False, True)


def test_a_token_expires_and_is_then_forgotten(time, alice):
    script = personal(alice, "play", expires_in_seconds=60)
    time.advance(59)
    held_by_a_socket = caller_with_token(script.token)

    time.advance(1)

    assert not works(script)
    with pytest.raises(InvalidToken):
        held_by_a_socket.require("play")
    assert len(alice.get("/tokens")["results"]) == 1
    time.sweep()
    assert Token.objects.count() == 1


def test_a_token_cannot_make_a_stronger_one(alice):
    asked = {"name": "more", "scopes": ["play"]}

    assert code_of(personal(alice, "play"), "/me/tokens", **asked) == "insufficient_scope"
    assert code_of(personal(alice, "account"), "/me/tokens", **asked) == "insufficient_scope"


@pytest.mark.parametrize("seconds", [None, 61])
def test_a_token_cannot_make_one_that_outlasts_it(time, alice, seconds):
    maker = personal(alice, "account", expires_in_seconds=60)
    asked = {"name": "later", "scopes": ["read"], "expires_in_seconds": seconds}

    assert "outlast" in maker.refused("POST", "/me/tokens", asked)["detail"]
    assert works(personal(maker, "read", expires_in_seconds=60))


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("name", ""),
        ("name", "two\nlines"),
        ("scopes", []),
        ("scopes", "play"),
        ("scopes", ["admin"]),
        ("scopes", [None]),
        ("expires_in_seconds", 0),
        ("expires_in_seconds", 10**18),
    ],
)
def test_a_bad_wish_for_a_token_names_its_field(alice, field, value):
    problem = alice.refused("POST", "/me/tokens", {"name": "a", "scopes": ["read"], field: value})

    assert [name.split(".")[0] for name in problem["errors"]] == [field]


def test_personal_tokens_are_capped(limits, alice):
    for _ in range(budgets.PERSONAL_TOKENS.limit):
        tokens.issue_token(User.objects.get(), timezone.now(), name="script")

    assert code_of(alice, "/me/tokens", name="more", scopes=["read"]) == "cap_reached"


@pytest.mark.parametrize("token", ["bb_", "bb_unknown", "bbo_unknown", "other", "x" * 5000])
def test_an_unknown_token_is_refused_even_on_a_public_route(alice, token):
    assert with_token(alice, token).refused("GET", "/users/alice")["code"] == "invalid_token"


def test_the_last_use_is_noted_to_the_hour(time, alice):
    def last_use_after_a_request():
        alice.get("/me")
        return Token.objects.get().last_used_at

    time.advance(minutes=59)
    assert last_use_after_a_request() < time.now
    time.advance(minutes=2)
    assert last_use_after_a_request() == time.now


@pytest.mark.parametrize("idle_hours", [0, 2])
def test_a_server_authenticates_in_one_statement(
    time, alice, monkeypatch, django_assert_num_queries, idle_hours
):
    put_off = []
    monkeypatch.setattr(tokens, "running_hub", lambda: True)
    monkeypatch.setattr(tokens.executors.GENERAL, "submit", lambda *job: put_off.append(job))
    time.advance(hours=idle_hours)

    with django_assert_num_queries(1):
        assert caller_with_token(alice.token).user.username == "alice"

    assert len(put_off) == (idle_hours > 0)


def test_log_ins_are_told_apart_by_browser_and_system_alone(api, alice):
    credentials = {"username": "alice", "password": PASSWORD}
    for user_agent in [
        "Mozilla/5.0 (Linux; Android 13; SM-A135F) AppleWebKit/537.36 (KHTML, like Gecko) "
        "Chrome/120.0.0.0 Mobile Safari/537.36",
        "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:128.0) Gecko/20100101 Firefox/128.0",
        "?" * 5000,
    ]:
        api.ok("POST", "/tokens", credentials, headers={"User-Agent": user_agent})

    devices = {token["device"] for token in alice.get("/tokens")["results"] if not token["current"]}

    assert devices == {"Chrome Mobile, Android", "Firefox, Windows", None}
