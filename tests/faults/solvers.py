"""Someone gives up one puzzle after another, each of which moves their rating."""

import asyncio

from tests.faults.clients import Client


class Solver:
    def __init__(self, urls, records):
        self.records, self._client = records, Client(urls, records)
        self.playing, self.closing = asyncio.Event(), False

    async def play(self):
        async with self._client as client:
            await client.sign_up()
            self.records.solving.solver = client.headers
            while not self.closing:
                puzzle = (await client.get("/puzzles/next"))["id"]
                await client.post(f"/puzzles/{puzzle}/attempts", moves=[], give_up=True)
                self.records.solving.attempted.append(puzzle)
                self.playing.set()
                await asyncio.sleep(1)
