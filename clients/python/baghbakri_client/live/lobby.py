from collections.abc import Iterator
from typing import Any

from baghbakri_client.connection import Connection
from baghbakri_client.generated.models import Room, RoomAdded, RoomChanged, RoomRemoved
from baghbakri_client.live.socket import Frame
from baghbakri_client.live.view import AsyncLive

LobbyEvent = RoomAdded | RoomChanged | RoomRemoved


class AsyncLiveLobby(AsyncLive[list[Room], LobbyEvent]):
    """The open rooms, newest first. With no log to resume, each reconnection brings them all."""

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection, "/lobby")

    async def _take(self, frame: Frame) -> None:
        old = {room["id"]: room for room in self._state or []}
        new = dict(old)
        match frame["type"]:
            case "snapshot":
                new = {room["id"]: room for room in frame["rooms"]}
            case "room_added" | "room_changed":
                new[frame["room"]["id"]] = frame["room"]
            case "room_removed":
                new.pop(frame["room_id"], None)
            case _:
                return
        if self._state is not None:
            self._unread.extend(_changes(old, new))
        self._state = sorted(new.values(), key=lambda r: (r["created_at"], r["id"]), reverse=True)


def _changes(old: dict[str, Any], new: dict[str, Any]) -> Iterator[Frame]:
    for room_id in old.keys() - new.keys():
        yield {"type": "room_removed", "room_id": room_id}
    for room_id, room in new.items():
        if room != old.get(room_id):
            yield {"type": "room_changed" if room_id in old else "room_added", "room": room}
