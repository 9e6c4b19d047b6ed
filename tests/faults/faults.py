"""The faults, each with what must hold while it lasts."""

import asyncio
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
        await asyncio.to_thread(self.deployment.redis.kill)
        await asyncio.gather(self._expect_people_to_play(), asyncio.sleep(_DOWN_SECONDS))
        await asyncio.to_thread(self.deployment.redis.start)

    async def _kill_postgres(self):
        await asyncio.to_thread(_kill_with_children, self.deployment.postgres)
        await asyncio.gather(self._expect_503(), asyncio.sleep(_DOWN_SECONDS))
        await asyncio.to_thread(self.deployment.postgres.start)

    async def _expect_people_to_play(self):
        what = "a move between people to reach both web processes without Redis"
        async with self._expecting(what, _PROMPT_SECONDS) as (goat, tiger):
            await asyncio.gather(goat.sign_up(), tiger.sign_up())
            room = await goat.post("/rooms", side="goat")
            game_id = (await tiger.post(f"/rooms/{room['id']}/join"))["game_id"]
            listeners = [
                transport(client, game_id, "probe")
                for transport in (OnSocket, Polling)
                for client in (goat, tiger)
            ]
            async with asyncio.TaskGroup() as tasks:
                listening = [tasks.create_task(listener.listen()) for listener in listeners]
                await asyncio.gather(*(each.until(lambda e: e["ply"] == 0) for each in listeners))
                await goat.post(f"/games/{game_id}/moves", move="c3")
                await asyncio.gather(*(each.until(lambda e: e["ply"] == 1) for each in listeners))
                for task in listening:
                    task.cancel()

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
        """Gives a client for each web process."""
        urls = self.deployment.urls
        try:
            async with (
                asyncio.timeout(seconds),
                Client(urls, self.records, first=0) as first,
                Client(urls, self.records, first=1) as second,
            ):
                yield first, second
        except TimeoutError:
            self.records.surprises.append(f"Waited {seconds} s in vain for {what}.")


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
