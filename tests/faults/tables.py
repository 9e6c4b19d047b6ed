"""A table plays one game after another, so the number of running games stays the same."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass
from itertools import count
from random import Random

from tests.faults.clients import Client, describe
from tests.faults.listeners import OnSocket, Polling
from tests.faults.records import Acknowledged

RULESET = "bagh-bakri"
_SLOW = {"initial_seconds": 300, "increment_seconds": 2}
_SHORT = {"initial_seconds": 15, "increment_seconds": 1}
_FAST = {"initial_seconds": 15, "increment_seconds": 0}


@dataclass(frozen=True)
class Kind:
    against_ai: bool = False
    rated: bool = False
    clock: dict | None = None
    lets_flag_fall: bool = False


KINDS = [
    Kind(against_ai=True),
    Kind(rated=True, clock=_SLOW),
    Kind(),
    Kind(against_ai=True, clock=_SLOW),
    Kind(rated=True, clock=_FAST, lets_flag_fall=True),
    Kind(clock=_SHORT),
]


class Table:
    """Its two players and its spectator are spread over the web processes and the transports."""

    def __init__(self, number, urls, records, *, think_seconds):
        self.number, self.kind = number, KINDS[number % len(KINDS)]
        self.records, self._think_seconds = records, think_seconds
        self._chance = Random(number)
        self._clients = [Client(urls, records, first=number + seat) for seat in range(3)]
        self.playing, self.closing = asyncio.Event(), False

    async def play(self):
        async with AsyncExitStack() as stack:
            host, guest, _ = [await stack.enter_async_context(each) for each in self._clients]
            for seat, client in enumerate([host] if self.kind.against_ai else [host, guest]):
                await client.sign_up(f"table{self.number}-{seat}" if self.kind.rated else None)
            for round_ in count():
                await self._play_game(round_)
                if self.closing:
                    return

    async def _play_game(self, round_):
        host, guest, spectator = self._clients
        side, other_side = self._chance.sample(["goat", "tiger"], 2)
        game_id = await self._start(side)
        transports = self._chance.sample([OnSocket, Polling], 2)
        players = {side: transports[0](host, game_id, side)}
        if not self.kind.against_ai:
            players[other_side] = transports[1](guest, game_id, other_side)
        listeners = [*players.values(), OnSocket(spectator, game_id, "spectator")]
        self.records.heard += [listener.heard for listener in listeners]
        # Only a pair's first few quick games are rated.
        plies = self._chance.randint(*((30, 45) if self.kind.rated and round_ > 1 else (6, 25)))
        async with asyncio.TaskGroup() as tasks:
            for listener in listeners:
                tasks.create_task(listener.listen())
            for side, listener in players.items():
                tasks.create_task(self._take_turns(side, listener, plies))

    async def _start(self, side):
        host, guest, _ = self._clients
        terms = {"ruleset": RULESET, "side": side}
        if self.kind.clock:
            terms["clock"] = self.kind.clock
        if self.kind.against_ai:
            level = self._chance.randint(1, 4)
            return (await host.post("/games", opponent="ai", ai_level=level, **terms))["id"]
        room = await host.post("/rooms", rated=self.kind.rated, **terms)
        return (await guest.post(f"/rooms/{room['id']}/join"))["game_id"]

    async def _take_turns(self, side, listener, plies):
        played = -1

        def concerns_me(event):
            my_turn = event["turn"] == side and event["revision"] > played
            return my_turn or event["status"] != "active"

        while (state := await listener.until(concerns_me))["status"] == "active":
            played = state["revision"]
            if state["ply"] >= 5:  # So that the checks have something to check, however slow.
                self.playing.set()
            await asyncio.sleep(self._chance.uniform(0, 2 * self._think_seconds))
            if self.closing or (state["ply"] >= plies and not self.kind.lets_flag_fall):
                await self._resign(listener)
            elif state["ply"] < plies:
                await self._move(listener, self._chance.choice(state["legal_moves"]), played)

    async def _move(self, listener, move, revision):
        refusal = await listener.move(move, revision)
        if refusal is None:
            self.records.acknowledged.append(Acknowledged(listener.game_id, revision, move))
        elif refusal != "game_over":  # A flag may fall at any time.
            self.records.surprises.append(f"{listener.game_id}: {move} was refused as {refusal}")

    async def _resign(self, listener):
        response = await listener.client.request("POST", f"/games/{listener.game_id}/resign")
        if not response.is_success and response.json()["code"] != "game_over":
            self.records.surprises.append(describe(response))
