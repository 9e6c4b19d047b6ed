from base64 import urlsafe_b64encode
from functools import partial

import pytest
from cryptography.fernet import Fernet

from gameserver.accounts.models import User
from rooms.core.retries.models import Receipt
from rooms.core.retries.receipts import Key
from rooms.play.games.models import Game
from tests.support.api import PASSWORD
from tests.support.racing import race

KEY = {"Idempotency-Key": "6f1f0c1e-8a55-4a53-9d0b-3f1c5e0a7b21"}
NEW_GAME = {"opponent": "local"}


def test_a_retry_gets_the_first_answer_and_creates_nothing(alice):
    first, second = (
        alice.request("POST", "/games", NEW_GAME, headers=KEY, expect=201) for _ in "12"
    )

    assert second.json() == first.json()
    assert ("Idempotent-Replayed" in first.headers, second.headers["Idempotent-Replayed"]) == (
        False,
        "true",
    )
    assert Game.objects.count() == 1


def test_a_key_belongs_to_one_user_and_one_request_for_a_day(time, alice, bob):
    first = alice.ok("POST", "/games", NEW_GAME, headers=KEY)

    assert bob.ok("POST", "/games", NEW_GAME, headers=KEY)["id"] != first["id"]
    for path, body in [("/games", {"opponent": "ai"}), ("/rooms", NEW_GAME)]:
        assert alice.refused("POST", path, body, headers=KEY)["code"] == "idempotency_key_reused"
    time.sweep(hours=24)
    assert not Receipt.objects.exists()


@pytest.mark.parametrize(
    ("path", "wrong", "right"),
    [("/games", {}, NEW_GAME), ("/users", {}, {"username": "meera", "password": PASSWORD})],
)
def test_a_refusal_does_not_use_the_key_up(api, path, wrong, right):
    guest = api.guest()
    guest.request("POST", path, wrong, headers=KEY, expect=400)

    guest.request("POST", path, right, headers=KEY, expect=201)


def test_a_kept_answer_does_not_give_its_token_away(api):
    first, second = (api.ok("POST", "/guests", headers=KEY) for _ in "12")

    assert first == second
    row = Receipt.objects.values().get()
    stored = str(row | {"answer": bytes(row["answer"])})
    assert first["token"] not in stored
    assert KEY["Idempotency-Key"] not in stored


def test_an_answer_that_the_first_release_kept_is_given_again(alice):
    first = alice.request("POST", "/games", NEW_GAME, headers=KEY, expect=201)
    key = Key(KEY["Idempotency-Key"], owner=alice.id, anonymous=False)
    token = Fernet(urlsafe_b64encode(key.seal)).encrypt(first.content).decode()
    assert len(Receipt.objects.get().answer) < len(token) / 4
    Receipt.objects.update(answer=None, sealed_answer=token)

    assert alice.ok("POST", "/games", NEW_GAME, headers=KEY) == first.json()


def test_a_key_that_strangers_could_share_is_refused(api):
    assert (
        "Idempotency-Key"
        in api.refused("POST", "/guests", headers={"Idempotency-Key": "1"})["errors"]
    )


def test_an_upload_is_the_same_request_under_another_boundary(alice):
    upload = partial(alice.ok, "POST", "/imports", headers=KEY, files={"file": b"1. G33 B1122"})

    assert upload() == upload()


def test_the_query_is_part_of_the_request_apart_from_the_wait(alice):
    record, game = {"text": "1. c3"}, alice.post("/games", **NEW_GAME)
    hint = partial(alice.ok, "POST", f"/games/{game['id']}/hint", headers={"Idempotency-Key": "2"})
    alice.ok("POST", "/imports?ruleset=bagh-chal", record, headers=KEY)

    refusal = alice.refused("POST", "/imports?ruleset=bagh-bakri", record, headers=KEY)

    assert refusal["code"] == "idempotency_key_reused"
    assert hint(params={"wait_seconds": 0}) == hint()


def test_a_post_that_waits_answers_and_keeps_what_it_waited_for(site):
    player = site.guest()
    game = player.post("/games", **NEW_GAME, position="TG2T/5/5/5/T3T t 15 4")
    path = f"/games/{game['id']}/hint?wait_seconds=60"

    first, retry = (player.request("POST", path, headers=KEY, expect=201) for _ in "12")

    assert (first.json()["status"], first.json()["best_move"]) == ("done", "a1xc1")
    assert "Idempotent-Replayed" not in first.headers
    assert (retry.json(), retry.headers["Idempotent-Replayed"]) == (first.json(), "true")


def test_racing_retries_act_once(postgres_api):
    me, account = postgres_api.guest(), {"username": "meera", "password": PASSWORD}

    games = race(*[partial(me.ok, "POST", "/games", NEW_GAME, headers=KEY)] * 4)
    users = race(*[partial(postgres_api.request, "POST", "/users", account, headers=KEY)] * 4)

    assert {game["id"] for game in games} == {Game.objects.get().id}
    assert {user.json().get("code") for user in users} <= {None, "request_in_progress"}
    assert User.objects.filter(username="meera").count() == 1


def test_a_snapshot_is_not_sent_again_until_it_changes(table):
    held = {"If-None-Match": table.goat.request("GET", table.path).headers["ETag"]}

    assert table.goat.request("GET", table.path, headers=held, expect=304).content == b""
    table.play("c3")
    assert (
        table.goat.request("GET", table.path, headers=held, expect=200).headers["ETag"]
        != held["If-None-Match"]
    )
