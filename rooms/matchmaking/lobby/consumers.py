"""The lobby's socket. The open rooms are read once for all such sockets of this process."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.db import Error as DatabaseError

from rooms.core.callers import Caller
from rooms.core.realtime.feeds import Topic
from rooms.core.realtime.hub import CHECK_SECONDS, the_hub
from rooms.core.realtime.streams import first_of
from rooms.core.sockets.consumers import Socket
from rooms.core.threads import executors
from rooms.matchmaking.lobby.selectors import LOBBY, listed_rooms
from rooms.matchmaking.lobby.serializers import RoomSerializer

Rooms = dict[str, dict[str, Any]]

NEWEST_ROOMS = 200
_REST_SECONDS = 0.05


class LobbyWatcher:
    def __init__(self) -> None:
        self._rooms: Rooms | None = None
        self._read = asyncio.Event()
        self._listeners = 0
        self._task: asyncio.Task[None] | None = None

    @contextmanager
    def listening(self) -> Iterator[None]:
        if not self._listeners:
            self._rooms, self._read = None, asyncio.Event()
            self._task = asyncio.create_task(self._watch())
        self._listeners += 1
        try:
            yield
        finally:
            self._listeners -= 1
            if not self._listeners and self._task is not None:
                self._task.cancel()

    async def rooms_other_than(self, seen: Rooms | None) -> Rooms:
        while self._rooms is None or self._rooms is seen:
            await self._read.wait()
        return self._rooms

    async def _watch(self) -> None:
        with the_hub().watch(LOBBY) as wakeups:
            while True:
                head = wakeups.head
                with suppress(DatabaseError):
                    rooms = await executors.HUB.run(_open_rooms)
                    if rooms != self._rooms:
                        self._rooms = rooms
                        self._read.set()
                        self._read.clear()
                await asyncio.sleep(_REST_SECONDS)
                await first_of(wakeups.passed(head), seconds=CHECK_SECONDS)


def _open_rooms() -> Rooms:
    newest = listed_rooms().order_by("-created_at", "-id")[:NEWEST_ROOMS]
    return {room["id"]: room for room in RoomSerializer(newest, many=True).data}


watcher = LobbyWatcher()


class LobbySocket(Socket):
    def visited_topic(self, caller: Caller) -> Topic:
        return LOBBY

    async def stream(self) -> None:
        with watcher.listening():
            seen = await watcher.rooms_other_than(None)
            await self.send_frame({"type": "snapshot", "rooms": list(seen.values())})
            while True:
                rooms = await watcher.rooms_other_than(seen)
                for room_id in seen.keys() - rooms.keys():
                    await self.send_frame({"type": "room_removed", "room_id": room_id})
                for room_id, room in reversed(rooms.items()):
                    if room != seen.get(room_id):
                        change = "room_changed" if room_id in seen else "room_added"
                        await self.send_frame({"type": change, "room": room})
                seen = rooms
