"""Adds games to the explorer in the order in which they ended, a few at a time.

One sweep serves new games and those from before there was an explorer. Nothing is ever taken out:
an online game stays as public as it began, and outlives its players' accounts.
"""

import time
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet

from rooms.core.callers import User
from rooms.core.sweeper import between_moves, for_each
from rooms.play.games.board import position_of
from rooms.play.games.models import Game, Kind, Status
from rooms.play.games.selectors import played_by
from rooms.study.explorer.models import Progress, Trail
from rooms.study.explorer.pages import add_counts
from rooms.study.explorer.steps import Step, marks_of, path_of, steps_of

_GAMES_A_TRANSACTION = 5
_SECONDS_A_SWEEP = 0.5
# A game's end may commit after that of a later one, or be timed by a clock that is behind.
_LOOK_BACK = timedelta(minutes=5)
_BEFORE_ALL_GAMES = datetime(2000, 1, 1, tzinfo=UTC)


def index_games(now: datetime) -> None:
    progress, _ = Progress.objects.get_or_create(pk=1, defaults={"ended_at": _BEFORE_ALL_GAMES})
    stop_at = time.monotonic() + _SECONDS_A_SWEEP
    while games := list(_waiting(progress)[:_GAMES_A_TRANSACTION]):
        progress.ended_at = min(now, games[-1].ended_at or now)
        trails, counts = _worked_out(games)
        if not between_moves(_store, trails, counts, progress) or time.monotonic() > stop_at:
            return
    if progress.ended_at < now - _LOOK_BACK:
        Progress.objects.update(ended_at=now)


def pass_over_a_bots_games(user: User, now: datetime) -> None:
    """Once its account is gone, nothing would show that those still waiting are a bot's."""
    if user.is_bot:
        waiting = Game.objects.filter(played_by(user.pk), kind=Kind.ONLINE, trail=None)
        trails = [Trail(game_id=pk, marks=b"") for pk in waiting.values_list("pk", flat=True)]
        Trail.objects.bulk_create(trails, ignore_conflicts=True)


def _waiting(progress: Progress) -> QuerySet[Game]:
    ended = Game.objects.filter(status=Status.FINISHED, ended_at__gt=progress.ended_at - _LOOK_BACK)
    unindexed = ended.filter(kind=Kind.ONLINE, trail=None)
    return unindexed.select_related("goat_user", "tiger_user").order_by("ended_at")


def _worked_out(games: Sequence[Game]) -> tuple[list[Trail], Counter[Step]]:
    """Before the transaction, which moves may have to wait for."""
    trails = {game.pk: Trail(game_id=game.pk, marks=b"") for game in games}
    counts: Counter[Step] = Counter()

    def add(game: Game) -> None:
        path = list(path_of(position_of(game.ruleset, game.start_position), game.moves))
        trails[game.pk].marks = marks_of(position for position, _ in path)
        if not game.private:
            counts.update(steps_of(path, game.winner))

    # The others keep an empty trail, so that a bot's game doesn't count once its account is gone.
    for_each((game for game in games if _is_between_people(game)), add)
    return list(trails.values()), counts


def _is_between_people(game: Game) -> bool:
    return game.ply > 0 and not any(user.is_bot for user in game.users)


@transaction.atomic
def _store(trails: Sequence[Trail], counts: Counter[Step], progress: Progress) -> bool:
    """False if another process was quicker."""
    Progress.objects.select_for_update().get()
    if Trail.objects.filter(pk__in=[trail.pk for trail in trails]).exists():
        return False
    Trail.objects.bulk_create(trails)
    add_counts(counts)
    progress.save()
    return True
