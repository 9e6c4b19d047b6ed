"""What a move costs, and how soon the AI answers it."""

import random
from functools import partial
from time import perf_counter

from benchmarks.load.clients import guest, next_frame, open_socket
from benchmarks.load.figures import Timing, alternately, judge, show
from benchmarks.load.matches import BareMatch, HttpMatch, play

GAMES = 16
ROUNDS = 8


async def throughput(stack):
    await play(HttpMatch, stack.url, GAMES)
    bare, moves = await alternately(
        partial(play, BareMatch, stack.url, GAMES),
        partial(play, HttpMatch, stack.url, GAMES),
        rounds=ROUNDS,
    )
    show(f"bare view, {GAMES} clients at once", bare)
    show(f"moves over HTTP, {GAMES} games at once", moves)
    judge("moves / bare view", moves.rate / bare.rate, at_least=0.7)


async def ai_reply(stack):
    plain = sum([await play(HttpMatch, stack.url, 1) for _ in range(5)], Timing([]))
    me, chance, replies = await guest(stack.url), random.Random(1), []
    while len(replies) < 300:
        game = await me.post("/games", opponent="ai", ai_level=1, ruleset="bagh-chal")
        path = f"/games/{game['id']}"
        async with open_socket(stack.url, f"/ws/v1{path}", me.token) as socket:
            await next_frame(socket, "snapshot")
            while game["status"] == "active":
                started = perf_counter()
                await me.post(f"{path}/moves", move=chance.choice(game["legal_moves"]))
                game = await next_frame(socket, "move")
                if game["status"] == "active":
                    game = await next_frame(socket, "move")
                    replies.append(perf_counter() - started)
    me.close()
    show("a plain move request, alone", plain)
    show("from my move's request to level 1's reply on a socket", Timing(replies))
    judge("AI reply / plain move, p50", Timing(replies).p50 / plain.p50, at_most=5)
