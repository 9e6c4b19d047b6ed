"""Suspending and deleting accounts."""

import logging
from datetime import datetime, timedelta

from django.conf import settings
from django.db import IntegrityError, OperationalError, transaction
from django.db.models import Q

from gameserver.accounts.models import User, WaitingEmail
from gameserver.accounts.passwords import end_access
from gameserver.accounts.tokens import lock_user
from rooms.core.steps import run_steps
from rooms.core.sweeper import BATCH, first_ids, for_each
from rooms.integrations.webhooks.models import Delivery
from rooms.matchmaking.challenges.selectors import challenges_of
from rooms.matchmaking.lobby.models import Room
from rooms.play.games.models import Game, Kind
from rooms.play.games.packing import delete_games
from rooms.play.games.selectors import active_games_of, played_by
from rooms.play.inbox.models import InboxEvent
from rooms.play.players import DELETED_PLAYER
from rooms.play.rulesets.models import HouseRules

logger = logging.getLogger(__name__)

RESUME_AFTER = timedelta(minutes=1)
_ROWS_A_TRANSACTION = 100


def suspend(*, user: User, now: datetime) -> None:
    """Without an end. Its tokens stop working but are kept: a guest has no other way back in."""
    _store_suspension(user, is_active=False)
    run_steps(settings.ACCOUNT_CLOSING_STEPS, user, now)


@transaction.atomic
def suspend_until(user: User, until: datetime, reason: str, now: datetime) -> None:
    """A time that has passed lifts it. A suspension without an end stays as it is."""
    current = lock_user(user.pk)
    if current is None or not (current.is_active or current.suspended_until):
        return
    if until <= now:
        reinstate(current)
    else:
        _store_suspension(current, is_active=False, until=until, reason=reason)
        transaction.on_commit(lambda: run_steps(settings.ACCOUNT_CLOSING_STEPS, current, now))


def lift_suspensions(now: datetime) -> None:
    over = User.objects.filter(suspended_until__lte=now, delete_at=None)

    @transaction.atomic
    def lift(user_id: str) -> None:
        if user := over.filter(pk=user_id).select_for_update(no_key=True).first():
            reinstate(user)

    for_each(first_ids(over), lift)


def _store_suspension(
    user: User, *, is_active: bool, until: datetime | None = None, reason: str = ""
) -> None:
    user.is_active, user.suspended_until, user.suspension_reason = is_active, until, reason
    user.save(update_fields=["is_active", "suspended_until", "suspension_reason"])


@transaction.atomic
def reinstate(user: User) -> None:
    current = lock_user(user.pk)
    if current is not None and current.delete_at is None:
        _store_suspension(current, is_active=True)


def delete_account(*, user: User, now: datetime) -> None:
    """It takes many transactions. After the first, the sweeper finishes what is cut short."""
    with transaction.atomic():
        if lock_user(user.pk) is None:
            return
        user.is_active, user.delete_at = False, now + RESUME_AFTER
        user.save(update_fields=["is_active", "delete_at"])
        end_access(user)
        WaitingEmail.objects.filter(username=user.username).delete()
    run_steps(settings.ACCOUNT_CLOSING_STEPS, user, now)
    _delete_games_without_an_opponent(user)
    _forget_in_opponents_events(user)
    # These outlive their creator, who may have named them after themselves.
    Room.objects.filter(creator=user).update(name="")
    HouseRules.objects.filter(named_by=user).update(name="")
    try:
        with transaction.atomic():
            account = User.objects.filter(pk=user.pk)
            # Under this lock no game can start. One that just did is ended at the next attempt.
            if account.select_for_update().exists() and not active_games_of(user.pk).exists():
                account.delete()
    except (IntegrityError, OperationalError) as error:
        logger.warning("Deleting an account must be tried again: %s", error)


def _delete_games_without_an_opponent(user: User) -> None:
    alone = (played_by(user.pk) & Q(kind__in=[Kind.AI, Kind.LOCAL])) | Q(importer=user)
    game_ids = Game.objects.filter(alone).values_list("pk", flat=True)
    while batch := list(game_ids[:_ROWS_A_TRANSACTION]):
        delete_games(Game.objects.filter(pk__in=batch))


def _forget_in_opponents_events(user: User) -> None:
    """Their events hold the account's id, by which its name is filled in."""
    met = [
        *Game.objects.filter(played_by(user.pk)).values_list("goat_user", "tiger_user").distinct(),
        *challenges_of(user.pk).values_list("challenger", "challenged"),
    ]
    for other in {user_id for pair in met for user_id in pair} - {None, user.pk}:
        events = list(InboxEvent.objects.filter(user=other, data__opponent__id=user.pk))
        for event in events:
            event.data["opponent"] = DELETED_PLAYER
        InboxEvent.objects.bulk_update(events, ["data"], batch_size=_ROWS_A_TRANSACTION)
        sent = list(
            Delivery.objects.filter(webhook__user=other, payload__data__opponent__id=user.pk)
        )
        for delivery in sent:
            delivery.payload["data"]["opponent"] = DELETED_PLAYER
        Delivery.objects.bulk_update(sent, ["payload"], batch_size=_ROWS_A_TRANSACTION)


def finish_deletions(now: datetime) -> None:
    due = User.objects.filter(delete_at__lte=now)
    for_each(due[:BATCH], lambda user: delete_account(user=user, now=now))
