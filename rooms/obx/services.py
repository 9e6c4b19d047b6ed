"""OBX shares the AI's queue with live games, so the work that it may have there is bounded."""

from datetime import datetime, timedelta

from engine import Position
from rooms.ai.jobs import LIVE_QUEUE
from rooms.ai.models import QuestionStatus
from rooms.ai.questions import Asker
from rooms.obx.models import ObxQuestion
from rooms.problems import Unavailable

# Clients give up after four seconds, and the network needs some of them.
PATIENCE = timedelta(seconds=3)
MOST_WAITING = 32
LONGEST_THOUGHT_MS = 250
SHORTEST_THOUGHT_MS = 10

opponent = Asker(
    ObxQuestion,
    task="aiworker.choose_move",
    reply_task="rooms.obx_move",
    queue=LIVE_QUEUE,
    patience=PATIENCE,
)


def ask_for_move(*, position: Position, ai_level: int, now: datetime) -> ObxQuestion:
    waiting = ObxQuestion.objects.filter(due_at__gt=now).count()
    if waiting >= MOST_WAITING:
        raise Unavailable(
            "The AI has too many OBX moves to make. Try again.", retry_after_seconds=1
        )
    # Halved for each that waits, so that all of them together take less than a second.
    time_ms = max(SHORTEST_THOUGHT_MS, LONGEST_THOUGHT_MS >> waiting)
    question = ObxQuestion(
        position=str(position), ai_level=ai_level, time_ms=time_ms, created_at=now
    )
    opponent.ask(question, now)
    return question


def chosen_move(question_id: str) -> str | None:
    answered = ObxQuestion.objects.filter(pk=question_id, status=QuestionStatus.DONE)
    answer = answered.values_list("answer", flat=True).first()
    return answer["move"] if answer else None
