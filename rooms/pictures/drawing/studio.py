"""Runs Pillow in a process of low priority: a thread would share the interpreter with moves."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any


class StudioFailed(Exception):
    """The process died, and so did its replacement. They have printed why."""


class Studio:
    """One process, started at the first picture. It ends when the server's end of its pipe closes.

    A process pool would outlive a killed server, and warn of its semaphores after a stopped one.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pipe: Connection | None = None

    def draw(self, painter: Callable[..., bytes], *arguments: Any) -> bytes:
        with self._lock:
            for _ in range(2):
                pipe = self._pipe = self._pipe or _start()
                try:
                    pipe.send((painter, arguments))
                    picture: bytes = pipe.recv()
                    return picture
                except (EOFError, OSError):
                    pipe.close()
                    self._pipe = None
        raise StudioFailed


def _start() -> Connection:
    # A fork would copy the server's sockets, and the locks that its threads hold.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    with theirs:
        context.Process(target=_serve, args=[theirs], name="studio", daemon=True).start()
    return ours


def _serve(pipe: Connection) -> None:
    if hasattr(os, "nice"):
        os.nice(15)
    # Ctrl-C reaches the whole process group, and it is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        while True:
            painter, arguments = pipe.recv()
            pipe.send(painter(*arguments))
