"""Sends, sends again, and stores the answer once, for any kind of `AiRequest`."""

from datetime import datetime, timedelta
from typing import Any, Generic, TypeVar

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from rooms.core.realtime.feeds import waited_for
from rooms.core.realtime.wakeups import announce
from rooms.core.sweeper import first_ids, for_each
from rooms.play.ai.jobs import ANALYSIS_QUEUE, Job, send_job
from rooms.play.ai.models import AiRequest, RequestStatus

Row = TypeVar("Row", bound=AiRequest)


class AiRequests(Generic[Row]):
    """`reply_task` takes `(answer, *, question_id)`, and calls `store_answer`.

    Of the requests that agree in the column `one_at_a_time_by`, only the oldest has a job. With
    one job each in a queue, users take turns however much any of them asks for.
    """

    def __init__(
        self,
        model: type[Row],
        *,
        task: str,
        reply_task: str,
        queue: str = ANALYSIS_QUEUE,
        one_at_a_time_by: str | None = None,
        patience: timedelta = timedelta(seconds=30),
        attempts: int = 10,
    ) -> None:
        self._rows = model._default_manager
        self._task, self._reply_task, self._queue = task, reply_task, queue
        self._owner, self._patience, self._attempts = one_at_a_time_by, patience, attempts
        self.feed = waited_for(model._meta.label_lower, model, while_status=RequestStatus.PENDING)

    def ask(self, request: Row, now: datetime) -> None:
        """Saves a new request, and sends it after the commit unless it has to wait."""
        if self._pending_beside(request).exists():
            request.due_at = now
            request.save()
        else:
            self.send(request, now)

    def send(self, request: Row, now: datetime) -> None:
        request.attempts += 1
        request.due_at = now + self._patience
        request.save()
        send_job(
            Job(
                task=self._task,
                queue=self._queue,
                priority=request.priority,
                payload=request.payload(),
                reply_task=self._reply_task,
                # Jobs that wait in Redis during an upgrade, and the logs, call it a question.
                reply_to={"question_id": request.pk},
                expires_seconds=self._patience.total_seconds(),
            )
        )

    def lock_pending(self, request_id: str) -> Row | None:
        pending = self._rows.filter(pk=request_id, status=RequestStatus.PENDING)
        return pending.select_for_update().first()

    @transaction.atomic
    def store_answer(self, request_id: str, answer: dict[str, Any]) -> Row | None:
        """The request if this answer is its first, and None for a late or doubled answer."""
        if (request := self.lock_pending(request_id)) is None:
            return None
        request.status = RequestStatus.FAILED if "error" in answer else RequestStatus.DONE
        request.answer, request.due_at = answer, None
        request.save()
        announce(self.feed.topic(request.pk))
        if following := self._pending_beside(request).order_by("created_at").only("pk").first():
            # The sweep would find it too, but seconds later.
            transaction.on_commit(
                lambda: self._send_if_due(following.pk, timezone.now()), robust=True
            )
        return request

    def resend_overdue(self, now: datetime) -> None:
        overdue = self._rows.filter(due_at__lte=now).order_by("created_at")
        if self._owner:
            sent = self._pending_of(OuterRef(self._owner)).filter(attempts__gt=0)
            overdue = overdue.exclude(Exists(sent), attempts=0)
        for_each(first_ids(overdue), lambda request_id: self._send_if_due(request_id, now))

    @transaction.atomic
    def _send_if_due(self, request_id: str, now: datetime) -> None:
        request = self._rows.filter(pk=request_id, due_at__lte=now).select_for_update().first()
        if request is None:
            return
        if request.attempts >= self._attempts:
            self.store_answer(request_id, {"error": "The AI service did not answer."})
        elif request.attempts or not self._pending_beside(request).filter(attempts__gt=0).exists():
            self.send(request, now)

    def _pending_beside(self, request: Row) -> QuerySet[Row]:
        owner = self._owner and getattr(request, self._owner)
        return self._pending_of(owner).exclude(pk=request.pk) if owner else self._rows.none()

    def _pending_of(self, owner: object) -> QuerySet[Row]:
        return self._rows.filter(due_at__isnull=False, **{str(self._owner): owner})
