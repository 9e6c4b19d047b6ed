"""Who is online: whoever listens at any web process, and the house bots.

Each process keeps one row of its visitors, so an idle user costs no write of their own.
"""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from django.db.models import Q

from rooms.community.people.models import PlayerSettings, VisitorList
from rooms.core.realtime.many_keys import Among
from rooms.core.realtime.visits import Visit
from rooms.core.sweeper import delete_some
from rooms.ids import new_id
from rooms.matchmaking.house import house_bots
from rooms.play.games.models import Game, Kind, Status

# How long a user outlasts their last report, and a list its last renewal.
LASTS = timedelta(seconds=20)
_RENEW_AFTER = timedelta(seconds=8)
# A long list is rewritten less often: it rests a second for each thousand.
_USERS_A_SECOND = 1000


class Visitors:
    """Of this process. Its hub makes one report at a time."""

    def __init__(self) -> None:
        self._id = new_id()
        self._seen_at: dict[str, datetime] = {}
        self._stored: set[str] = set()
        self._stored_at: datetime | None = None

    def note(self, visits: Sequence[Visit], now: datetime) -> None:
        self._seen_at.update((visit.user_id, now) for visit in visits)
        # A clock that was set back counts as time gone by.
        age = LASTS if self._stored_at is None else abs(now - self._stored_at)
        if age < min(_RENEW_AFTER, timedelta(seconds=len(self._seen_at) // _USERS_A_SECOND)):
            return
        since = now - LASTS
        self._seen_at = {user_id: at for user_id, at in self._seen_at.items() if at > since}
        changed = self._seen_at.keys() != self._stored
        if changed or age >= _RENEW_AFTER:
            self._store(changed, now)

    def _store(self, changed: bool, now: datetime) -> None:
        user_ids, expires_at = list(self._seen_at), now + LASTS
        news = {"user_ids": user_ids} if changed else {}
        if not VisitorList.objects.filter(pk=self._id).update(expires_at=expires_at, **news):
            VisitorList.objects.create(id=self._id, user_ids=user_ids, expires_at=expires_at)
        self._stored, self._stored_at = set(user_ids), now


visitors = Visitors()


def note_visitors(visits: Sequence[Visit], now: datetime) -> None:
    visitors.note(visits, now)


def forget_lapsed_lists(now: datetime) -> None:
    delete_some(VisitorList.objects.filter(expires_at__lte=now))


def online_user_ids(now: datetime) -> set[str]:
    """The only reader of the lists, so that no route shows one who appears offline."""
    lists = VisitorList.objects.filter(expires_at__gt=now).values_list("user_ids", flat=True)
    listening: set[str] = set().union(*lists)
    unseen = PlayerSettings.objects.filter(Among("pk", listening), appear_online=False)
    shown = listening.difference(unseen.values_list("pk", flat=True))
    return shown.union(house_bots().values_list("pk", flat=True))


def games_to_watch(user_ids: Collection[str]) -> dict[str, str]:
    """Each user's newest public game against another, unless it runs for days."""
    seated = Q(Among("goat_user", user_ids), status=Status.ACTIVE) | Q(
        Among("tiger_user", user_ids), status=Status.ACTIVE
    )
    games = Game.objects.filter(seated, kind=Kind.ONLINE, private=False).order_by("created_at")
    return {
        user_id: game_id
        for game_id, clock, *players in games.values_list("pk", "clock", "goat_user", "tiger_user")
        if "days_per_move" not in (clock or ())
        for user_id in players
        if user_id in user_ids
    }
