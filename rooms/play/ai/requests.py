"""Sends, sends again, and stores the answer once, for any kind of `AiRequest`."""

from datetime import datetime, timedelta
from typing import Any, Generic, TypeVar

from django.db import transaction

from rooms.core.realtime.feeds import waited_for
from rooms.core.realtime.wakeups import announce
from rooms.core.sweeper import first_ids, for_each
from rooms.play.ai.jobs import ANALYSIS_QUEUE, Job, send_job
from rooms.play.ai.models import AiRequest, RequestStatus

Row = TypeVar("Row", bound=AiRequest)


class AiRequests(Generic[Row]):
    """`reply_task` takes `(answer, *, question_id)`, and calls `store_answer`."""

    def __init__(
        self,
        model: type[Row],
        *,
        task: str,
        reply_task: str,
        queue: str = ANALYSIS_QUEUE,
        patience: timedelta = timedelta(seconds=30),
        attempts: int = 10,
    ) -> None:
        self._rows = model._default_manager
        self._task, self._reply_task, self._queue = task, reply_task, queue
        self._patience, self._attempts = patience, attempts
        self.feed = waited_for(model._meta.label_lower, model, while_status=RequestStatus.PENDING)

    def send(self, request: Row, now: datetime) -> None:
        """Saves the request, and sends it after the commit."""
        request.status = RequestStatus.PENDING
        request.attempts += 1
        request.due_at = now + self._patience
        request.save()
        # Jobs that wait in Redis during an upgrade, and the logs, call it a question.
        reply_to = {"question_id": request.pk}
        expiry = self._patience.total_seconds()
        send_job(
            Job(self._task, self._queue, request.payload(), self._reply_task, reply_to, expiry)
        )

    @transaction.atomic
    def store_answer(self, request_id: str, answer: dict[str, Any]) -> Row | None:
        """The request if this answer is its first, and None for a late or doubled answer."""
        pending = self._rows.filter(pk=request_id, status=RequestStatus.PENDING)
        request = pending.select_for_update().first()
        if request is not None:
            request.status = RequestStatus.FAILED if "error" in answer else RequestStatus.DONE
            request.answer, request.due_at = answer, None
            request.save()
            announce(self.feed.topic(request.pk))
        return request

    def resend_overdue(self, now: datetime) -> None:
        overdue = first_ids(self._rows.filter(due_at__lte=now))
        for_each(overdue, lambda request_id: self._resend(request_id, now))

    @transaction.atomic
    def _resend(self, request_id: str, now: datetime) -> None:
        request = self._rows.filter(pk=request_id, due_at__lte=now).select_for_update().first()
        if request is None:
            return
        if request.attempts < self._attempts:
            self.send(request, now)
        else:
            self.store_answer(request_id, {"error": "The AI service did not answer."})
