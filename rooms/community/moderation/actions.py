"""Takes a moderator's action, or undoes it. Either is logged, and the player is told."""

from datetime import datetime

from django.db import transaction

from rooms.community.moderation.effects import EFFECTS
from rooms.community.moderation.models import Action, Measure, Report
from rooms.community.moderation.serializers import MeasureSerializer
from rooms.core.callers import User, lock_users
from rooms.core.problems import Forbidden, NotFound
from rooms.matchmaking.lobby.models import Room
from rooms.play.inbox.notices import Notice, notify


@transaction.atomic
def take_action(action: Action, *, moderator: User, now: datetime) -> None:
    _lock_player(action, moderator)
    action.moderator, action.created_at = moderator, now
    action.save()
    EFFECTS[action.measure].apply(action, now)
    _record(action, now)


@transaction.atomic
def undo_action(*, action_id: int, moderator: User, now: datetime) -> bool:
    """False if it was undone already."""
    action = Action.objects.get(pk=action_id)
    _lock_player(action, moderator)
    action.undone_by, action.undone_at, action.due_at = moderator, now, None
    if not Action.objects.filter(pk=action_id, undone_at=None).update(undone_at=now):
        return False
    EFFECTS[action.measure].undo(action, now)
    _record(action, now)
    return True


def _lock_player(action: Action, moderator: User) -> None:
    if action.measure == Measure.CLEAR_ROOM_NAME:  # A room's lock comes before a user's.
        Room.objects.filter(pk=action.target_id).select_for_update(no_key=True).first()
    user = lock_users(action.user_id).get(action.user_id)
    if user is None:
        raise NotFound("That account has been deleted.")
    if user == moderator:
        raise Forbidden("Nobody judges their own case.")
    if (user.is_staff or user.is_superuser) and not moderator.is_superuser:
        raise Forbidden("Only a superuser judges a member of the staff.")
    if user.is_house and action.measure != Measure.DISMISS:
        raise Forbidden("That is one of the server's own bots.")
    action.user = user


def _record(action: Action, now: datetime) -> None:
    """A report is open while no action on it stands."""
    action.save()
    if action.report_id:
        stands = Action.objects.filter(report=action.report_id, undone_at=None).exists()
        Report.objects.filter(pk=action.report_id).update(closed_at=now if stands else None)
    if action.measure != Measure.DISMISS:
        notify([Notice(action.user_id, "moderation", MeasureSerializer(action).data)], now)
