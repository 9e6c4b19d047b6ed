"""Shares a stage's work between threads."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Self, TypeVar

Result = TypeVar("Result")
_BATCH = 16


class Workers:
    """Threads that run a job for each arrangement. Kernels and Zstandard release the GIL."""

    def __init__(self, threads: int) -> None:
        self._threads = threads
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="solver")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.shutdown(cancel_futures=True)

    def run(self, job: Callable[[int], None], count: int) -> None:
        for _ in self.map(job, count):
            pass

    def map(self, job: Callable[[int], Result], count: int) -> Iterator[Result]:
        """The results in order. Few batches run ahead, so a slow disk doesn't fill the memory."""

        def run_batch(first: int) -> list[Result]:
            return [job(number) for number in range(first, min(first + _BATCH, count))]

        pending: deque[Future[list[Result]]] = deque()
        for first in range(0, count, _BATCH):
            pending.append(self._pool.submit(run_batch, first))
            if len(pending) > 3 * self._threads:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
