"""Makes one who keeps walking out of live games wait before the next seek."""

from datetime import datetime, timedelta
from math import ceil
from typing import Any

from django.conf import settings

from engine import Side
from rooms.community.fair_play.models import Desertion
from rooms.core.callers import User
from rooms.core.sweeper import delete_some
from rooms.core.times import iso
from rooms.matchmaking.seeks.models import Seek
from rooms.matchmaking.seeks.services import SeekTooSoon
from rooms.play.games.board import both_have_moved, turn_of
from rooms.play.games.models import Game, Kind

REMEMBERED_FOR = timedelta(days=1)
FORGIVEN = 2
# After each further one. The last holds for all the rest.
WAIT_MINUTES = (2, 5, 15, 30, 60)
# To abort is nobody's fault once the opponent has let so long go by.
_FAIR_WAIT = timedelta(seconds=15)


def note_desertion(game: Game, side: Side, now: datetime) -> None:
    user = game.user_on(side)
    # A suspension ends the player's games, whether or not they would have stayed.
    if user is None or user.is_bot or not user.is_active:
        return
    # A tournament pairs without asking, and has its own rules for the absent.
    is_chosen = game.kind == Kind.ONLINE and game.is_live and not game.tournament_id
    if is_chosen and not _was_kept_waiting(game, side, now):
        Desertion.objects.create(user=user, at=now)


def _was_kept_waiting(game: Game, side: Side, now: datetime) -> bool:
    if both_have_moved(game) or turn_of(game) is side:
        return False
    last_move = game.history.order_by("ply").last()
    return now - (last_move.played_at if last_move else game.created_at) >= _FAIR_WAIT


def refuse_deserters_seek(seek: Seek, now: datetime) -> None:
    if not (settings.RATE_LIMITS and seek.live):
        return
    recent = Desertion.objects.filter(user=seek.user_id, at__gt=now - REMEMBERED_FOR)
    times = sorted(recent.values_list("at", flat=True))
    if waits := WAIT_MINUTES[: max(0, len(times) - FORGIVEN)]:
        left = times[-1] + timedelta(minutes=waits[-1]) - now
        if left > timedelta(0):
            raise SeekTooSoon.by(ceil(left.total_seconds()))


def forget_desertions(now: datetime) -> None:
    delete_some(Desertion.objects.filter(at__lte=now - REMEMBERED_FOR))


def export_desertions(user: User) -> dict[str, Any]:
    return {
        "desertions": [iso(each.at) for each in Desertion.objects.filter(user=user).order_by("at")]
    }
