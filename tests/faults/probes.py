"""Games and requests of their own, which ask how the server behaves during and after a fault."""

import asyncio
import json
import time
from collections.abc import Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, NamedTuple

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.faults.clients import RETRY_SECONDS, Client, asks_to_retry, describe
from tests.faults.listeners import OnSocket, Polling

# Only what never happens may fail: the machine may be very busy.
_PATIENCE_SECONDS = 120
_SHORT_CLOCK = {"initial_seconds": 15, "increment_seconds": 1}


class Probe(NamedTuple):
    """A game between two guests, in which the goats are to move."""

    id: str
    goat: Client
    listeners: Sequence = ()
    socket: Any = None


class Probes:
    def __init__(self, urls, records):
        self.urls, self.records = urls, records

    async def expect_recovery(self):
        """A new game against the AI needs every part."""
        async with self._expecting("the AI to open a new game") as (client, _):
            await client.sign_up()
            game = await client.post("/games", opponent="ai", ai_level=1, side="tiger")
            while game["turn"] == "goat":  # They open with two moves.
                path = f"/games/{game['id']}"
                await client.get(f"{path}/events", after=game["last_event_id"], wait_seconds=5)
                game = await client.get(path)

    @asynccontextmanager
    async def running_clock(self):
        """On a short clock, which nobody stops. The goats have a socket."""
        async with self._two_clients() as (goat, tiger):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                game_id = await _start(goat, tiger, clock=_SHORT_CLOCK)
                for revision, (player, move) in enumerate([(goat, "c3"), (tiger, "a1-b1")]):
                    await player.post(f"/games/{game_id}/moves", move=move, revision=revision)
                socket = await _open_socket(goat, game_id)
            try:
                yield Probe(game_id, goat, socket=socket)
            finally:
                socket.transport.abort()

    @asynccontextmanager
    async def listened_game(self):
        """With a socket and a long poll on each web process."""
        async with self._two_clients() as (goat, tiger), asyncio.TaskGroup() as tasks:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                game_id = await _start(goat, tiger)
                listeners = [
                    transport(client, game_id, "probe")
                    for transport in (OnSocket, Polling)
                    for client in (goat, tiger)
                ]
                listening = [tasks.create_task(listener.listen()) for listener in listeners]
                await _all_reach(0, listeners)
            yield Probe(game_id, goat, listeners)
            for task in listening:
                task.cancel()

    async def expect_move(self, game):
        began = time.monotonic()
        async with self._expecting("a move to reach its listeners without Redis"):
            await game.goat.post(f"/games/{game.id}/moves", move="c3", revision=0)
            await _all_reach(1, game.listeners)
        slowest, counts = "ms for a move to be heard without Redis", self.records.counts
        counts[slowest] = max(counts[slowest], round(1000 * (time.monotonic() - began)))

    async def expect_unhealthy(self):
        await self._expect_refusal("healthz")

    async def expect_unready(self):
        await self._expect_refusal("readyz")

    async def _expect_refusal(self, route):
        async with self._expecting(f"/{route} to fail") as clients:
            for client in clients:
                while not asks_to_retry(await client.once("GET", f"{client.url}/{route}")):
                    await asyncio.sleep(0.1)

    async def expect_unavailable(self, game, reads_too=True):
        async with self._expecting("503 without the database") as clients:
            for client in clients:
                client.headers = game.goat.headers
            await asyncio.gather(
                self._move_by_socket(game),
                *(self._ask_in_vain(client, game, reads_too) for client in clients),
            )

    async def _move_by_socket(self, game):
        # A socket that needs the database just then is closed, which tells it to reconnect.
        with suppress(WebSocketException):
            await game.socket.send(json.dumps({"type": "move", "move": "c2"}))
            while (frame := json.loads(await game.socket.recv()))["type"] not in ("ack", "error"):
                pass
            if frame.get("code") not in ("unavailable", "game_over"):
                self.records.surprises.append(f"Without the database, a socket got {frame}")

    async def _ask_in_vain(self, client, game, reads_too):
        reads = [f"/games/{game.id}", f"{client.url}/healthz", f"{client.url}/readyz"]
        answers = await asyncio.gather(
            client.once("POST", "/guests"),
            client.once("POST", "/games", json={"opponent": "local"}),
            *(client.once("GET", path) for path in reads if reads_too),
        )
        wrong = [answer for answer in answers if not asks_to_retry(answer)]
        if not (alive := await client.once("GET", f"{client.url}/livez")).is_success:
            wrong.append(alive)
        self.records.surprises += [f"Without the database, {describe(each)}" for each in wrong]

    @asynccontextmanager
    async def _expecting(self, what):
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS), self._two_clients() as clients:
                yield clients
        except TimeoutError:
            self.records.surprises.append(f"Waited {_PATIENCE_SECONDS} s in vain for {what}.")

    @asynccontextmanager
    async def _two_clients(self):
        """One for each web process."""
        async with (
            Client(self.urls, self.records, first=0) as first,
            Client(self.urls, self.records, first=1) as second,
        ):
            yield first, second


async def _start(goat, tiger, **terms):
    await asyncio.gather(goat.sign_up(), tiger.sign_up())
    room = await goat.post("/rooms", side="goat", ruleset="bagh-chal", **terms)
    return (await tiger.post(f"/rooms/{room['id']}/join"))["game_id"]


async def _open_socket(client, game_id):
    """Once it has its snapshot, so that it needs nothing more from the database."""
    while True:
        with suppress(OSError, WebSocketException):
            url = f"ws{client.url[4:]}/ws/v1/games/{game_id}"
            socket = await connect(
                url, additional_headers=client.headers, proxy=None, ping_interval=None
            )
            await socket.recv()
            return socket
        await asyncio.sleep(RETRY_SECONDS)


async def _all_reach(ply, listeners):
    for listener in listeners:
        await listener.until(lambda event: event["ply"] == ply)
