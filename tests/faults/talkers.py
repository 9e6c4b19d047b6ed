"""Two friends talk in a game without a clock: one writes, and the other follows by long polls."""

import asyncio
from itertools import count

from tests.faults.clients import Client
from tests.faults.tables import RULESET

_LAST_WORD = "Goodbye"


class Talkers:
    def __init__(self, urls, records):
        self.records = records
        self._writer, self._reader = Client(urls, records), Client(urls, records, first=1)
        self.playing, self.closing = asyncio.Event(), False

    async def play(self):
        async with self._writer as writer, self._reader as reader:
            await writer.sign_up("talker")
            await reader.sign_up()
            room = await writer.post("/rooms", ruleset=RULESET, side="goat")
            game_id = (await reader.post(f"/rooms/{room['id']}/join"))["game_id"]
            chat = self.records.chat
            chat.path, chat.reader = f"/games/{game_id}/messages", reader.headers
            await asyncio.gather(self._write(chat), self._read(chat))

    async def _write(self, chat):
        for number in count():
            text = _LAST_WORD if self.closing else f"नमस्ते {number}"
            await self._writer.post(chat.path, text=text)
            chat.said.append(text)
            self.playing.set()
            if text == _LAST_WORD:
                return
            await asyncio.sleep(0.5)

    async def _read(self, chat):
        after = 0
        while _LAST_WORD not in chat.heard:
            page = await self._reader.get(chat.path, after=after, wait_seconds=5)
            for message in page["results"]:
                chat.heard.append(message["text"])
                after = message["id"]
