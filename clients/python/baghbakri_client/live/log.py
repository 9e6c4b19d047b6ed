"""Live objects that follow a numbered log, and so resume exactly where they were cut off."""

from abc import abstractmethod
from typing import Any

from baghbakri_client.live.socket import Frame
from baghbakri_client.live.view import AsyncLive, Event, State


class LiveLog(AsyncLive[State, Event]):
    _last_event_id: int | None = None

    @abstractmethod
    def _start_from(self, snapshot: Frame) -> None: ...

    @abstractmethod
    async def _after(self, event: Frame) -> Any:
        """The next state."""

    def _query(self) -> dict[str, Any]:
        return {} if self._last_event_id is None else {"after": self._last_event_id}

    async def _take(self, frame: Frame) -> None:
        if self._last_event_id is None:
            if frame["type"] == "snapshot":
                self._start_from(frame)
        elif frame.get("id", 0) > self._last_event_id:
            self._state, self._last_event_id = await self._after(frame), frame["id"]
            self._unread.append(frame)


def updated(state: Frame, event: Frame) -> Frame:
    """Every event carries all that changes, so this also serves for types that we don't know."""
    fresh = {name: value for name, value in event.items() if name in state and name != "id"}
    return state | fresh | {"last_event_id": event["id"]}
