"""Sends the reset emails on a thread of its own, so that a slow mail server delays nothing else."""

import logging
import threading
from datetime import datetime, timedelta

from django.conf import settings
from django.core.mail import send_mail
from django.db import Error as DatabaseError
from django.db import connections
from django.template.loader import render_to_string
from django.utils import timezone, translation

from gameserver.accounts.models import ResetRequest, User
from gameserver.accounts.resets import reset_link
from rooms.core.languages import ENGLISH, offered, say
from rooms.core.words import words

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=2)
GIVE_UP_AFTER = timedelta(hours=1)
_ACCOUNTS_AN_EMAIL = 50

_sending = threading.Lock()


def start_sending(now: datetime) -> None:
    if ResetRequest.objects.filter(due_at__lte=now).exists() and _sending.acquire(blocking=False):
        threading.Thread(target=_send_and_stop, name="email", daemon=True).start()


def _send_and_stop() -> None:
    try:
        while send_next(timezone.now()):
            pass
    except DatabaseError as error:
        logger.warning("The outbox could not reach the database: %s", error)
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
        logger.warning("A password reset email could not be sent: %r", error)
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
