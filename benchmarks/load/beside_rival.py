"""The same games on boardgame.io, driven by the same WebSocket client."""

import os
import subprocess
from functools import partial
from pathlib import Path

import orjson

from benchmarks.load.clients import Http, open_socket
from benchmarks.load.figures import alternately, judge, show
from benchmarks.load.matches import SocketMatch, play, probe
from benchmarks.load.moves import GAMES, ROUNDS
from engine import BAGH_CHAL
from tests.support.processes import Process, free_port

FOLDER = Path(__file__).parent / "rival"
NAMESPACE = "/bagh-chal,"


class Rival(Process):
    def __init__(self, *database_url):
        if not (FOLDER / "node_modules").exists():
            subprocess.run(["npm", "ci", "--silent"], cwd=FOLDER, check=True)
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        command = [
            "node",
            "server.js",
            port,
            orjson.dumps(BAGH_CHAL.to_data()).decode(),
            *database_url,
        ]
        super().__init__(command, cwd=FOLDER, env={**os.environ, "NODE_ENV": "production"})

    def is_ready(self):
        return "ready" in self.output


class RivalMatch:
    """Speaks Socket.IO: packet 40 joins a namespace, 42 is an event, and 2 a ping."""

    async def start(self, url):
        lobby = Http(url, prefix="/games/bagh-chal")
        self.id = (await lobby.post("/create", numPlayers=2))["matchID"]
        self.secrets, self.sockets = [], []
        # Both join first: a socket's arrival rewrites the seats, and could undo a later join.
        seats = {p: await lobby.post(f"/{self.id}/join", playerID=p, playerName=p) for p in "01"}
        for player, seat in seats.items():
            socket = await open_socket(url, "/socket.io/?EIO=4&transport=websocket")
            await socket.recv()
            await socket.send(f"40{NAMESPACE}")
            await socket.recv()
            await _emit(socket, "sync", self.id, player, seat["playerCredentials"], 2)
            await _next(socket, "sync")
            self.secrets.append(seat["playerCredentials"])
            self.sockets.append(socket)
        lobby.close()
        return self

    async def move(self, ply, move):
        mover = ply % 2
        payload = {
            "type": "play",
            "args": [move],
            "playerID": str(mover),
            "credentials": self.secrets[mover],
        }
        action = {"type": "MAKE_MOVE", "payload": payload}
        await _emit(self.sockets[mover], "update", action, ply, self.id, str(mover))
        while (await _next(self.sockets[1 - mover], "update"))[2]["_stateID"] <= ply:
            pass

    async def close(self):
        for socket in self.sockets:
            await socket.close()


async def _emit(socket, *event):
    await socket.send(f"42{NAMESPACE}{orjson.dumps(event).decode()}")


async def _next(socket, name):
    while True:
        packet = await socket.recv()
        if packet == "2":
            await socket.send("3")
        elif (event := orjson.loads(packet.removeprefix(f"42{NAMESPACE}")))[0] == name:
            return event


async def beside_rival(stack):
    """Without PostgreSQL the rival keeps its games in memory, and loses them when it stops."""
    with Rival(*([stack.postgres.new_database()] if stack.postgres else [])) as rival:
        name = f"boardgame.io {'on PostgreSQL' if stack.postgres else 'in memory'}"
        await play(RivalMatch, rival.url, GAMES)
        ours, theirs = await alternately(
            partial(play, SocketMatch, stack.url, GAMES),
            partial(play, RivalMatch, rival.url, GAMES),
            rounds=ROUNDS,
        )
        ours_alone, theirs_alone = await alternately(
            partial(probe, stack.url, 1), partial(probe, rival.url, 1, kind=RivalMatch), rounds=15
        )
        show(f"move to opponent, {GAMES} games: ours", ours)
        show(f"move to opponent, {GAMES} games: {name}", theirs)
        show("move to opponent, alone: ours", ours_alone)
        show(f"move to opponent, alone: {name}", theirs_alone)
    if stack.postgres:
        judge("our moves a second / boardgame.io's", ours.rate / theirs.rate, at_least=2)
        judge("our time alone / boardgame.io's", ours_alone.p50 / theirs_alone.p50, at_most=1.2)
