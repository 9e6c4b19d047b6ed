"""Making, polling and cancelling a seek."""

from collections.abc import Collection
from datetime import datetime, timedelta
from math import ceil

from django.conf import settings
from django.db import transaction

from engine import Side
from rooms.competition.ratings.eligibility import RATED_RULESETS, require_rated_terms
from rooms.competition.ratings.selectors import rating_of
from rooms.core.callers import User, lock_users
from rooms.core.limits.budgets import Cap
from rooms.core.problems import InvalidRequest, InvalidToken, Problem
from rooms.core.steps import run_steps
from rooms.core.words import counted_words, words
from rooms.matchmaking.seeks.ending import end_seeks, expire_seeks
from rooms.matchmaking.seeks.matching import match_newcomer
from rooms.matchmaking.seeks.models import Seek, SeekStatus
from rooms.matchmaking.seeks.selectors import find_seek, open_seeks, waiting_seeks
from rooms.play.games.problems import AlreadyPlaying
from rooms.play.games.selectors import live_games_of
from rooms.play.games.starting import admit_to_game
from rooms.play.games.terms import GameTerms

WAITING_SEEKS = Cap(
    "waiting_seeks",
    10,
    "waiting seeks of one user",
    words("You are looking for too many games at once. Cancel a search first."),
)


class SeekMatched(Problem):
    """This seek has been matched, and `game_id` names the game. Play it, or abort it."""

    status, code = 409, "seek_matched"
    plainly = words("An opponent has been found, and your game has started.")


class SeekTooSoon(Problem):
    """You have left too many live games. Wait for `retry_after_seconds`, and seek again."""

    status, code = 429, "seek_too_soon"
    plainly = words("You have left too many games. Wait a little before the next.")

    @classmethod
    def by(cls, seconds: int) -> "SeekTooSoon":
        message = counted_words(
            "You have left too many games. Look for the next in %(count)s minute.",
            "You have left too many games. Look for the next in %(count)s minutes.",
            ceil(seconds / 60),
        )
        return cls(message, retry_after_seconds=seconds)


# Counted from the owner's last poll or socket.
LIVE_LIFE = timedelta(seconds=60)
CORRESPONDENCE_LIFE = timedelta(days=7)


def create_seek(
    *,
    user: User,
    terms: GameTerms,
    side: Side | None,
    now: datetime,
    house_after: timedelta | None = None,
) -> Seek:
    """Asking again for what is already sought returns that seek, with its place in the queue."""
    require_rated_terms(terms, user)
    skill = rating_of(user, terms.ruleset.id).skill_at(now)
    seek = Seek(user=user, side=side.value if side else "", created_at=now, **terms.columns())
    seek.live, seek.by_bot = seek.is_live, user.is_bot
    seek.rating, seek.deviation, seek.queue = skill.rating, skill.deviation, _queue_of(seek)
    seek.expires_at = now + (LIVE_LIFE if seek.live else CORRESPONDENCE_LIFE)
    if house_after is not None:
        if seek.ruleset not in RATED_RULESETS:
            raise InvalidRequest.on(
                "house_after_seconds",
                "ruleset_not_rated",
                detail="House bots play only the rated rulesets.",
            )
        seek.house_at = now + house_after if settings.HOUSE_BOTS else None
    run_steps(settings.SEEK_RULES, seek, now)
    # Committed before the search, so that of two who arrive together at least one sees the other.
    seek = _join_queue(seek, now)
    match_newcomer(seek, now)
    return find_seek(seek.id, user)


def _queue_of(seek: Seek) -> str:
    clock = "+".join(map(str, (seek.clock or {}).values()))
    usual = f"{seek.ruleset} {clock} rated={seek.rated} bot={seek.by_bot}"
    return " ".join(filter(None, [usual, "private" * seek.private, seek.start_position]))


@transaction.atomic
def _join_queue(seek: Seek, now: datetime) -> Seek:
    if not lock_users(seek.user_id):
        raise InvalidToken
    if seek.live and (running := live_games_of(seek.user_id)):
        raise AlreadyPlaying(game_id=running[0].id)
    admit_to_game(seek.user)
    mine = waiting_seeks().filter(user=seek.user)
    end_seeks(mine.filter(expires_at__lte=now), SeekStatus.EXPIRED, now)
    if same := mine.filter(queue=seek.queue, side=seek.side).first():
        mine.filter(pk=same.pk).update(expires_at=seek.expires_at, house_at=seek.house_at)
        same.house_at = seek.house_at
        return same
    end_seeks(mine.filter(queue=seek.queue), SeekStatus.CANCELLED, now)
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
    end_seeks(waiting_seeks().filter(pk=seek_id, user=user), SeekStatus.CANCELLED, now)
    seek = find_seek(seek_id, user)
    if seek.status == SeekStatus.MATCHED:
        raise SeekMatched(game_id=seek.game_id)
    return seek


def keep_seeks_alive(user_ids: Collection[str], now: datetime) -> None:
    seeks = open_seeks(now).filter(user__in=user_ids, live=True, expires_at__lt=now + LIVE_LIFE)
    # Most visitors seek nothing, and then this writes nothing.
    if seeks.exists():
        with transaction.atomic():
            # Waiting for many rows could deadlock, and a locked seek is being renewed or ended.
            free = seeks.select_for_update(skip_locked=True, no_key=True).values("pk")
            Seek.objects.filter(pk__in=free).update(expires_at=now + LIVE_LIFE)
