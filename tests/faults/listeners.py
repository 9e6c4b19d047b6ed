"""Listeners write down every event as it arrives. They drop no double, and sort nothing."""

import asyncio
import json
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.faults.clients import RETRY_SECONDS
from tests.faults.records import Heard


class Listener:
    def __init__(self, client, game_id, name):
        self.client, self.game_id, self.events = client, game_id, []
        self.heard = Heard(game_id, name, self.events)
        self._news = asyncio.Event()

    @property
    def last_id(self):
        return self.events[-1]["id"] if self.events else 0

    @property
    def saw_the_end(self):
        return bool(self.events) and self.events[-1]["type"] == "game_ended"

    def note(self, event):
        self.events.append(event)
        self._news.set()

    async def until(self, holds):
        """The latest event, once it satisfies the condition."""
        while not (self.events and holds(self.events[-1])):
            self._news.clear()
            await self._news.wait()
        return self.events[-1]


class Polling(Listener):
    async def listen(self):
        while not self.saw_the_end:
            path = f"/games/{self.game_id}/events"
            page = await self.client.get(path, after=self.last_id, wait_seconds=20)
            for event in page["results"]:
                self.note(event)

    async def move(self, move, revision):
        """The refusal's code, or None if the move was acknowledged."""
        body = {"move": move, "revision": revision}
        response = await self.client.request("POST", f"/games/{self.game_id}/moves", json=body)
        return None if response.is_success else response.json()["code"]


class OnSocket(Listener):
    _socket = None

    async def listen(self):
        self._answers = asyncio.Queue()
        while not self.saw_the_end:
            with suppress(OSError, WebSocketException):
                await self._listen_until_closed()
            self._socket = None
            self._answers.put_nowait({"code": "cut_off"})
            if not self.saw_the_end:
                self.client.records.counts["sockets cut off or refused"] += 1
                await self.client.fail_over()

    async def _listen_until_closed(self):
        url = f"ws{self.client.url[4:]}/ws/v1/games/{self.game_id}?after={self.last_id}"
        options = {"additional_headers": self.client.headers, "proxy": None, "ping_interval": None}
        async with connect(url, **options) as self._socket:
            async for text in self._socket:
                frame = json.loads(text)
                if "id" in frame:
                    self.note(frame)
                elif frame["type"] in ("ack", "error"):
                    self._answers.put_nowait(frame)
                if self.saw_the_end:
                    return

    async def move(self, move, revision):
        while not self.saw_the_end:
            if self._socket is not None:
                self._answers = asyncio.Queue()
                with suppress(OSError, WebSocketException):
                    frame = {"type": "move", "move": move, "revision": revision}
                    await self._socket.send(json.dumps(frame))
                    code = (await self._answers.get()).get("code")
                    if code not in ("unavailable", "cut_off"):
                        return code
            await asyncio.sleep(RETRY_SECONDS)
        return "game_over"
