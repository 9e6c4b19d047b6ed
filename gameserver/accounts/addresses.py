"""Changing an account's email address, and verifying it."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.core.signing import BadSignature, TimestampSigner
from django.db import transaction
from django.utils import translation

from gameserver.accounts import budgets
from gameserver.accounts.models import EmailStatus, Purpose, User, WaitingEmail
from gameserver.accounts.passwords import confirm_password, wrong_password
from gameserver.accounts.problems import InvalidEmailToken, NothingToVerify
from gameserver.accounts.tokens import lock_user
from rooms.core.problems import RateLimited

LINK_LIFE = timedelta(days=3)


def change_email(*, user: User, email: str, password: str, now: datetime) -> None:
    """The address can reset the password, so it takes the password to change it."""
    confirm_password(user, password, field="password")
    with transaction.atomic():
        current = lock_user(user.pk)
        if current is None or current.password != user.password:
            raise wrong_password("password")
        replace_email(current, email, now)
    user.email, user.email_status = current.email, current.email_status


def replace_email(user: User, email: str, now: datetime) -> None:
    is_another = email.lower() != user.email.lower()
    if is_another and user.email:
        _tell_of_change(user, now)
    user.email = email
    if is_another:
        user.email_status = EmailStatus.UNVERIFIED
        offer_verification(user, now)
    user.save(update_fields=["email", "email_status"])


def _tell_of_change(user: User, now: datetime) -> None:
    with suppress(RateLimited):
        # A thief must not be able to silence the owner's address by using its budget up.
        if user.email_status == EmailStatus.UNVERIFIED:
            budgets.EMAILS_BY_MAILBOX.spend(_mailbox(user.email))
        queue_email(Purpose.CHANGED, user.email, now, user)


def offer_verification(user: User, now: datetime) -> None:
    """For an address that was just given, which is stored even if no email may go to it."""
    with suppress(RateLimited, NothingToVerify):
        request_verification(user, now)


def request_verification(user: User, now: datetime) -> None:
    if not user.email or user.email_status == EmailStatus.VERIFIED:
        raise NothingToVerify
    budgets.VERIFICATIONS.spend(user.pk)
    budgets.EMAILS_BY_MAILBOX.spend(_mailbox(user.email))
    queue_email(Purpose.VERIFY, user.email, now, user)


def verification_link(user: User) -> str:
    return f"{settings.PUBLIC_URL}/verify-email#token={_signer(user).sign(user.pk)}"


def verify_email(*, user: User, token: str) -> None:
    """It takes the account as well as the link, or whoever reads a mistyped address could do it."""
    try:
        signed_for = _signer(user).unsign(token, max_age=LINK_LIFE)
    except BadSignature:
        raise InvalidEmailToken from None
    account = User.objects.filter(pk=user.pk, email=user.email)
    if signed_for != user.pk or not account.update(email_status=EmailStatus.VERIFIED):
        raise InvalidEmailToken
    user.email_status = EmailStatus.VERIFIED


def queue_email(purpose: Purpose, email: str, now: datetime, user: User | None = None) -> None:
    WaitingEmail.objects.create(
        purpose=purpose,
        email=email,
        username=user.username if user else "",
        language=(user and user.language) or translation.get_language(),
        created_at=now,
        due_at=now,
    )


def _signer(user: User) -> TimestampSigner:
    return TimestampSigner(salt=f"verify {user.email.lower()}", sep=".")


def _mailbox(email: str) -> str:
    """Many hosts deliver a.b+c@ to ab@."""
    name, _, host = email.lower().rpartition("@")
    return f"{name.partition('+')[0].replace('.', '')}@{host}"
