import pytest
from django.contrib.auth.hashers import make_password
from django.utils import timezone

from gameserver.accounts import tokens
from gameserver.accounts.models import User
from gameserver.accounts.problems import InvalidCredentials
from rooms.core.callers import caller_with_token
from rooms.core.problems import InvalidToken
from tests.support.accounts import NEW_PASSWORD, code_of, log_in, personal, works
from tests.support.api import PASSWORD

CHANGE = {"current_password": PASSWORD, "new_password": NEW_PASSWORD}


def test_a_new_password_ends_every_other_token_of_mine(api, alice, bob):
    laptop, script = log_in(api, "alice"), personal(alice, "play")

    alice.post("/me/password", **CHANGE)

    assert [works(one) for one in (alice, laptop, script, bob)] == [True, False, False, True]
    assert code_of(api, "/tokens", username="alice", password=PASSWORD) == "invalid_credentials"
    assert works(log_in(api, "alice", NEW_PASSWORD))


@pytest.mark.parametrize(
    ("field", "code"), [("current_password", "wrong_password"), ("new_password", "invalid_request")]
)
def test_a_refused_change_changes_nothing(api, alice, field, code):
    laptop = log_in(api, "alice")

    problem = alice.refused("POST", "/me/password", {**CHANGE, field: "short"})

    assert (problem["code"], list(problem["errors"])) == (code, [field])
    assert works(laptop)
    assert works(log_in(api, "alice"))


def test_a_log_in_that_a_new_password_overtakes_gets_no_token(alice):
    checked_a_moment_ago = User.objects.get()
    alice.post("/me/password", **CHANGE)

    with pytest.raises(InvalidCredentials):
        tokens.log_in(checked_a_moment_ago, timezone.now(), device="")


def test_a_token_that_a_new_password_overtakes_makes_no_other(api, alice):
    thief = caller_with_token(log_in(api, "alice").token)
    alice.post("/me/password", **CHANGE)

    with pytest.raises(InvalidToken):
        tokens.issue_personal_token(
            maker=thief, name="spare", scopes=["play"], expires_in_seconds=None, now=timezone.now()
        )


def test_my_password_sets_changes_and_removes_my_email(alice):
    for email in ("a@example.org", "b@example.org", ""):
        assert alice.post("/me/email", email=email, password=PASSWORD)["email"] == (email or None)
        assert code_of(alice, "/me/email", email="c@example.org", password="no") == "wrong_password"
        assert alice.get("/me")["email"] == (email or None)


def test_a_guest_has_no_password_or_email_to_change(api):
    guest = api.guest()

    assert code_of(guest, "/me/password", **CHANGE) == "account_required"
    assert code_of(guest, "/me/email", email="a@example.org", password="x") == "account_required"


# One password: as some Hindi keyboards type it, then in Unicode's composed and decomposed forms.
SPELLINGS = ["pahā\u095c-par-bāgh", "pahāड\u093c-par-bāgh", "paha\u0304ड\u093c-par-ba\u0304gh"]


def test_passwords_that_differ_only_in_normalisation_are_the_same(api):
    sita = api.register("sita", password=SPELLINGS[0])

    for spelling in SPELLINGS:
        assert log_in(api, "sita", spelling).id == sita.id
        sita.post("/me/email", email="sita@example.com", password=spelling)
    assert (
        code_of(api, "/tokens", username="sita", password="pahad-par-bagh") == "invalid_credentials"
    )


@pytest.mark.parametrize(("stored", "typed"), [(0, 0), (1, 2), (2, 2), (2, 1), (2, 0)])
def test_a_password_stored_as_it_was_typed_still_works_and_then_in_any_spelling(
    api, alice, stored, typed
):
    User.objects.filter(pk=alice.id).update(password=make_password(SPELLINGS[stored]))

    for spelling in [SPELLINGS[typed], *SPELLINGS]:
        assert log_in(api, "alice", spelling).id == alice.id


def test_replacing_an_old_hash_never_undoes_a_change_of_password(api, alice):
    User.objects.filter(pk=alice.id).update(password=make_password(SPELLINGS[0]))
    stale = User.objects.get(pk=alice.id)
    User.objects.filter(pk=alice.id).update(password=make_password(NEW_PASSWORD))

    assert not stale.check_password(SPELLINGS[0])
    assert log_in(api, "alice", NEW_PASSWORD).id == alice.id
