"""OBX shares the AI's queue with live games, so the work that it may have there is bounded."""

from datetime import datetime, timedelta
from typing import Any

from engine import Position
from rooms.core.problems import Unavailable
from rooms.integrations.obx.models import ObxRequest
from rooms.play.ai.broker import games_task
from rooms.play.ai.jobs import MOVES_QUEUE
from rooms.play.ai.models import RequestStatus
from rooms.play.ai.requests import AiRequests

# Clients give up after four seconds, and the network needs some of them.
PATIENCE = timedelta(seconds=3)
MOST_WAITING = 32
LONGEST_THOUGHT_MS = 250
SHORTEST_THOUGHT_MS = 10

obx_requests = AiRequests(
    ObxRequest,
    task="aiworker.choose_move",
    reply_task="rooms.obx_move",
    queue=MOVES_QUEUE,
    patience=PATIENCE,
)


def ask_for_move(*, position: Position, ai_level: int, now: datetime) -> ObxRequest:
    waiting = ObxRequest.objects.filter(due_at__gt=now).count()
    if waiting >= MOST_WAITING:
        raise Unavailable(
            "The AI has too many OBX moves to make. Try again.", retry_after_seconds=1
        )
    # Halved for each that waits, so that all of them together take less than a second.
    time_ms = max(SHORTEST_THOUGHT_MS, LONGEST_THOUGHT_MS >> waiting)
    request = ObxRequest(position=str(position), ai_level=ai_level, time_ms=time_ms, created_at=now)
    obx_requests.ask(request, now)
    return request


def chosen_move(request_id: str) -> str | None:
    answered = ObxRequest.objects.filter(pk=request_id, status=RequestStatus.DONE)
    answer = answered.values_list("answer", flat=True).first()
    return answer["move"] if answer else None


@games_task("rooms.obx_move")
def obx_move(answer: dict[str, Any], *, question_id: str) -> None:
    obx_requests.store_answer(question_id, answer)


def forget_obx_requests(now: datetime) -> None:
    """None is asked again: its client has long given up."""
    ObxRequest.objects.filter(created_at__lt=now - timedelta(minutes=1)).delete()
