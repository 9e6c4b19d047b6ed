"""Reads what the server has stored, through its API alone."""

import asyncio
from contextlib import suppress

from tests.faults.checks import games_due_in_the_explorer
from tests.faults.clients import Client
from tests.faults.records import Stored, StoredGame, StoredRating
from tests.faults.tables import RULESET
from tests.support.tournament_audit import LISTS

_INDEXING_SECONDS = 60


async def read_back(urls, records):
    """Every game of every user, so also those whose creation was never acknowledged."""
    stored = Stored()
    async with asyncio.timeout(600), Client(urls, records) as client:
        for session in records.sessions:
            client.adopt(session)
            for game in await client.list("/me/games"):
                if game["id"] not in stored.games:
                    stored.games[game["id"]] = await _read_game(client, game)
            if not client.user["is_guest"]:
                path = f"/users/{client.user['username']}/ratings/{RULESET}"
                stored.ratings[client.user["id"]] = StoredRating(
                    await client.get(path), await client.list(f"{path}/history")
                )
        for path in records.tournaments:
            lists = {name: await client.list(f"{path}/{name}?limit=200") for name in LISTS}
            stored.tournaments[path] = {"tournament": await client.get(path), **lists}
        client.headers = records.chat.reader
        stored.messages = await _read_log(client, records.chat.path)
        client.headers = records.solving.solver
        stored.attempts = await client.list("/me/puzzles/attempts")
        stored.puzzle_rating = await client.get("/me/puzzles/rating")
        await _read_explorer(client, stored)
    return stored


async def _read_explorer(client, stored):
    """It may still be catching up."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_INDEXING_SECONDS):
            while True:
                start = await client.get("/explorer", ruleset=RULESET, wait_seconds=0)
                stored.games_in_explorer = start["games"]
                if start["games"] >= games_due_in_the_explorer(stored):
                    return
                await asyncio.sleep(0.2)


async def _read_game(client, game):
    path = f"/games/{game['id']}"
    events = await _read_log(client, f"{path}/events")
    return StoredGame(game, await client.list(f"{path}/moves"), events)


async def _read_log(client, path):
    entries = []
    while page := (await client.get(path, after=entries[-1]["id"] if entries else 0))["results"]:
        entries += page
    return entries
