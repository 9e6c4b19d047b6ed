"""Acts on deadlines that are stored in the database. It needs no broker, and may run twice."""

import logging
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any, ParamSpec, TypeVar

from django.conf import settings
from django.db import (
    InterfaceError,
    OperationalError,
    close_old_connections,
    connection,
    connections,
)
from django.db.models import QuerySet
from django.utils import timezone

from rooms.core.refused_writes import note_failure
from rooms.core.steps import named
from rooms.core.threads import executors

logger = logging.getLogger(__name__)

Act = Callable[[datetime], None]
Item = TypeVar("Item")
Arguments = ParamSpec("Arguments")

BATCH = 500
_LONGEST_REST_SECONDS = 0.05
_sequels: ContextVar[list[Callable[[], None]] | None] = ContextVar("sequels", default=None)


@dataclass(frozen=True)
class Sweep:
    act: Act
    every_seconds: float


def for_each(items: Iterable[Item], act: Callable[[Item], object]) -> None:
    """One bad row must not keep the rows behind it waiting for ever."""
    for item in items:
        try:
            act(item)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("A sweep failed on %s", item)


def between_moves(
    write: Callable[Arguments, Item], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Item:
    """For one of many transactions in a row.

    SQLite has no queue for its one writer, so a move would sleep until all of them were done. Here
    each takes its place in the moves' own queue, and then rests for as long as that took.
    """
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return write(*args, **kwargs)
    sequels: list[Callable[[], None]] = []
    token = _sequels.set(sequels)
    try:
        answer = _queued(partial(write, *args, **kwargs))
    finally:
        _sequels.reset(token)
    for_each(sequels, _queued)
    return answer


def behind_waiting_moves(sequel: Callable[[], None]) -> None:
    """At once, unless this is part of `between_moves`: then it takes a turn of its own."""
    if (sequels := _sequels.get()) is None:
        sequel()
    else:
        sequels.append(sequel)


def _queued(write: Callable[[], Item]) -> Item:
    began = time.monotonic()
    answer = executors.MOVES.submit(write).result()
    time.sleep(min(time.monotonic() - began, _LONGEST_REST_SECONDS))
    return answer


def first_ids(rows: QuerySet[Any]) -> list[Any]:
    """As many as one run of a sweep should take on."""
    return list(rows.values_list("pk", flat=True)[:BATCH])


def delete_some(rows: QuerySet[Any]) -> None:
    """A batch at a time, since a long deletion would hold SQLite's only write lock."""
    if ids := first_ids(rows):
        rows.filter(pk__in=ids).delete()


def sweeps_by_thread() -> dict[str, list[Sweep]]:
    return {
        thread: [Sweep(named(path), seconds) for path, seconds in sweeps.items()]
        for thread, sweeps in settings.SWEEPS.items()
    }


@contextmanager
def sweeping() -> Iterator[None]:
    with ExitStack() as threads:
        for name, sweeps in sweeps_by_thread().items():
            threads.enter_context(repeating(name, sweeps))
        yield


@contextmanager
def repeating(name: str, sweeps: Sequence[Sweep]) -> Iterator[None]:
    stop = threading.Event()
    thread = threading.Thread(target=_loop, args=[sweeps, stop], name=name, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(5)


def _loop(sweeps: Sequence[Sweep], stop: threading.Event) -> None:
    due = dict.fromkeys(sweeps, 0.0)
    while due and not stop.wait(max(0, min(due.values()) - time.monotonic())):
        sweep = min(due, key=due.__getitem__)
        try:
            sweep.act(timezone.now())
        except (OperationalError, InterfaceError) as error:
            note_failure(error)
            logger.warning("%s could not use the database: %s", sweep.act.__name__, error)
        except Exception:
            logger.exception("%s failed", sweep.act.__name__)
        finally:
            close_old_connections()
        due[sweep] = time.monotonic() + sweep.every_seconds
    connections.close_all()
