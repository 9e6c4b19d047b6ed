"""What follows when a moderator marks a cheat."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q

from rooms.community.moderation.models import Action
from rooms.competition.ratings.refunds import RECENT
from rooms.core.callers import User
from rooms.core.problems import Forbidden
from rooms.core.steps import run_steps
from rooms.core.sweeper import first_ids, for_each
from rooms.play.games.finishing import FORFEIT, Verdict, finish_game
from rooms.play.games.locking import locked_game, side_of
from rooms.play.games.selectors import active_games_of
from rooms.tournaments.entries import remove_player
from rooms.tournaments.models import OPEN, Entrant

_RESUME_AFTER = timedelta(minutes=1)


def mark(action: Action, now: datetime) -> None:
    """The rest takes many transactions, and the sweeper finishes what is cut short."""
    if action.user.is_cheat:
        raise Forbidden("This player is marked already.")
    _store(action.user, is_cheat=True)
    action.due_at = now + _RESUME_AFTER
    transaction.on_commit(lambda: _follow_up(action.pk, now), robust=True)


def unmark(action: Action, now: datetime) -> None:
    """Refunds stay, and so do removals from tournaments, which have moved on."""
    _store(action.user, is_cheat=False)


def finish_marks(now: datetime) -> None:
    due = first_ids(Action.objects.filter(due_at__lte=now))
    for_each(due, lambda action_id: _follow_up(action_id, now))


def end_rated_games(user: User, now: datetime) -> None:
    """They are aborted. In a tournament the opponent needs the point, and wins by forfeit."""
    for game_id in active_games_of(user.pk).filter(rated=True).values_list("pk", flat=True):
        with locked_game(game_id, now) as change:
            if (game := change.game).is_active:
                forfeited = Verdict(side_of(game, user).opponent, FORFEIT)
                finish_game(change, forfeited if game.tournament_id else None)


def remove_from_tournaments(user: User, now: datetime) -> None:
    """Also from those that ended lately, so that others move up."""
    recent = Q(tournament__status__in=OPEN) | Q(tournament__ended_at__gt=now - RECENT)
    for entered in Entrant.objects.filter(recent, user=user).values_list("tournament", flat=True):
        remove_player(tournament_id=entered, user_id=user.pk, now=now)


def _store(user: User, *, is_cheat: bool) -> None:
    user.is_cheat = is_cheat
    user.save(update_fields=["is_cheat"])


def _follow_up(action_id: int, now: datetime) -> None:
    unfinished = Action.objects.filter(pk=action_id, due_at__isnull=False)
    if action := unfinished.first():
        run_steps(settings.CHEAT_STEPS, action.user, now)
        unfinished.update(due_at=None)
