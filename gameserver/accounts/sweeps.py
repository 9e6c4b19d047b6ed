from datetime import datetime

from django.contrib.sessions.models import Session

from gameserver.accounts import outbox
from gameserver.accounts.closing import delete_account
from gameserver.accounts.guests import delete_if_unused
from gameserver.accounts.models import Token, User
from rooms.sweeper.registry import BATCH, for_each, sweep

# Each takes a query a table, and other chores wait meanwhile.
_GUESTS_A_SWEEP = 50


@sweep(every_seconds=1)
def send_reset_emails(now: datetime) -> None:
    outbox.start_sending(now)


@sweep(every_seconds=10)
def delete_unused_guests(now: datetime) -> None:
    due = User.objects.filter(clean_up_at__lte=now).values_list("pk", flat=True)
    for_each(due[:_GUESTS_A_SWEEP], lambda user_id: delete_if_unused(user_id=user_id, now=now))


@sweep(every_seconds=30)
def finish_deletions(now: datetime) -> None:
    due = User.objects.filter(delete_at__lte=now)
    for_each(due[:BATCH], lambda user: delete_account(user=user, now=now))


@sweep(every_seconds=600)
def forget_expired_tokens_and_sessions(now: datetime) -> None:
    Token.objects.filter(expires_at__lte=now).delete()
    Session.objects.filter(expire_date__lte=now).delete()
