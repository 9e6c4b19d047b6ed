import sys
import time
from typing import Self


class ProgressLine:
    """One line that is rewritten on a terminal; in a log, a new line every few seconds."""

    def __init__(self) -> None:
        self._terminal = sys.stderr.isatty()
        self._started = self._due = time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._clear()

    def show(self, stage: str, done: float) -> None:
        now = time.monotonic()
        if now < self._due:
            return
        self._due = now + (0.1 if self._terminal else 5)
        self._clear()
        text = f"{done:4.0%} {now - self._started:4.0f} s  {stage}"
        print(text, end="" if self._terminal else "\n", file=sys.stderr, flush=True)

    def _clear(self) -> None:
        if self._terminal:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
