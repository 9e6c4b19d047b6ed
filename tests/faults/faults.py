"""The faults, each with what must hold while it lasts."""

import asyncio
import time
from contextlib import asynccontextmanager, suppress

import psutil
from redis import Redis

from tests.faults.clients import Client, asks_to_retry, describe
from tests.faults.listeners import OnSocket, Polling

# Longer than the gap after which clocks are given their time back.
_DOWN_SECONDS = 3.5
_PROMPT_SECONDS = 15
_RECOVERY_SECONDS = 60


class Faults:
    def __init__(self, deployment, records):
        self.deployment, self.records = deployment, records

    def schedule(self, *, every_process):
        """Names and coroutine functions, in the order to run them."""
        parts, how_many = self.deployment, None if every_process else 1
        kinds = {
            "web process": parts.webs,
            "game worker": parts.game_workers,
            "AI worker": parts.ai_workers,
        }
        for kind, processes in kinds.items():
            for number, process in enumerate(processes[:how_many], 1):
                yield f"kill {kind} {number}", lambda process=process: self._kill(process)
        if parts.redis:
            yield "flush Redis", self._flush_redis
            yield "kill Redis", self._kill_redis
            yield "kill PostgreSQL", self._kill_postgres

    async def expect_recovery(self):
        """A new game against the AI needs every part."""
        async with self._expecting("the AI to open a new game", _RECOVERY_SECONDS) as (client, _):
            await client.sign_up()
            game = await client.post("/games", opponent="ai", ai_level=1, side="tiger")
            while game["ply"] == 0:
                path = f"/games/{game['id']}"
                await client.get(f"{path}/events", after=game["last_event_id"], wait_seconds=5)
                game = await client.get(path)

    async def _kill(self, process):
        await asyncio.to_thread(process.kill)
        await asyncio.to_thread(process.start)

    async def _flush_redis(self):
        with Redis.from_url(self.deployment.redis.url) as redis:
            redis.flushall()

    async def _kill_redis(self):
        async with self._listened_game() as (goat, listeners):
            await asyncio.to_thread(self.deployment.redis.kill)
            await asyncio.gather(self._expect_move(goat, listeners), asyncio.sleep(_DOWN_SECONDS))
        await asyncio.to_thread(self.deployment.redis.start)

    async def _kill_postgres(self):
        await asyncio.to_thread(_kill_with_children, self.deployment.postgres)
        await asyncio.gather(self._expect_503(), asyncio.sleep(_DOWN_SECONDS))
        await asyncio.to_thread(self.deployment.postgres.start)

    @asynccontextmanager
    async def _listened_game(self):
        """Between people, with a socket and a long poll on each web process."""
        async with self._two_clients() as (goat, tiger), asyncio.TaskGroup() as tasks:
            async with asyncio.timeout(_RECOVERY_SECONDS):
                await asyncio.gather(goat.sign_up(), tiger.sign_up())
                room = await goat.post("/rooms", side="goat")
                game_id = (await tiger.post(f"/rooms/{room['id']}/join"))["game_id"]
                listeners = [
                    transport(client, game_id, "probe")
                    for transport in (OnSocket, Polling)
                    for client in (goat, tiger)
                ]
                listening = [tasks.create_task(listener.listen()) for listener in listeners]
                await _all_reach(0, listeners)
            yield goat, listeners
            for task in listening:
                task.cancel()

    async def _expect_move(self, goat, listeners):
        began = time.monotonic()
        async with self._expecting("a move to reach its listeners without Redis", _PROMPT_SECONDS):
            await goat.post(f"/games/{listeners[0].game_id}/moves", move="c3")
            await _all_reach(1, listeners)
        slowest, counts = "ms for a move to be heard without Redis", self.records.counts
        counts[slowest] = max(counts[slowest], round(1000 * (time.monotonic() - began)))

    async def _expect_503(self):
        game = f"/games/{self.records.heard[-1].game_id}"
        async with self._expecting("503 without the database", _PROMPT_SECONDS) as clients:
            for client in clients:
                client.adopt(self.records.sessions[0])
                answers = await asyncio.gather(
                    client.once("GET", game),
                    client.once("POST", f"{game}/moves", json={"move": "c3"}),
                    client.once("POST", "/guests"),
                    client.once("GET", f"{client.url}/healthz"),
                    client.once("GET", f"{client.url}/readyz"),
                )
                wrong = [answer for answer in answers if not asks_to_retry(answer)]
                if not (alive := await client.once("GET", f"{client.url}/livez")).is_success:
                    wrong.append(alive)
                self.records.surprises += [f"Without the database, {describe(a)}" for a in wrong]

    @asynccontextmanager
    async def _expecting(self, what, seconds):
        try:
            async with asyncio.timeout(seconds), self._two_clients() as clients:
                yield clients
        except TimeoutError:
            self.records.surprises.append(f"Waited {seconds} s in vain for {what}.")

    @asynccontextmanager
    async def _two_clients(self):
        """One for each web process."""
        async with (
            Client(self.deployment.urls, self.records, first=0) as first,
            Client(self.deployment.urls, self.records, first=1) as second,
        ):
            yield first, second


async def _all_reach(ply, listeners):
    for listener in listeners:
        await listener.until(lambda event: event["ply"] == ply)


def _kill_with_children(server):
    """Each of PostgreSQL's processes leads a group of its own."""
    parent = psutil.Process(server.popen.pid)
    parent.suspend()
    children = parent.children()
    for child in children:
        with suppress(psutil.NoSuchProcess):
            child.kill()
    server.kill()
    psutil.wait_procs(children, timeout=2)
