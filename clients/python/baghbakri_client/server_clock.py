import time
from collections import deque
from datetime import UTC, datetime


class ServerClock:
    """The server's time, whatever this machine's clock says."""

    def __init__(self) -> None:
        self._offsets: deque[float] = deque(maxlen=8)
        self._offset = time.time() - time.monotonic()

    def hear(self, server_time: str) -> None:
        self._offsets.append(datetime.fromisoformat(server_time).timestamp() - time.monotonic())
        # A delay only makes a reading too early, so the latest is the truest.
        self._offset = max(self._offsets)

    def now(self) -> datetime:
        return datetime.fromtimestamp(time.monotonic() + self._offset, UTC)
