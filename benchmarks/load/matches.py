"""Legal games, played by two clients. `move` returns once the opponent has the move."""

import asyncio
from collections import Counter
from functools import cache
from itertools import count
from time import perf_counter

import orjson

from benchmarks.load.clients import guest, next_frame, open_socket
from benchmarks.load.figures import Timing
from engine import BAGH_CHAL
from tests.support.positions import random_game

PLIES = 60
_games_played = Counter()


@cache
def script(number):
    """The moves of a game that is still running after PLIES. Every server gets the same ones."""
    games = (random_game(BAGH_CHAL, f"{number} {attempt}", PLIES) for attempt in count())
    return [str(move) for move in next(game for game in games if game.result is None).moves]


def next_script(url):
    """Never the same game twice on one server, whose caches would know its positions."""
    _games_played[url] += 1
    return script(_games_played[url])


class HttpMatch:
    """Two guests on a clock. The answer to the POST counts as the move's arrival."""

    async def start(self, url):
        self.players = [await guest(url), await guest(url)]
        clock = {"initial_seconds": 3600}
        room = await self.players[0].post("/rooms", side="goat", ruleset="bagh-chal", clock=clock)
        self.id = (await self.players[1].post(f"/rooms/{room['id']}/join"))["game_id"]
        return self

    async def move(self, ply, move):
        await self.players[ply % 2].post(f"/games/{self.id}/moves", move=move, revision=ply)

    async def close(self):
        await self.players[0].post(f"/games/{self.id}/resign")
        for player in self.players:
            player.close()


class BareMatch(HttpMatch):
    async def move(self, ply, move):
        await self.players[ply % 2].post("/notes", move=move, revision=ply)


class SocketMatch(HttpMatch):
    async def start(self, url, tigers_url=None):
        await super().start(url)
        self.sockets = [
            await open_socket(at, f"/ws/v1/games/{self.id}", player.token)
            for at, player in zip([url, tigers_url or url], self.players, strict=True)
        ]
        for socket in self.sockets:
            await next_frame(socket, "snapshot")
        return self

    async def move(self, ply, move):
        frame = {"type": "move", "move": move, "revision": ply}
        await self.sockets[ply % 2].send(orjson.dumps(frame).decode())
        while (await next_frame(self.sockets[1 - ply % 2], "move"))["ply"] <= ply:
            pass

    async def close(self):
        await super().close()
        for socket in self.sockets:
            await socket.close()


async def play(kind, url, games):
    """Play so many games at once, each as fast as it will go. Setting up is not timed."""
    scripts = [next_script(url) for _ in range(games)]
    matches = [await kind().start(url) for _ in scripts]
    started = perf_counter()
    latencies = await asyncio.gather(*map(play_out, matches, scripts))
    seconds = perf_counter() - started
    for match in matches:
        await match.close()
    return Timing([latency for game in latencies for latency in game], seconds)


async def play_out(match, moves, pause=0):
    latencies = []
    for ply, move in enumerate(moves):
        started = perf_counter()
        await match.move(ply, move)
        latencies.append(perf_counter() - started)
        if pause:
            await asyncio.sleep(pause)
    return latencies


async def probe(url, games=30, pause=0.005, kind=SocketMatch):
    """One game at a time, unhurried, for long enough to meet all the server's periodic work."""
    latencies = []
    for _ in range(games):
        match = await kind().start(url)
        latencies += await play_out(match, next_script(url), pause)
        await match.close()
    return Timing(latencies)
