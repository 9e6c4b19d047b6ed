import pytest
from django.db import connection

from gameserver.accounts.models import User
from tests.support.accounts import code_of, log_in, personal
from tests.support.api import PASSWORD, Table
from tests.support.racing import race


def test_a_guest_becomes_an_account_and_keeps_its_id_games_and_token(api, bob):
    guest = api.guest()
    table = Table(guest, bob)

    account = guest.register("Carol")

    assert (account.id, account.token) == (guest.id, guest.token)
    assert guest.get("/me")["is_guest"] is False
    assert table.game["players"]["goat"]["username"] == "Carol"
    assert log_in(api, "carol").id == guest.id


def test_a_guest_stays_a_guest_when_its_name_is_taken(api, alice):
    guest = api.guest()

    assert code_of(guest, "/users", username="ALICE", password=PASSWORD) == "username_taken"
    assert guest.get("/me")["is_guest"] is True


def test_an_accounts_token_registers_another_account(alice):
    other = alice.register("carol")

    assert other.id != alice.id
    assert alice.get("/me")["username"] == "alice"


@pytest.mark.parametrize(
    ("password", "reason"),
    [
        ("xk3f", "too short"),
        ("password123", "too common"),
        ("8402917465102", "entirely numeric"),
        ("shepherdess1", "too similar"),
        ("x" * 201, "200 characters"),
        ("a-long-walk\0", "Null"),
        (12345678, "string"),
    ],
)
def test_a_weak_password_is_refused_with_the_reason(api, password, reason):
    problem = api.refused("POST", "/users", {"username": "shepherdess", "password": password})

    assert reason in " ".join(problem["errors"]["password"])
    assert not User.objects.exists()


@pytest.mark.parametrize("email", ["nobody", "a@example.org\nBcc: b@example.org", 7])
def test_a_bad_email_is_refused(api, email):
    body = {"username": "carol", "password": PASSWORD, "email": email}

    assert list(api.refused("POST", "/users", body)["errors"]) == ["email"]


def test_only_i_see_my_email_and_only_with_the_account_scope(api):
    carol = api.register("Carol", email="carol@example.org")

    assert carol.get("/me")["email"] == "carol@example.org"
    assert personal(carol, "play").get("/me")["email"] is None
    assert "email" not in carol.get("/users/CAROL")
    assert "email" not in carol.user


def test_the_database_holds_neither_passwords_nor_tokens(alice):
    script = personal(alice, "play")

    stored = "\n".join(connection.connection.iterdump())

    assert "alice" in stored
    assert not any(secret in stored for secret in (PASSWORD, alice.token[3:], script.token[3:]))


def test_a_race_for_a_name_and_its_look_alikes_has_one_winner(postgres_api):
    callers = [postgres_api, postgres_api, postgres_api.guest(), postgres_api.guest()]

    def claim(caller, name):
        return lambda: caller.request("POST", "/users", {"username": name, "password": PASSWORD})

    answers = race(*map(claim, callers, ["carol", "CAROL", "carol", "car0l"]))

    assert sorted(answer.status_code for answer in answers) == [201, 409, 409, 409]
    assert User.objects.filter(is_guest=False).count() == 1


def test_a_guest_that_registers_twice_at_once_is_upgraded_once(postgres_api):
    guest = postgres_api.guest()

    def claim(name):
        return lambda: guest.request("POST", "/users", {"username": name, "password": PASSWORD})

    made = [
        answer.json()["user"] for answer in race(*map(claim, ["ann", "ben"])) if answer.is_success
    ]

    assert [user["username"] for user in made if user["id"] == guest.id] == [
        guest.get("/me")["username"]
    ]
