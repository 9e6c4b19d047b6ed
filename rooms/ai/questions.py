"""Asks, asks again, and stores the answer once, for any kind of `Question`."""

from datetime import datetime, timedelta
from typing import Any, Generic, TypeVar

from django.db import transaction

from rooms.ai.jobs import ANALYSIS_QUEUE, Job, send_job
from rooms.ai.models import Question, QuestionStatus
from rooms.live.feeds import settling
from rooms.live.hints import announce
from rooms.sweeper.registry import BATCH, for_each

Row = TypeVar("Row", bound=Question)


class Asker(Generic[Row]):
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
        self.feed = settling(model._meta.label_lower, model, unsettled=QuestionStatus.PENDING)

    def ask(self, question: Row, now: datetime) -> None:
        """Saves the question, and sends it after the commit."""
        question.status = QuestionStatus.PENDING
        question.attempts += 1
        question.due_at = now + self._patience
        question.save()
        reply_to = {"question_id": question.pk}
        expiry = self._patience.total_seconds()
        send_job(
            Job(self._task, self._queue, question.payload(), self._reply_task, reply_to, expiry)
        )

    @transaction.atomic
    def store_answer(self, question_id: str, answer: dict[str, Any]) -> Row | None:
        """The question if this answer settled it, and None for a late or doubled answer."""
        pending = self._rows.filter(pk=question_id, status=QuestionStatus.PENDING)
        question = pending.select_for_update().first()
        if question is not None:
            question.status = QuestionStatus.FAILED if "error" in answer else QuestionStatus.DONE
            question.answer, question.due_at = answer, None
            question.save()
            announce(self.feed.topic(question.pk))
        return question

    def ask_overdue_again(self, now: datetime) -> None:
        overdue = self._rows.filter(due_at__lte=now).values_list("pk", flat=True)
        for_each(overdue[:BATCH], lambda question_id: self._ask_again(question_id, now))

    @transaction.atomic
    def _ask_again(self, question_id: str, now: datetime) -> None:
        question = self._rows.filter(pk=question_id, due_at__lte=now).select_for_update().first()
        if question is None:
            return
        if question.attempts < self._attempts:
            self.ask(question, now)
        else:
            self.store_answer(question_id, {"error": "The AI service did not answer."})
