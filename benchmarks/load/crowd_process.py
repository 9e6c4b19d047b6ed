"""A crowd of clients, in a process of its own so that it doesn't slow the measuring client."""

import asyncio
import os
import random
import sys
from contextlib import suppress
from itertools import chain, cycle, repeat

from websockets.exceptions import ConnectionClosed

from benchmarks.load.clients import Http, Refused, guest, next_frame, open_socket
from benchmarks.load.matches import SocketMatch

START = "T3T/5/5/5/T3T g 20 0"


async def _listen(socket):
    async for _ in socket:
        pass


async def _new_game(url):
    me = await guest(url)
    return me, (await me.post("/games", opponent="local"))["id"]


async def sockets(url):
    """Each has a user and a game of its own, which is the most work for the hub."""
    me, game_id = await _new_game(url)
    me.close()
    socket = await open_socket(url, f"/ws/v1/games/{game_id}", me.token)
    await next_frame(socket, "snapshot")
    return _listen(socket)


async def opponents(url):
    """Two who follow their game on sockets, and never move again."""
    match = await SocketMatch().start(url)
    for ply, move in enumerate(["c3", "a1-a2"]):
        await match.move(ply, move)
    for player in match.players:
        player.close()

    async def listen():
        await asyncio.gather(*map(_listen, match.sockets))

    return listen()


async def polls(url):
    me, game_id = await _new_game(url)

    async def poll():
        # As in a crowd that came long ago, the waits end evenly over each minute.
        for seconds in chain([random.uniform(1, 60)], repeat(60)):
            await me.call("GET", f"/games/{game_id}/events?after=1&wait_seconds={seconds}")

    return poll()


async def spectators(url, game_id):
    socket = await open_socket(url, f"/ws/v1/games/{game_id}")
    await next_frame(socket, "snapshot")
    return _listen(socket)


async def thinkers(url):
    """Keeps the top level thinking: as the goats, it has four moves to make at once."""
    me = await guest(url)

    async def keep_busy():
        while True:
            game = await me.post("/games", opponent="ai", ai_level=8, side="tiger")
            await me.call("GET", f"/games/{game['id']}/events?after=4&wait_seconds=60")

    return keep_busy()


async def flooders(url, token):
    """One user who asks for games, analyses and lists as fast as the server answers."""
    me = Http(url, token)

    async def flood():
        while True:
            for method, path, body in [
                ("POST", "/games", {"opponent": "ai", "side": "tiger", "ai_level": 8}),
                ("POST", "/analyses", {"position": START}),
                ("GET", "/me/games", {}),
            ]:
                with suppress(Refused):
                    await me.call(method, path, **body)

    return flood()


async def socket_flooders(url, token, game_id):
    """One user who opens sockets, and sends commands on them, as fast as the server answers."""
    path = f"/ws/v1/games/{game_id}"

    async def flood():
        for commands in cycle([0] * 20 + [200]):
            with suppress(ConnectionClosed):
                async with open_socket(url, path, token) as socket:
                    await next_frame(socket, "snapshot")
                    for _ in range(commands):
                        await socket.send('{"type": "move", "move": "a1"}')
                        await socket.recv()

    return flood()


async def main(kind, size, *details):
    async with asyncio.TaskGroup() as crowd:
        for _ in range(int(size)):
            crowd.create_task(await globals()[kind](*details))
        # A real crowd has processors of its own.
        os.nice(19)
        print("ready", flush=True)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
