"""Stores a browser's subscription."""

from collections.abc import Mapping
from datetime import datetime

from django.db import IntegrityError, transaction

from rooms.core.callers import Caller, lock_users
from rooms.core.limits.budgets import Cap
from rooms.core.problems import Unavailable
from rooms.core.words import words
from rooms.integrations.push.models import PushSubscription
from rooms.play.inbox.log import last_event_id

SUBSCRIPTIONS = Cap(
    "push_subscriptions",
    20,
    "push subscriptions of one user",
    words("Too many devices get your notifications. Log out on one of them first."),
)


def subscribe(
    *, caller: Caller, endpoint: str, keys: Mapping[str, str], language: str, now: datetime
) -> PushSubscription:
    """An endpoint is one browser, so it serves only the log-in that sent it last."""
    user = caller.user
    latest = {"token_id": caller.token_id, "language": language, **keys}
    try:
        with transaction.atomic():
            lock_users(user.pk)  # So that racing requests can't pass the cap together.
            others = PushSubscription.objects.filter(user=user).exclude(endpoint=endpoint)
            SUBSCRIPTIONS.admit(others.count())
            PushSubscription.objects.filter(endpoint=endpoint).exclude(user=user).delete()
            start = {"user": user, "last_event_id": last_event_id(user.pk), "created_at": now}
            return PushSubscription.objects.update_or_create(
                endpoint=endpoint, user=user, defaults=latest, create_defaults=latest | start
            )[0]
    except IntegrityError:
        # The log-in has just ended, or another user sent the same endpoint. A retry tells which.
        raise Unavailable(retry_after_seconds=1) from None
