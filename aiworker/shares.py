"""Shares a worker's processes out, so that no kind of job can fill them all.

Priorities only order what waits: a quick move could still find every process in a long search.
So each share has a connection of its own, which takes no more jobs than the share has processes.
"""

from collections.abc import Collection
from typing import Any, NamedTuple

from celery import bootsteps
from kombu.common import ignore_errors

from aiworker.app import ANALYSIS_QUEUE, MOVES_QUEUE


class Shares(NamedTuple):
    """Numbers of processes. Celery's own consumer fills the rest."""

    quick_moves: int
    analysis: int

    @classmethod
    def of(cls, processes: int, queues: Collection[str]) -> "Shares":
        if MOVES_QUEUE not in queues or processes < 2:
            return cls(0, 0)
        if ANALYSIS_QUEUE not in queues:
            return cls(1, 0)
        return cls(1, (processes - 1) // 2) if processes > 2 else cls(0, 1)


class ShareProcesses(bootsteps.StartStopStep):
    requires = ("celery.worker.consumer.tasks:Tasks",)

    def __init__(self, parent: Any, **options: Any) -> None:
        super().__init__(parent, **options)
        self._connections: list[Any] = []
        # Without an event loop, as with gevent, Celery reads from one connection only.
        processes = parent.pool.limit if parent.hub else 1
        self._shares = Shares.of(processes, parent.app.amqp.queues.consume_from)
        if parent.initial_prefetch_count:
            parent.initial_prefetch_count -= sum(self._shares)

    def start(self, parent: Any) -> None:
        if self._shares.quick_moves:
            # On Redis each priority is a list, and this connection knows only the first.
            self._consume(parent, MOVES_QUEUE, self._shares.quick_moves, priority_steps=[0])
        if self._shares.analysis:
            parent.task_consumer.cancel_by_queue(ANALYSIS_QUEUE)
            self._consume(parent, ANALYSIS_QUEUE, self._shares.analysis)

    def stop(self, parent: Any) -> None:
        while self._connections:
            ignore_errors(parent, self._connections.pop().close)

    def shutdown(self, parent: Any) -> None:
        self.stop(parent)

    def _consume(self, parent: Any, queue: str, at_once: int, **options: Any) -> None:
        connection = parent.app.connection_for_read(transport_options=options)
        self._connections.append(connection)
        parent.ensure_connected(connection).register_with_event_loop(parent.hub)
        consumer = parent.app.amqp.TaskConsumer(
            connection,
            queues=[parent.app.amqp.queues[queue]],
            on_message=parent.create_task_handler(),
            on_decode_error=parent.on_decode_error,
        )
        consumer.qos(prefetch_count=at_once)
        consumer.consume()
