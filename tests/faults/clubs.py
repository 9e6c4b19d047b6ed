"""A club holds one tournament after another. Its members resign, so that rounds follow quickly."""

import asyncio
from itertools import cycle
from random import Random

from tests.faults.clients import Client, describe

# The number of members that join, and the terms.
ARENAS = [(4, {"format": "arena", "minutes": 720})]
ROUNDS = [
    (5, {"format": "swiss", "rounds": 2}),
    (3, {"format": "round_robin", "games_per_pairing": 1}),
]
_USUAL = {"name": "Through the faults", "clock": {"initial_seconds": 300}, "pause_seconds": 0}


class Club:
    def __init__(self, name, programme, urls, records, *, seconds_a_game):
        self.name, self.records, self._programme = name, records, programme
        self._client, self._chance = Client(urls, records), Random(name)
        self._seconds_a_game, self._sessions = seconds_a_game, {}
        self.playing, self.closing = asyncio.Event(), False

    async def play(self):
        async with self._client as client:
            for number in range(max(size for size, _ in self._programme)):
                await client.sign_up(None if number else self.name)
                token = client.headers["Authorization"].split()[1]
                self._sessions[client.user["id"]] = {"token": token, "user": client.user}
            for size, terms in cycle(self._programme):
                await self._hold(list(self._sessions)[:size], terms)
                if self.closing:
                    return

    def _as(self, user_id):
        return self._client.adopt(self._sessions[user_id])

    async def _hold(self, members, terms):
        client, organiser = self._client, members[0]
        created = await self._as(organiser).post("/tournaments", **_USUAL, **terms)
        path = f"/tournaments/{created['id']}"
        self.records.tournaments.append(path)
        for member in members:
            await self._as(member).post(f"{path}/join")
        await self._as(organiser).post(f"{path}/start")
        self.playing.set()
        while True:
            await asyncio.sleep(0.2 if self.closing else self._seconds_a_game)
            if self.closing and terms["format"] == "arena":
                await self._until_all_is_counted(path)
                await self._as(organiser).post(f"{path}/cancel")
                return
            if games := await client.list(f"{path}/games?status=active"):
                await self._resign(games[-1])
            elif (await client.get(path))["status"] != "running":
                return

    async def _resign(self, game):
        loser = self._chance.choice(list(game["players"].values()))
        response = await self._as(loser["id"]).request("POST", f"/games/{game['id']}/resign")
        if not response.is_success and response.json()["code"] != "game_over":
            self.records.surprises.append(describe(response))

    async def _until_all_is_counted(self, path):
        while True:
            legs = await self._client.list(f"{path}/pairings?limit=200")
            running = {
                game["id"] for game in await self._client.list(f"{path}/games?status=active")
            }
            if {leg["game_id"] for leg in legs if leg["status"] == "playing"} <= running:
                return
            await asyncio.sleep(0.2)
