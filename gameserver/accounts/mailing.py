"""Writes and sends the emails that wait."""

import logging
import threading
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.core.mail import send_mail
from django.db import Error as DatabaseError
from django.db import connections
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils import timezone, translation

from gameserver.accounts.addresses import verification_link
from gameserver.accounts.models import EmailStatus, Purpose, User, WaitingEmail
from gameserver.accounts.resets import reset_link, resettable
from rooms.core.languages import ENGLISH, offered, say
from rooms.core.words import words

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=2)
GIVE_UP_AFTER = timedelta(hours=1)
_ACCOUNTS_AN_EMAIL = 50
_SUBJECTS = {
    Purpose.RESET: words("Reset your Bagh-Bakri password"),
    Purpose.VERIFY: words("Confirm your email address for Bagh-Bakri"),
    Purpose.CHANGED: words("Your Bagh-Bakri email address was changed"),
}

_sending = threading.Lock()


def start_sending(now: datetime) -> None:
    """On a thread of its own, so that a slow mail server delays nothing else."""
    if WaitingEmail.objects.filter(due_at__lte=now).exists() and _sending.acquire(blocking=False):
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
    """Whether anything was due. An email waits until it has gone, or for an hour."""
    due = WaitingEmail.objects.filter(due_at__lte=now)
    waiting = due.order_by("due_at").first()
    if waiting is None:
        return False
    # Of several workers, the one that moves the deadline sends.
    if not due.filter(pk=waiting.pk).update(due_at=now + RETRY_AFTER):
        return True
    try:
        if now - waiting.created_at < GIVE_UP_AFTER:
            _send(waiting)
    except (OSError, ValueError) as error:
        # Not its `repr`, which for an encoding error holds all that was to be sent.
        logger.warning("An email could not be sent: %s: %s", type(error).__name__, error)
    else:
        waiting.delete()
    return True


def _send(waiting: WaitingEmail) -> None:
    accounts = User.objects.with_email(waiting.email).filter(is_active=True)
    match waiting.purpose:
        case Purpose.RESET:
            _send_links(waiting, resettable(accounts), reset_link)
        case Purpose.VERIFY:
            unverified = accounts.exclude(email_status=EmailStatus.VERIFIED)
            _send_links(waiting, unverified, verification_link)
        case Purpose.CHANGED:
            _send_text(waiting, waiting.email, username=waiting.username)


def _send_links(
    waiting: WaitingEmail, accounts: QuerySet[User], link: Callable[[User], str]
) -> None:
    """One email for all the accounts that share the address."""
    # PostgreSQL may lower İ to i, and so match somebody else's address. Bytes lower only A to Z.
    address, oldest_first = waiting.email.encode().lower(), accounts.order_by("created_at")
    sharing = [user for user in oldest_first if user.email.encode().lower() == address]
    if users := sharing[:_ACCOUNTS_AN_EMAIL]:
        links = [(user.username, link(user)) for user in users]
        _send_text(waiting, users[0].email, users[0].language, links=links)


def _send_text(waiting: WaitingEmail, to: str, language: str = "", **context: Any) -> None:
    template = f"accounts/{waiting.purpose}_email.txt"
    with translation.override(offered(language) or offered(waiting.language) or ENGLISH):
        subject = say(_SUBJECTS[Purpose(waiting.purpose)])
        text = render_to_string(template, {"site": settings.PUBLIC_URL, **context})
    send_mail(subject, text, None, [to])
