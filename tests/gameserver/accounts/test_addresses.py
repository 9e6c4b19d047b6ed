import re

import pytest
from django.utils import timezone

from gameserver.accounts import addresses, mailing
from gameserver.accounts.models import User, WaitingEmail
from tests.support.accounts import code_of, personal, verified
from tests.support.api import PASSWORD

EMAIL = "carol@example.org"
CONFIRM, RESEND = "/me/email/confirm", "/me/email/verification"


@pytest.fixture
def sent(mailoutbox):
    """Sends what waits, and gives those emails."""

    def send():
        mailoutbox.clear()
        while mailing.send_next(timezone.now()):
            pass
        return list(mailoutbox)

    return send


def token_in(mail):
    return re.search(r"/verify-email#token=(\S+)", mail.body)[1]


def change(user, email):
    return user.post("/me/email", email=email, password=PASSWORD)


@pytest.mark.parametrize("was_guest", [False, True])
def test_only_a_verified_address_resets_the_password(api, sent, emailed_tokens, was_guest):
    carol = (api.guest() if was_guest else api).register("carol", email=EMAIL)
    [mail] = sent()
    assert (mail.to, carol.get("/me")["email_status"]) == ([EMAIL], "unverified")
    assert emailed_tokens(EMAIL) == []

    assert carol.post(CONFIRM, token=token_in(mail))["email_status"] == "verified"

    assert len(emailed_tokens(EMAIL)) == 1
    assert code_of(carol, RESEND) == "nothing_to_verify"
    assert personal(carol, "play").get("/me")["email_status"] is None


def test_whoever_reads_a_mistyped_address_cannot_verify_it(api, sent):
    carol = api.register("carol", email=EMAIL)
    token = token_in(*sent())
    reader = api.register("reader", email=EMAIL)

    assert code_of(api, CONFIRM, token=token) == "token_required"
    assert code_of(reader, CONFIRM, token=token) == "invalid_email_token"
    assert carol.get("/me")["email_status"] == "unverified"


def test_a_link_is_void_if_it_is_altered_old_or_for_another_address(api, sent, monkeypatch):
    carol = api.register("carol", email=EMAIL)
    token = token_in(*sent())

    for forged in (token[:-1], carol.id, "é.é.é", "."):
        assert code_of(carol, CONFIRM, token=forged) == "invalid_email_token"
    with monkeypatch.context() as later:
        later.setattr(addresses, "LINK_LIFE", -1)
        assert code_of(carol, CONFIRM, token=token) == "invalid_email_token"
    change(carol, "other@example.org")
    assert code_of(carol, CONFIRM, token=token) == "invalid_email_token"


def test_a_change_tells_the_old_address_and_asks_the_new_one(api, sent, emailed_tokens):
    carol = verified(api.register("carol", email=EMAIL))
    assert (change(carol, EMAIL.upper())["email_status"], sent()) == ("verified", [])

    assert change(carol, "new@example.org")["email_status"] == "unverified"

    mails = {mail.to[0].lower(): mail for mail in sent()}
    assert "carol" in mails[EMAIL].body
    assert not re.search("new@|token", mails[EMAIL].body)
    assert emailed_tokens(EMAIL) == emailed_tokens("new@example.org") == []
    carol.post(CONFIRM, token=token_in(mails["new@example.org"]))
    assert change(carol, "")["email_status"] is None
    assert [mail.to for mail in sent()] == [["new@example.org"]]


def test_an_address_from_the_release_resets_and_may_be_verified(alice, sent, emailed_tokens):
    stored_default = User._meta.get_field("email_status").db_default
    User.objects.update(email=EMAIL, email_status=stored_default)

    assert (alice.get("/me")["email_status"], len(emailed_tokens(EMAIL))) == ("legacy", 1)
    alice.request("POST", RESEND, expect=202)
    assert alice.post(CONFIRM, token=token_in(*sent()))["email_status"] == "verified"


def test_a_mailbox_cannot_be_flooded_nor_its_owner_kept_from_hearing_of_a_change(limits, api, sent):
    carol = verified(api.register("carol", email=EMAIL))
    pests = [api.register(email=f"Ca.rol+{number}@example.org") for number in range(6)]
    assert code_of(pests[0], RESEND) == "rate_limited"
    change(pests[-1], "")
    assert len(sent()) == 4

    change(carol, "")

    assert [mail.to for mail in sent()] == [[EMAIL]]


def test_emails_wait_in_the_accounts_language_or_else_the_askers(api):
    carol = verified(api.register("carol", email=EMAIL))
    body, nepali = {"email": "new@example.org", "password": PASSWORD}, {"Accept-Language": "ne"}

    carol.ok("POST", "/me/email", body, headers=nepali)
    carol.ok("PATCH", "/me", {"language": "be"})
    carol.ok("POST", RESEND, headers=nepali)

    assert [each.language for each in WaitingEmail.objects.order_by("pk")] == ["ne", "ne", "be"]
