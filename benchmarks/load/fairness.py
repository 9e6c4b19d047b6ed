"""How long each player waits while the AI service has more work than it can do."""

import asyncio
import random
import time

from benchmarks.load.clients import guest
from benchmarks.load.figures import Timing, judge, show

GAMES, SECONDS = 30, 12
REVIEWS, REVIEWED_PLIES, HINTS = 30, 20, 4


async def _waits_for_the_ai(url, ai_level, until, seed, pause=0):
    """One player, who moves at random as soon as the AI has."""
    me, chance, waits, game = await guest(url), random.Random(seed), [], None
    while time.monotonic() < until:
        if game is None or game["status"] != "active":
            asked = {"opponent": "ai", "side": "goat", "ruleset": "bagh-chal", "ai_level": ai_level}
            game = await me.post("/games", **asked)
            path = f"/games/{game['id']}"
        started = time.monotonic()
        game = await me.post(f"{path}/moves", move=chance.choice(game["legal_moves"]))
        after = game["last_event_id"]
        while game["status"] == "active" and game["turn"] == "tiger":
            events = await me.call("GET", f"{path}/events?after={after}&wait_seconds=60")
            game = events["results"][-1]
            after = game["id"]
        waits.append(time.monotonic() - started)
        await asyncio.sleep(pause)
    me.close()
    return waits


async def fair_moves(stack):
    until = time.monotonic() + SECONDS
    low, *high = await asyncio.gather(
        _waits_for_the_ai(stack.url, 1, until, seed=0, pause=0.1),
        *(_waits_for_the_ai(stack.url, 8, until, seed) for seed in range(GAMES)),
    )
    waits = Timing([wait for player in high for wait in player])
    show(f"wait for the AI, {GAMES} games at level 8", waits)
    show("replies to each of those players", f"{min(map(len, high))} to {max(map(len, high))}")
    show("wait for the AI, level 1 beside them", Timing(low))
    judge("longest wait / median, level 8", max(waits.latencies) * 1000 / waits.p50, at_most=3)


async def _local_game(me, seed):
    game, chance = await me.post("/games", opponent="local"), random.Random(seed)
    while game["ply"] < REVIEWED_PLIES and game["status"] == "active":
        game = await me.post(f"/games/{game['id']}/moves", move=chance.choice(game["legal_moves"]))
    return f"/games/{game['id']}"


async def _hints(me):
    game, waits = await me.post("/games", opponent="local"), []
    for _ in range(HINTS):
        started = time.monotonic()
        assert (await me.post(f"/games/{game['id']}/hint?wait_seconds=60"))["status"] == "done"
        waits.append(time.monotonic() - started)
    return Timing(waits)


async def _review_seconds(me, path):
    started = time.monotonic()
    await me.post(f"{path}/review")
    assert (await me.call("GET", f"{path}/review?wait_seconds=60"))["status"] == "done"
    return time.monotonic() - started


async def fair_reviews(stack):
    greedy, other = await guest(stack.url), await guest(stack.url)
    paths = [await _local_game(greedy, seed) for seed in range(REVIEWS)]
    first, second = [await _local_game(other, seed=0) for _ in range(2)]
    hints_alone, review_alone = await _hints(other), await _review_seconds(other, first)
    for path in paths:
        await greedy.post(f"{path}/review")
    hints, review = await _hints(other), await _review_seconds(other, second)
    assert (await greedy.call("GET", f"{paths[-1]}/review"))["status"] == "pending"
    show("a hint, alone", hints_alone)
    show(f"a hint, behind another user's {REVIEWS} reviews", hints)
    show("a review, alone and behind them", f"{review_alone:.1f} s, {review:.1f} s")
    # The next part needs an idle service.
    while (await greedy.call("GET", f"{paths[-1]}/review?wait_seconds=60"))["status"] == "pending":
        pass
