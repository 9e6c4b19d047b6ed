from datetime import datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from gameserver.accounts import mailing
from gameserver.accounts.closing import suspend
from gameserver.accounts.models import User, WaitingEmail
from tests.support.accounts import NEW_PASSWORD, code_of, log_in, verified, works
from tests.support.api import PASSWORD
from tests.support.racing import race

EMAIL = "Carol@example.org"
CONFIRM = "/password-resets/confirm"


class AnHourLater(datetime):
    """Django's signer reads the system's clock."""

    @classmethod
    def now(cls, tz=None):
        return super().now(tz) + timedelta(seconds=3601)


@pytest.fixture
def carol(time, api):
    return verified(api.register("carol", email=EMAIL))


def is_void(api, token):
    return code_of(api, CONFIRM, token=token, new_password=NEW_PASSWORD) == "invalid_reset_token"


def test_the_emailed_link_sets_a_password_once_and_ends_every_token(
    api, carol, emailed_tokens, mailoutbox, settings
):
    [token] = emailed_tokens("carol@EXAMPLE.org")
    assert mailoutbox[0].to == [EMAIL]
    assert f"\n{settings.PUBLIC_URL}/reset-password#token={token}\n" in mailoutbox[0].body

    session = api.with_session(api.post(CONFIRM, token=token, new_password=NEW_PASSWORD))

    assert (works(session), works(carol)) == (True, False)
    assert log_in(api, "carol", NEW_PASSWORD).id == carol.id
    assert is_void(api, token)


def test_a_weak_password_does_not_use_the_link_up(api, carol, emailed_tokens):
    [token] = emailed_tokens(EMAIL)

    assert code_of(api, CONFIRM, token=token, new_password="short") == "invalid_request"
    assert api.post(CONFIRM, token=token, new_password=NEW_PASSWORD)["user"]["id"] == carol.id


@pytest.mark.parametrize("event", ["an hour", "new email", "new password", "suspension"])
def test_a_link_is_void_after(time, api, carol, emailed_tokens, monkeypatch, event):
    [token] = emailed_tokens(EMAIL)

    match event:
        case "an hour":
            monkeypatch.setattr("django.contrib.auth.tokens.datetime", AnHourLater)
        case "new email":
            carol.post("/me/email", email="new@example.org", password=PASSWORD)
        case "new password":
            carol.post("/me/password", current_password=PASSWORD, new_password=NEW_PASSWORD)
        case "suspension":
            suspend(user=User.objects.get(), now=time.now)

    assert is_void(api, token)


def test_a_link_serves_only_its_own_account(api, carol, bob, emailed_tokens):
    [token] = emailed_tokens(EMAIL)

    for forged in (token.replace(carol.id, bob.id), token[:-1], carol.id, f"{carol.id}.é-é", "."):
        assert is_void(api, forged)


def test_accounts_that_share_an_address_get_one_email(api, carol, emailed_tokens, mailoutbox):
    verified(api.register("carols_son", email=EMAIL))

    assert (len(emailed_tokens(EMAIL)), len(mailoutbox)) == (2, 1)


def test_an_unknown_address_gets_no_email_and_is_forgotten(carol, emailed_tokens, mailoutbox):
    emailed_tokens("nobody@example.org")

    assert not mailoutbox
    assert not WaitingEmail.objects.exists()


def test_known_and_unknown_addresses_get_the_same_answers_for_the_same_work(limits, api, carol):
    def ask(email):
        with CaptureQueriesContext(connection) as work:
            answers = [api.request("POST", "/password-resets", {"email": email}) for _ in range(6)]
        statements = [query["sql"].replace(email, "") for query in work]
        return [(answer.status_code, answer.content) for answer in answers], statements

    answers, statements = ask(EMAIL)

    assert (answers, statements) == ask("nobody@example.org")
    assert [status for status, _ in answers] == [202] * 5 + [429]
    assert all(statement.startswith("INSERT") for statement in statements)


@pytest.mark.parametrize(("minutes_down", "emails"), [(2, 1), (60, 0)])
def test_an_email_that_fails_is_tried_again_for_an_hour(
    time, api, carol, monkeypatch, mailoutbox, minutes_down, emails
):
    def refuse(*_):
        raise ConnectionRefusedError

    api.post("/password-resets", email=EMAIL)
    with monkeypatch.context() as outage:
        outage.setattr(mailing, "send_mail", refuse)
        assert mailing.send_next(time.now)
    assert not mailing.send_next(time.now)

    time.advance(minutes=minutes_down)
    mailing.send_next(time.now)

    assert (len(mailoutbox), WaitingEmail.objects.count()) == (emails, 0)


def test_racing_workers_send_one_email_and_its_link_works_once(time, postgres_api, mailoutbox):
    verified(postgres_api.register("carol", email=EMAIL))
    postgres_api.post("/password-resets", email=EMAIL)

    race(*[lambda: mailing.send_next(time.now)] * 4)
    [email] = mailoutbox
    body = {"token": email.body.split("#token=")[1].split()[0], "new_password": NEW_PASSWORD}
    answers = race(*[lambda: postgres_api.request("POST", CONFIRM, body)] * 4)

    assert sorted(answer.status_code for answer in answers) == [201, 400, 400, 400]


@pytest.mark.parametrize("look_alike", ["kim@maİl.example", "\N{KELVIN SIGN}im@mail.example"])
def test_links_go_to_no_address_that_only_the_database_takes_for_the_same(
    time, postgres_api, mailoutbox, look_alike
):
    with connection.cursor() as cursor:
        # As under an operator's usual locale, in which the lower case of İ is i.
        cursor.execute(
            "SELECT collname FROM pg_collation WHERE collname IN ('C.utf8', 'en_US.UTF-8')"
        )
        collation = cursor.fetchone()[0]
        cursor.execute(f'ALTER TABLE accounts_user ALTER email TYPE text COLLATE "{collation}"')
    verified(postgres_api.register("dev", email=look_alike))
    verified(postgres_api.register("kim", email="kim@mail.example"))
    WaitingEmail.objects.all().delete()

    postgres_api.post("/password-resets", email="kim@mail.example")
    mailing.send_next(time.now)

    [email] = mailoutbox
    assert (email.to, email.body.count("#token=")) == (["kim@mail.example"], 1)
