"""Sends each subscription its messages, in order and at least once. Any process may."""

import logging
from dataclasses import dataclass
from datetime import datetime, timedelta
from http import HTTPStatus

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import translation
from py_vapid import Vapid
from urllib3.util import parse_url

from rooms.core.sweeper import for_each
from rooms.integrations.outbound.dispatcher import LEASE, Dispatcher
from rooms.integrations.outbound.posting import Attempt
from rooms.integrations.push.messages import Message, message_for
from rooms.integrations.push.models import PushSubscription
from rooms.integrations.push.protocol import push, server_key
from rooms.play.inbox.models import Inbox, InboxEvent

logger = logging.getLogger(__name__)

# The pause after each failure in a row: three days in all. After the last, it counts as dead.
BACKOFF = [
    *(timedelta(seconds=seconds) for seconds in (5, 30)),
    *(timedelta(minutes=minutes) for minutes in (2, 10, 30)),
    *(timedelta(hours=hours) for hours in (1, 2, 4, 8, 8, 12, 12, 12, 12)),
]
_EVENTS_AT_ONCE = 50
_GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)


@dataclass(frozen=True)
class Claimed:
    subscription: PushSubscription
    event_id: int
    message: Message
    key: Vapid

    def __str__(self) -> str:
        return f"Event {self.event_id} for push subscription {self.subscription.id}"


class PushDispatcher(Dispatcher[Claimed]):
    name = "push"

    def collect(self, now: datetime) -> None:
        news = Inbox.objects.filter(
            pk=OuterRef("user"), last_event_id__gt=OuterRef("last_event_id")
        )
        behind = _deliverable(now).filter(Exists(news), due_at=None)
        for_each(list(behind), lambda subscription: _look_for_message(subscription, now))

    def claim(self, now: datetime, *, struggling: bool, most: int) -> list[Claimed]:
        claimed = []

        def claim_one(subscription: PushSubscription) -> None:
            if not _unchanged(subscription).update(due_at=now + LEASE):
                return
            subscription.due_at = now + LEASE
            event_id, message = _next_message(subscription, now)
            if message is None:
                _unchanged(subscription).update(last_event_id=event_id, due_at=None)
            else:
                claimed.append(Claimed(subscription, event_id, message, server_key()))

        due = _deliverable(now).filter(due_at__lte=now, struggling=struggling)
        for_each(list(due.order_by("due_at")[:most]), claim_one)
        return claimed

    def send(self, claimed: Claimed, now: datetime) -> Attempt:
        return push(claimed.message, claimed.subscription, claimed.key, now)

    def record(self, claimed: Claimed, attempt: Attempt, now: datetime) -> None:
        subscription, failures = claimed.subscription, claimed.subscription.failures
        row = _unchanged(subscription)
        if attempt.error is None:
            row.update(
                last_event_id=claimed.event_id,
                due_at=None,
                failures=0,
                struggling=attempt.struggled,
            )
        elif attempt.status_code in _GONE or failures >= len(BACKOFF):
            row.delete()
        else:
            # Only the host: whoever has the whole address can take the subscription over.
            host = parse_url(subscription.endpoint).host
            logger.warning("A push message to %s failed: %s", host, attempt.error)
            row.update(due_at=now + BACKOFF[failures], failures=failures + 1, struggling=True)


def _deliverable(now: datetime) -> QuerySet[PushSubscription]:
    logged_in = Q(token__expires_at=None) | Q(token__expires_at__gt=now)
    return PushSubscription.objects.filter(logged_in, user__is_active=True).select_related("user")


def _unchanged(subscription: PushSubscription) -> QuerySet[PushSubscription]:
    """Its row, unless another process has moved it on since it was read."""
    return PushSubscription.objects.filter(
        pk=subscription.pk, due_at=subscription.due_at, last_event_id=subscription.last_event_id
    )


def _look_for_message(subscription: PushSubscription, now: datetime) -> None:
    event_id, message = _next_message(subscription, now)
    if message is None:
        _unchanged(subscription).update(last_event_id=event_id)
    else:
        _unchanged(subscription).update(last_event_id=event_id - 1, due_at=now)


def _next_message(subscription: PushSubscription, now: datetime) -> tuple[int, Message | None]:
    """The next message and its event's id, or how far there is none."""
    event_id = subscription.last_event_id
    unseen = InboxEvent.objects.filter(user=subscription.user_id, number__gt=event_id)
    with translation.override(subscription.user.language or subscription.language):
        for event in unseen.order_by("number")[:_EVENTS_AT_ONCE]:
            event_id = event.number
            if message := message_for(event, now):
                return event_id, message
    return event_id, None


_dispatcher = PushDispatcher()


def deliver_push_messages(now: datetime) -> None:
    if settings.WEBHOOK_DELIVERY:
        _dispatcher.wake()
