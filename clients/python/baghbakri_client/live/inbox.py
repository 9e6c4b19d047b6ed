from typing import Any

from baghbakri_client.connection import Connection
from baghbakri_client.generated.models import MyEvent
from baghbakri_client.live.log import LiveLog
from baghbakri_client.live.socket import Frame


class AsyncLiveInbox(LiveLog[int, MyEvent]):
    """Its state is the id of my last event."""

    def __init__(self, connection: Connection, after: int | None, presence: bool) -> None:
        super().__init__(connection, "/me")
        self._state = self._last_event_id = after
        self._presence = presence

    def _query(self) -> dict[str, Any]:
        return super()._query() | {"presence": str(self._presence).lower()}

    def _start_from(self, snapshot: Frame) -> None:
        self._state = self._last_event_id = snapshot["last_event_id"]

    async def _after(self, event: Frame) -> Any:
        return event["id"]
