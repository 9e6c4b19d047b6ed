"""What each measure does, and what undoing it does. The player is locked."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from django.conf import settings
from django.db import transaction

from rooms.community.chat.models import Message
from rooms.community.moderation import cheats
from rooms.community.moderation.models import Action, Measure
from rooms.community.people.privacy import mute
from rooms.core.problems import Forbidden
from rooms.core.steps import run_steps
from rooms.matchmaking.lobby.models import Room
from rooms.play.games.accounts import announce_renaming


class Effect(NamedTuple):
    apply: Callable[[Action, datetime], None]
    undo: Callable[[Action, datetime], None]


def _nothing(action: Action, now: datetime) -> None:
    pass


def _in_force(action: Action) -> Action | None:
    """A mute or a suspension takes the place of the one before it, until it is undone."""
    alike = Action.objects.filter(user=action.user, measure=action.measure)
    for each in alike.order_by("-pk"):
        if each.undone_at is None:
            return each
        if each.replaced_none:
            break  # Those before it were over, even if an operator lifted them before their time.
    return None


def _update_mute(action: Action, now: datetime) -> None:
    latest = _in_force(action)
    mute(action.user_id, until=latest.until if latest else None)


def _suspend(action: Action, now: datetime) -> None:
    if not (action.user.is_active or action.user.suspended_until):
        raise Forbidden("An operator has suspended this account already, without an end.")
    action.replaced_none = action.user.is_active
    run_steps(settings.SUSPENSION_STEPS, action.user, action.until, action.reason, now)


def _lift_suspension(action: Action, now: datetime) -> None:
    if not action.user.is_active:
        latest = _in_force(action)
        until, reason = (latest.until, latest.reason) if latest else (now, "")
        run_steps(settings.SUSPENSION_STEPS, action.user, until, reason, now)


def _clear_name(action: Action, now: datetime) -> None:
    action.removed = action.user.display_name
    _rename(action, "", now)


def _restore_name(action: Action, now: datetime) -> None:
    if not action.user.display_name:
        _rename(action, action.removed, now)


def _rename(action: Action, name: str, now: datetime) -> None:
    action.user.display_name = name
    action.user.save(update_fields=["display_name"])
    transaction.on_commit(lambda: announce_renaming(user=action.user, now=now))


def _clear_room_name(action: Action, now: datetime) -> None:
    room = Room.objects.filter(pk=action.target_id)
    action.removed = room.values_list("name", flat=True).first() or ""
    room.update(name="")


def _restore_room_name(action: Action, now: datetime) -> None:
    Room.objects.filter(pk=action.target_id, name="").update(name=action.removed)


def _update_message(action: Action, now: datetime) -> None:
    Message.objects.filter(pk=int(action.target_id)).update(hidden=action.undone_at is None)


EFFECTS: dict[str, Effect] = {
    Measure.WARN: Effect(_nothing, _nothing),
    Measure.MUTE: Effect(_update_mute, _update_mute),
    Measure.SUSPEND: Effect(_suspend, _lift_suspension),
    Measure.CLEAR_NAME: Effect(_clear_name, _restore_name),
    Measure.CLEAR_ROOM_NAME: Effect(_clear_room_name, _restore_room_name),
    Measure.HIDE_MESSAGE: Effect(_update_message, _update_message),
    Measure.MARK_CHEAT: Effect(cheats.mark, cheats.unmark),
    Measure.DISMISS: Effect(_nothing, _nothing),
}
