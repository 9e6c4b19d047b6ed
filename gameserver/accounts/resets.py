"""A new password, for whoever can read the account's email."""

import logging
import threading
from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import send_mail
from django.db import Error as DatabaseError
from django.db import connections
from django.template.loader import render_to_string
from django.utils import timezone, translation

from gameserver.accounts.models import ResetRequest, User
from gameserver.accounts.passwords import hash_new_password, replace_password
from gameserver.accounts.problems import InvalidResetToken
from rooms.core.languages import ENGLISH, offered, say
from rooms.core.words import words

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=2)
GIVE_UP_AFTER = timedelta(hours=1)
_ACCOUNTS_AN_EMAIL = 50

_sending = threading.Lock()


def request_reset(*, email: str, now: datetime) -> None:
    """The same work for any address. `send_next` looks it up later, where nobody can time it."""
    ResetRequest.objects.create(
        email=email, language=translation.get_language(), created_at=now, due_at=now
    )


def reset_link(user: User) -> str:
    """It signs the password's hash and the email too, so a change of either voids it."""
    signature = default_token_generator.make_token(user)
    # In the fragment, which reaches no log and no Referer header.
    return f"{settings.PUBLIC_URL}/reset-password#token={user.pk}.{signature}"


def reset_password(*, token: str, new_password: str) -> User:
    user_id, _, signature = token.partition(".")
    user = User.objects.filter(pk=user_id, is_active=True).first()
    if user is None or not default_token_generator.check_token(user, signature):
        raise InvalidResetToken
    if not replace_password(user, hash_new_password(new_password, user, field="new_password")):
        raise InvalidResetToken
    return user


def start_sending(now: datetime) -> None:
    """On a thread of its own, so that a slow mail server delays nothing else."""
    if ResetRequest.objects.filter(due_at__lte=now).exists() and _sending.acquire(blocking=False):
        threading.Thread(target=_send_and_stop, name="email", daemon=True).start()


def _send_and_stop() -> None:
    try:
        while send_next(timezone.now()):
            pass
    except DatabaseError as error:
        logger.warning("Sending emails could not reach the database: %s", error)
    finally:
        _sending.release()
        connections.close_all()


def send_next(now: datetime) -> bool:
    """Whether anything was due. A request stays until its email has gone, or for an hour."""
    due = ResetRequest.objects.filter(due_at__lte=now)
    request = due.order_by("due_at").first()
    if request is None:
        return False
    # Of several workers, the one that moves the deadline sends.
    if not due.filter(pk=request.pk).update(due_at=now + RETRY_AFTER):
        return True
    try:
        if now - request.created_at < GIVE_UP_AFTER:
            _send_links(request.email, request.language)
    except (OSError, ValueError) as error:
        # Not its `repr`, which for an encoding error holds all that was to be sent.
        logger.warning(
            "A password reset email could not be sent: %s: %s", type(error).__name__, error
        )
    else:
        request.delete()
    return True


def _send_links(email: str, asked_in: str) -> None:
    accounts = User.objects.with_email(email).filter(is_active=True).order_by("created_at")
    if users := list(accounts[:_ACCOUNTS_AN_EMAIL]):
        links = [(user.username, reset_link(user)) for user in users]
        with translation.override(offered(users[0].language) or offered(asked_in) or ENGLISH):
            subject = say(words("Reset your Bagh-Bakri password"))
            text = render_to_string(
                "accounts/reset_email.txt", {"links": links, "site": settings.PUBLIC_URL}
            )
        send_mail(subject, text, None, [users[0].email])
