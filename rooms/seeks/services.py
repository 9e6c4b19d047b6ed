from collections.abc import Collection
from datetime import datetime, timedelta

from django.db import transaction

from engine import Ruleset, Side
from rooms.callers import User
from rooms.clocks.clock import TimeControl
from rooms.games.starting import admit_to_game
from rooms.problems import InvalidToken
from rooms.ratings.eligibility import require_rated_player, require_rated_terms
from rooms.ratings.selectors import rating_of
from rooms.seeks.budgets import WAITING_SEEKS
from rooms.seeks.matching import match_newcomer
from rooms.seeks.models import Seek, SeekStatus
from rooms.seeks.problems import AlreadyPlaying, SeekMatched
from rooms.seeks.selectors import find_seek, live_game_of, open_seeks, waiting_seeks
from rooms.seeks.settling import expire_seeks, settle
from rooms.user_locks import lock_users

# Counted from the owner's last poll or socket.
LIVE_LIFE = timedelta(seconds=60)
CORRESPONDENCE_LIFE = timedelta(days=7)


def create_seek(
    *,
    user: User,
    ruleset: Ruleset,
    time_control: TimeControl,
    rated: bool,
    side: Side | None,
    now: datetime,
) -> Seek:
    """Asking again for what is already sought returns that seek, with its place in the queue."""
    if rated:
        require_rated_terms(ruleset=ruleset, private=False)
        require_rated_player(user)
    clock, skill = time_control.to_data(), rating_of(user.pk, ruleset.id).skill_at(now)
    terms = [ruleset.id, "+".join(map(str, clock.values())), f"rated={rated}", f"bot={user.is_bot}"]
    live = not time_control.is_correspondence
    seek = Seek(
        user=user,
        ruleset=ruleset.id,
        clock=clock,
        rated=rated,
        side=side.value if side else "",
        live=live,
        by_bot=user.is_bot,
        queue=" ".join(terms),
        rating=skill.rating,
        deviation=skill.deviation,
        created_at=now,
        expires_at=now + (LIVE_LIFE if live else CORRESPONDENCE_LIFE),
    )
    # Committed before the search, so that of two who arrive together at least one sees the other.
    seek = _join_queue(seek, now)
    match_newcomer(seek, now)
    return find_seek(seek.id, user)


@transaction.atomic
def _join_queue(seek: Seek, now: datetime) -> Seek:
    if not lock_users(seek.user_id):
        raise InvalidToken
    if seek.live and (game := live_game_of(seek.user_id)):
        raise AlreadyPlaying(game_id=game.id)
    admit_to_game(seek.user)
    mine = waiting_seeks().filter(user=seek.user)
    settle(mine.filter(expires_at__lte=now), SeekStatus.EXPIRED, now)
    if same := mine.filter(queue=seek.queue, side=seek.side).first():
        mine.filter(pk=same.pk).update(expires_at=seek.expires_at)
        return same
    settle(mine.filter(queue=seek.queue), SeekStatus.CANCELLED, now)
    WAITING_SEEKS.admit(mine.count())
    seek.save(force_insert=True)
    return seek


def poll_seek(*, seek_id: str, user: User, now: datetime) -> Seek:
    seek = find_seek(seek_id, user)
    if seek.expires_at is None:
        return seek
    if seek.expires_at <= now:
        expire_seeks(user_id=user.pk, now=now)
    else:
        keep_seeks_alive([user.pk], now)
    return find_seek(seek_id, user)


@transaction.atomic
def cancel_seek(*, seek_id: str, user: User, now: datetime) -> Seek:
    lock_users(user.pk)
    settle(waiting_seeks().filter(pk=seek_id, user=user), SeekStatus.CANCELLED, now)
    seek = find_seek(seek_id, user)
    if seek.status == SeekStatus.MATCHED:
        raise SeekMatched(game_id=seek.game_id)
    return seek


def keep_seeks_alive(user_ids: Collection[str], now: datetime) -> None:
    seeks = open_seeks(now).filter(user__in=user_ids, live=True, expires_at__lt=now + LIVE_LIFE)
    # Most visitors seek nothing, and then this writes nothing.
    if seeks.exists():
        with transaction.atomic():
            # Waiting for many rows could deadlock, and a locked seek is being renewed or settled.
            free = seeks.select_for_update(skip_locked=True, no_key=True).values("pk")
            Seek.objects.filter(pk__in=free).update(expires_at=now + LIVE_LIFE)
