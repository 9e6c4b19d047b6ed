"""Has the AI service go through rated games, in short steps and behind all its other work."""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from rooms.community.fair_play.models import Check
from rooms.community.fair_play.records import add_game
from rooms.core.sweeper import for_each
from rooms.play.ai.broker import games_task
from rooms.play.ai.jobs import ANALYSIS_QUEUE, Job, Priority, send_job
from rooms.play.games.game_finished import Consumer
from rooms.play.games.models import Game, Status
from rooms.play.rulesets.selectors import find_ruleset

# Only so many have a job, so a backlog waits in the database, for however long.
AT_ONCE = 4
PATIENCE = timedelta(minutes=2)
_REST_AFTER_FAILURE = timedelta(hours=1)
_MOST_FAILURES = 5


def _is_worth_checking(game: Game) -> bool:
    is_played = game.rated and game.status == Status.FINISHED and game.ply > 0
    return is_played and not all(user.is_bot for user in game.users)


def _queue(game: Game, now: datetime) -> None:
    Check.objects.create(game=game, queued_at=now, due_at=now)


CHECK_GAME = Consumer("fair_play", _is_worth_checking, _queue)


def send_checks(now: datetime) -> None:
    front = Check.objects.filter(queued_at__lte=now).order_by("queued_at", "pk")[:AT_ONCE]
    due = [game_id for game_id, due_at in front.values_list("pk", "due_at") if due_at <= now]

    @transaction.atomic
    def send(game_id: str) -> None:
        if check := _lock(pk=game_id, due_at__lte=now):
            _send(check, now)

    for_each(due, send)


@games_task("rooms.decisions_found")
def decisions_found(answer: dict[str, Any], *, game_id: str, after_ply: int) -> None:
    now = timezone.now()
    with transaction.atomic():
        # A late or doubled answer finds the check further on, or gone.
        if (check := _lock(pk=game_id, plies_done=after_ply)) is None:
            return
        if "error" in answer:
            _put_back(check, now)
            return
        check.decisions += answer["decisions"]
        if answer["done"]:
            add_game(check.game, check.decisions)
            check.delete()
        else:
            check.plies_done = answer["ply"]
            _send(check, now)


def _lock(**conditions: Any) -> Check | None:
    return Check.objects.filter(**conditions).select_for_update().first()


def _send(check: Check, now: datetime) -> None:
    check.due_at = now + PATIENCE
    check.save()
    game, step = check.game, {"after_ply": check.plies_done}
    played = {"position": game.start_position, "moves": game.moves}
    send_job(
        Job(
            task="aiworker.find_decisions",
            queue=ANALYSIS_QUEUE,
            priority=Priority.IDLE,
            payload={"ruleset": find_ruleset(game.ruleset).to_data(), **played, **step},
            reply_task="rooms.decisions_found",
            reply_to={"game_id": game.id, **step},
            expires_seconds=PATIENCE.total_seconds(),
        )
    )


def _put_back(check: Check, now: datetime) -> None:
    """So that a game on which the AI service fails holds up no other."""
    check.failures += 1
    check.queued_at = check.due_at = now + _REST_AFTER_FAILURE
    if check.failures < _MOST_FAILURES:
        check.save()
    else:
        check.delete()
