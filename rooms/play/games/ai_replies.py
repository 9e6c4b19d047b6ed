"""Plays the moves that the AI service answers with, and acts on those that fail or don't come."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from rooms.core.problems import NotFound, Unavailable
from rooms.core.sweeper import first_ids, for_each
from rooms.play.ai.broker import games_task
from rooms.play.ai.workers import running_workers
from rooms.play.clocks.outages import current_uptime
from rooms.play.games.ai_jobs import ask_ai_if_to_move
from rooms.play.games.board import is_ai_to_move
from rooms.play.games.finishing import finish_game
from rooms.play.games.locking import locked_game
from rooms.play.games.models import Game, Kind
from rooms.play.games.moves import play_ai_move
from rooms.play.games.timing import charge_ai

logger = logging.getLogger(__name__)

FAILURES_TO_ABORT = 3
# A live game with a house bot keeps its player from every other.
LONGEST_WAIT_FOR_THE_HOUSE = timedelta(minutes=5)


@games_task("rooms.ai_move")
def ai_move(answer: dict[str, Any], *, game_id: str, revision: int) -> None:
    now = timezone.now()
    with suppress(NotFound):  # The game went with its player's account.
        if not _play(answer, game_id, revision, now):
            _count_failure(game_id, revision, now)


def _play(answer: dict[str, Any], game_id: str, revision: int, now: datetime) -> bool:
    """False if the fault lies with this move. An outage is raised, and counts against no game."""
    if "error" in answer:
        logger.error("The AI found no move in game %s: %s", game_id, answer["error"])
        return False
    try:
        move, thought_ms = answer["move"], answer.get("thought_ms", 0)
        play_ai_move(game_id=game_id, move=move, revision=revision, now=now, thought_ms=thought_ms)
    except (NotFound, Unavailable, OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("The AI's move could not be played in game %s", game_id)
        return False
    return True


def _count_failure(game_id: str, revision: int, now: datetime) -> None:
    with locked_game(game_id, now) as change:
        game = change.game
        if game.revision == revision and is_ai_to_move(game):
            game.ai_failures += 1
            if game.ai_failures >= FAILURES_TO_ABORT:
                finish_game(change, None)


def resend_lost_ai_jobs(now: datetime) -> None:
    overdue = Game.objects.filter(ai_due_at__lte=now).order_by("ai_due_at")
    if not running_workers(now).exists():
        stuck = overdue.filter(kind=Kind.ONLINE, ai_due_at__lt=now - LONGEST_WAIT_FOR_THE_HOUSE)
        for_each([game.id for game in stuck if game.is_live], partial(_release_player, now=now))
        # Jobs that nobody takes would pile up in Redis. These go out with the next heartbeat.
        overdue = overdue.exclude(ai_unavailable=True)
    for_each(first_ids(overdue), lambda game_id: _resend(game_id, now))


def ask_for_every_move_again(now: datetime) -> None:
    """For an AI that starts afresh. It is there now, so no game is told that it is unavailable."""

    def ask(game_id: str) -> None:
        with locked_game(game_id, now) as change:
            ask_ai_if_to_move(change.game, now)

    for_each(list(Game.objects.filter(ai_due_at__isnull=False).values_list("pk", flat=True)), ask)


def _release_player(game_id: str, now: datetime) -> None:
    uptime = current_uptime(now)
    with locked_game(game_id, now, uptime) as change:
        game = change.game
        if game.ai_due_at is None or not game.ai_unavailable:
            return
        # The workers may have been down with the rest, so after an outage the wait begins again.
        if uptime.has_waited(LONGEST_WAIT_FOR_THE_HOUSE, game.ai_due_at, now):
            finish_game(change, None)


def _resend(game_id: str, now: datetime) -> None:
    with locked_game(game_id, now) as change:
        game = change.game
        if game.ai_due_at is None or game.ai_due_at > now:
            return
        if is_ai_to_move(game) and not game.ai_unavailable:
            game.ai_unavailable = True
            charge_ai(game, timedelta(0), now)
            change.add_event("ai_availability")
        ask_ai_if_to_move(game, now)
