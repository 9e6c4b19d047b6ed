"""Runs slow work in a process of low priority: a thread would share the interpreter with moves."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from rooms.core.problems import Problem, Unavailable

Answer = TypeVar("Answer")


class SideProcess:
    """Started on first use, and replaced if it dies. It ends when the server's pipe closes.

    A process pool would outlive a killed server, and warn of its semaphores after a stopped one.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pipe: Connection | None = None

    def run(self, work: Callable[..., Answer], *arguments: Any) -> Answer:
        """The module of `work` must import without Django. It may raise a `Problem`."""
        with self._lock:
            answer: Answer | Problem = self._ask(work, arguments)
        if isinstance(answer, Problem):
            raise answer
        return answer

    def _ask(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        for _ in range(2):
            pipe = self._pipe = self._pipe or _start()
            try:
                pipe.send((work, arguments))
                return pipe.recv()
            except (EOFError, OSError):
                pipe.close()
                self._pipe = None
        raise Unavailable("The process that does this work stopped.", retry_after_seconds=5)


def _start() -> Connection:
    # A fork would copy the server's sockets, and the locks that its threads hold.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    with theirs:
        context.Process(target=_serve, args=[theirs], name="side", daemon=True).start()
    return ours


def _serve(pipe: Connection) -> None:
    if hasattr(os, "nice"):
        os.nice(5)  # Any lower a priority, and a busy machine would starve it.
    # Ctrl-C reaches the whole process group, and it is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        while True:
            work, arguments = pipe.recv()
            try:
                pipe.send(work(*arguments))
            except Problem as problem:
                pipe.send(problem)
