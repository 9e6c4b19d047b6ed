"""Runs Pillow in processes of low priority: a thread would share the interpreter with moves."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any


class Studio:
    """One process, started at the first picture and replaced if it dies."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pool: ProcessPoolExecutor | None = None

    def draw(self, painter: Callable[..., bytes], *arguments: Any) -> bytes:
        """Raises `BrokenProcessPool` if a fresh process dies too."""
        with self._lock:
            try:
                return self._submit(painter, *arguments)
            except BrokenProcessPool:
                return self._submit(painter, *arguments)

    def _submit(self, painter: Callable[..., bytes], *arguments: Any) -> bytes:
        if self._pool is None:
            # A fork would copy the server's sockets, and the locks that its threads hold.
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
        try:
            return self._pool.submit(painter, *arguments).result()
        except BrokenProcessPool:
            self._pool = None
            raise


def _settle_in() -> None:
    if hasattr(os, "nice"):
        os.nice(15)
    # Ctrl-C reaches the whole process group, and it is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_the_server, daemon=True).start()


def _exit_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
