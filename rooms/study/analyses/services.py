"""Asks the AI service for analyses, and stores them."""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction

from engine import Position
from rooms.core.callers import User
from rooms.core.limits.budgets import Budget, Cap
from rooms.core.problems import Problem
from rooms.core.words import words
from rooms.play.ai.broker import games_task
from rooms.play.ai.models import RequestStatus
from rooms.play.ai.requests import AiRequests
from rooms.play.games.selectors import live_games_of
from rooms.study.analyses.models import Analysis

ANALYSES = Budget("analyses", 60, 60, "analyses for one user")
PENDING_ANALYSES = Cap(
    "pending_analyses",
    5,
    "pending analyses of one user",
    words("The computer is still working on your earlier hints. Wait a moment."),
)


KEPT_FOR = timedelta(days=7)
SHARED_KEPT_FOR = timedelta(days=1)

analysis_requests = AiRequests(
    Analysis, task="aiworker.analyse", reply_task="rooms.analysis_done", one_at_a_time_by="asker"
)


class InRatedGame(Problem):
    """You are playing a rated game on a clock. Ask again when it has ended."""

    status, code = 409, "in_rated_game"


def refuse_during_rated_game(user: User) -> None:
    if any(game.rated for game in live_games_of(user.pk)):
        raise InRatedGame


@transaction.atomic
def request_analysis(*, user: User, position: Position, now: datetime) -> Analysis:
    refuse_during_rated_game(user)
    PENDING_ANALYSES.admit(Analysis.objects.filter(user=user, status=RequestStatus.PENDING).count())
    analysis = Analysis(
        user=user,
        asker=user.pk,
        ruleset=position.ruleset.id,
        position=str(position),
        created_at=now,
    )
    analysis_requests.ask(analysis, now)
    return analysis


@games_task("rooms.analysis_done")
def analysis_done(answer: dict[str, Any], *, question_id: str) -> None:
    analysis_requests.store_answer(question_id, answer)


def resend_lost_analyses(now: datetime) -> None:
    analysis_requests.resend_overdue(now)


def forget_old_analyses(now: datetime) -> None:
    Analysis.objects.filter(created_at__lt=now - KEPT_FOR).delete()
    Analysis.objects.filter(created_at__lt=now - SHARED_KEPT_FOR, user=None).delete()
