from datetime import datetime, timedelta

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import ForeignObjectRel

from gameserver.accounts.models import Token, User
from gameserver.accounts.names import GUEST_PREFIX
from rooms.core.sweeper import for_each
from rooms.ids import new_id
from rooms.integrations.push.models import PushSubscription
from rooms.play.inbox.models import Inbox, InboxEvent

UNUSED_AFTER = timedelta(days=30)
# Each takes a query a table, and other chores wait meanwhile.
_GUESTS_A_SWEEP = 50
_NOT_WORTH_KEEPING = (Token, Inbox, InboxEvent, PushSubscription)


def create_guest(now: datetime) -> User:
    user_id = new_id()
    return User.objects.create(
        id=user_id,
        username=GUEST_PREFIX + user_id[:10],
        password=make_password(None),
        is_guest=True,
        created_at=now,
        clean_up_at=now + UNUSED_AFTER,
    )


@transaction.atomic
def delete_if_unused(*, user_id: str, now: datetime) -> None:
    due = User.objects.filter(pk=user_id, is_guest=True, clean_up_at__lte=now)
    guest = due.select_for_update().first()
    if guest is None:
        return
    if guest.tokens.filter(last_used_at__gt=now - UNUSED_AFTER).exists() or _has_anything(guest):
        due.update(clean_up_at=now + UNUSED_AFTER)
    else:
        guest.delete()


def _has_anything(user: User) -> bool:
    """Asks every table that points at users, so a new subject's rows are safe unasked."""
    return any(
        link.field.model._base_manager.filter(**{link.field.name: user}).exists()
        for link in User._meta.get_fields(include_hidden=True)
        if isinstance(link, ForeignObjectRel) and link.related_model not in _NOT_WORTH_KEEPING
    )


def delete_unused_guests(now: datetime) -> None:
    due = User.objects.filter(clean_up_at__lte=now).values_list("pk", flat=True)
    for_each(due[:_GUESTS_A_SWEEP], lambda user_id: delete_if_unused(user_id=user_id, now=now))
