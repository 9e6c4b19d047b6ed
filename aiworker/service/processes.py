"""A worker is one process a queue, so that analyses share no thread, nor the GIL, with moves."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from functools import partial
from logging.config import dictConfig

from aiworker.lifecycle import WORKER_NAME, warm_up
from aiworker.logs import logging_config
from aiworker.service.consumers import start_consumers, stop_consumers
from aiworker.service.heartbeat import beat_until
from engine.cores import available_cores

ANALYSIS_NICENESS = 15

logger = logging.getLogger(__name__)


def serve(queues: Sequence[str], concurrency: int | None) -> int:
    """Serve until a signal comes (exit code 0) or a part of the worker dies (1)."""
    say = partial(print, flush=True)
    warm_up(say)  # Before any child starts, so that it finds the cache filled.
    spawning = multiprocessing.get_context("spawn")
    children = [
        spawning.Process(target=_serve_as_child, args=(queue, concurrency), daemon=True)
        for queue in queues[1:]
    ]
    for child in children:
        child.start()

    stopping = _stop_on_signals()
    threads = _start(queues[0], concurrency)
    threading.Thread(target=beat_until, args=(stopping,), name="heartbeat", daemon=True).start()
    say(f"AI worker {WORKER_NAME} is ready. Queues: {', '.join(queues)}.")
    code = _watch(stopping, [*(t.is_alive for t in threads), *(c.is_alive for c in children)])
    for child in children:
        child.terminate()
    stop_consumers(threads)
    for child in children:
        child.join()
    return code


def _serve_as_child(queue: str, concurrency: int | None) -> None:
    stopping, parent = _stop_on_signals(), multiprocessing.parent_process()
    assert parent is not None
    dictConfig(logging_config("aiworker"))
    warm_up(logger.info)
    threads = _start(queue, concurrency)
    code = _watch(stopping, [parent.is_alive, *(thread.is_alive for thread in threads)])
    stop_consumers(threads)
    sys.exit(code)


def _start(queue: str, concurrency: int | None) -> list[threading.Thread]:
    if queue == "analysis" and hasattr(os, "nice"):
        os.nice(ANALYSIS_NICENESS)
    # Spare threads let quick replies pass a few long searches.
    default = min(available_cores(), 16) * (2 if queue == "ai" else 1)
    return start_consumers(queue, concurrency or default)


def _stop_on_signals() -> threading.Event:
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    return stopping


def _watch(stopping: threading.Event, parts_alive: Sequence[Callable[[], bool]]) -> int:
    while not stopping.wait(0.5):
        if not all(is_alive() for is_alive in parts_alive):
            logger.error("A part of the AI worker has died, so the rest stops too.")
            stopping.set()
            return 1
    return 0
