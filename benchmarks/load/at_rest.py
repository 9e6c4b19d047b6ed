"""What finished games and idle players cost, beside another checkout, on PostgreSQL."""

import asyncio
import secrets
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import psycopg

from benchmarks.load import stacks
from benchmarks.load.clients import guest
from benchmarks.load.crowds import POLLS, SOCKETS, Crowd
from benchmarks.load.figures import judge, show
from benchmarks.load.matches import script
from tests.support.processes import ROOT

PAIRS, GAMES_A_PAIR = 8, 25
IDLE_SECONDS = 120
_GAMES_A_PROCESS = 500
RECEIPTS = "retries_receipt"
_HOUSEKEEPING = """
from datetime import timedelta
from django.utils import timezone
from rooms.core.sweeper import sweeps_by_thread
for sweep in sweeps_by_thread()["housekeeping"] * 5:
    sweep.act(timezone.now() + timedelta(days=40))
"""


async def storage(other):
    (games, receipts), (their_games, their_receipts) = [await _stored(c) for c in (ROOT, other)]
    judge("bytes for a finished game, here / there", games / their_games, at_most=0.1)
    judge("bytes for its receipts, here / there", receipts / their_receipts, at_most=0.2)


async def _stored(checkout):
    """Bytes a game, with indexes: after housekeeping, and of the receipts before it."""
    with stacks.production(checkout) as stack:
        pairs = [[await guest(stack.url), await guest(stack.url)] for _ in range(PAIRS)]
        before = _sizes(stack)
        for round in range(GAMES_A_PAIR):
            await asyncio.gather(*(_play(p, round * PAIRS + n) for n, p in enumerate(pairs)))
        await asyncio.sleep(10)  # For what follows a game's end.
        if checkout == ROOT:
            shell = [sys.executable, "manage.py", "shell", "-v0", "-c", _HOUSEKEEPING]
            subprocess.run(shell, env=stack.environment, cwd=ROOT, check=True)
        after = _sizes(stack)
    grown = {table: (after[table] - before[table]) / (PAIRS * GAMES_A_PAIR) for table in after}
    receipts = grown.pop(RECEIPTS)
    largest = ", ".join(f"{table} {size:.0f}" for table, size in grown.items() if size > 100)
    show(f"bytes a game in {checkout.name}", f"{sum(grown.values()):.0f}: {largest}")
    show("and for its receipts", f"{receipts:.0f}")
    return sum(grown.values()), receipts


async def _play(players, number):
    clock = {"initial_seconds": 3600}
    room = await players[0].post("/rooms", side="goat", ruleset="bagh-chal", clock=clock)
    room = await players[1].post(f"/rooms/{room['id']}/join")
    game = f"/games/{room['game_id']}"
    for ply, move in enumerate(script(number)):
        key = secrets.token_hex(16)
        await players[ply % 2].call("POST", f"{game}/moves", key=key, move=move, revision=ply)
    await players[0].post(f"{game}/resign")


def _sizes(stack):
    _ask(stack, "VACUUM FULL")
    return dict(
        _ask(stack, "SELECT relname, pg_total_relation_size(relid) FROM pg_stat_user_tables")
    )


async def idle_players(other):
    """Both at once, since counts and processor time don't depend on what else runs."""
    both = (asyncio.to_thread(_idle, checkout) for checkout in (ROOT, other))
    (writes, pause), (their_writes, their_pause) = await asyncio.gather(*both)
    judge("row writes a second, here / there", writes / their_writes, at_most=0.1)
    judge("the collector's longest pause, here / there", pause / their_pause, at_most=0.25)


def _idle(checkout):
    with tempfile.NamedTemporaryFile("r") as log:
        logging = {"PYTHONPATH": str(Path(__file__).with_name("pauses")), "PAUSES_FILE": log.name}
        with stacks.production(checkout, **logging) as stack, ExitStack() as crowds:
            for _ in range(SOCKETS // 2 // _GAMES_A_PROCESS):
                crowds.enter_context(Crowd("opponents", _GAMES_A_PROCESS, stack.url))
            crowds.enter_context(Crowd("polls", POLLS, stack.url))
            time.sleep(20)  # For the statistics of setting up to arrive.
            before, began = _writes(stack), time.time()
            time.sleep(IDLE_SECONDS)
            writes = {t: (n - before[t]) / IDLE_SECONDS for t, n in _writes(stack).items()}
            pauses = [
                1000 * seconds
                for pid, at, seconds, _ in (map(float, line.split()) for line in log)
                if pid == stack.web.popen.pid and at > began
            ]
    show(f"row writes a second in {checkout.name}", f"{sum(writes.values()):.1f}")
    show(f"of them on games, in {checkout.name}", f"{writes['games_game']:.1f}")
    show(f"the collector's longest pause in {checkout.name}", f"{max(pauses, default=1):.0f} ms")
    return sum(writes.values()), max(pauses, default=1)


def _writes(stack):
    counts = "SELECT relname, n_tup_ins + n_tup_upd + n_tup_del FROM pg_stat_user_tables"
    return dict(_ask(stack, counts))


def _ask(stack, sql):
    with psycopg.connect(stack.environment["DATABASE_URL"], autocommit=True) as database:
        cursor = database.execute(sql)
        return cursor.fetchall() if cursor.description else []
