from datetime import datetime

from django.db import transaction

from engine import Position
from rooms.ai.models import QuestionStatus
from rooms.ai.questions import Asker
from rooms.analyses.budgets import PENDING_ANALYSES
from rooms.analyses.models import Analysis
from rooms.callers import User
from rooms.games.selectors import active_games_of
from rooms.problems import Problem

analyst = Asker(Analysis, task="aiworker.analyse", reply_task="rooms.analysis_done")


class InRatedGame(Problem):
    """You are playing a rated game on a clock. Ask again when it has ended."""

    status, code = 409, "in_rated_game"


def refuse_during_rated_game(user: User) -> None:
    if active_games_of(user.pk).filter(rated=True, clock__has_key="increment_seconds").exists():
        raise InRatedGame


@transaction.atomic
def request_analysis(*, user: User, position: Position, now: datetime) -> Analysis:
    refuse_during_rated_game(user)
    PENDING_ANALYSES.admit(
        Analysis.objects.filter(user=user, status=QuestionStatus.PENDING).count()
    )
    analysis = Analysis(
        user=user, ruleset=position.ruleset.id, position=str(position), created_at=now
    )
    analyst.ask(analysis, now)
    return analysis
