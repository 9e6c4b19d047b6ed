"""Reads the open rooms once for all the lobby sockets of this process."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.db import Error as DatabaseError

from rooms.live import lanes
from rooms.live.hub import CHECK_SECONDS, the_hub
from rooms.live.racing import first_of
from rooms.lobby.selectors import LOBBY, listed_rooms, present_room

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
        with the_hub().watch(LOBBY) as hints:
            while True:
                head = hints.head
                with suppress(DatabaseError):
                    rooms = await lanes.HUB.run(_open_rooms)
                    if rooms != self._rooms:
                        self._rooms = rooms
                        self._read.set()
                        self._read.clear()
                await asyncio.sleep(_REST_SECONDS)
                await first_of(hints.passed(head), seconds=CHECK_SECONDS)


def _open_rooms() -> Rooms:
    newest = listed_rooms().order_by("-created_at", "-id")[:NEWEST_ROOMS]
    return {room.id: present_room(room) for room in newest}


watcher = LobbyWatcher()
