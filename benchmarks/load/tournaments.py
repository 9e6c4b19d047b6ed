"""What large tournaments do to other games' moves, and what a page of standings costs."""

import asyncio
import json
from contextlib import closing
from functools import partial
from time import perf_counter

from benchmarks.load.clients import Http, next_frame, open_socket
from benchmarks.load.figures import Timing, alternately, judge, show
from benchmarks.load.matches import probe
from tests.support.commands import python

PLAYERS = 500
# 250 games that last three minutes would end at 1.4 a second.
ENDINGS_A_SECOND = 20
ARENA_SECONDS = 12
QUIET_GAMES = 6
_CLOCK = {"initial_seconds": 300}

# Entering them one request at a time would take longer than the rest.
_ENTER = """
import random
from django.utils import timezone
from gameserver.accounts.models import User
from rooms.tournaments.models import Entrant, Tournament
from rooms.tournaments.scoring import sort_key_of

chance, now = random.Random(1), timezone.now()
for path, user_ids in {fields!r}.items():
    tournament = Tournament.objects.get(pk=path.rpartition("/")[2])
    User.objects.bulk_create((User(id=id, username=id) for id in user_ids), ignore_conflicts=True)
    entrants = [Entrant(tournament=tournament, user_id=id, free_at=now) for id in user_ids]
    for entrant in entrants if {scored} else ():
        entrant.points, entrant.buchholz = chance.randrange(19) / 2, chance.randrange(60, 100) / 2
        entrant.sort_key = sort_key_of(tournament, entrant)
    Entrant.objects.bulk_create(entrants, batch_size=500)
    Tournament.objects.filter(pk=tournament.pk).update(players=len(entrants))
"""


async def tournaments(stack):
    host, tokens = await _organiser(stack.url, "organiser"), {}
    for _ in range(PLAYERS):
        with closing(Http(stack.url)) as client:
            session = await client.post("/guests")
        tokens[session["user"]["id"]] = session["token"]
    swiss = await _create(host, format="swiss", rounds=1, games_per_pairing=1)
    arena = await _create(host, format="arena")
    _enter(stack, {swiss: list(tokens), arena: list(tokens)}, scored=False)

    await probe(stack.url, games=1)
    quiet = await probe(stack.url, games=QUIET_GAMES)
    in_swiss = await _moves_beside(stack.url, host, swiss, tokens, seconds=None)
    quiet += await probe(stack.url, games=QUIET_GAMES)
    show("a game's moves, alone", quiet)
    show(f"beside a Swiss round of {PLAYERS}", in_swiss)
    judge("p99 beside the round / alone", in_swiss.p99 / quiet.p99, at_most=3)
    in_arena = await _moves_beside(stack.url, host, arena, tokens, seconds=ARENA_SECONDS)
    show(f"beside an arena of {PLAYERS}", in_arena)
    judge("p99 beside the arena / alone", in_arena.p99 / quiet.p99, at_most=3)


async def _organiser(url, username):
    with closing(Http(url)) as host:
        session = await host.post("/users", username=username, password="a-long-walk-to-the-well")
    return Http(url, session["token"])


async def _create(host, **terms):
    with closing(host):
        created = await host.post("/tournaments", name="Open", clock=_CLOCK, **terms)
    return f"/tournaments/{created['id']}"


def _enter(stack, fields, *, scored):
    script = _ENTER.format(fields=fields, scored=scored)
    python("manage.py", "shell", "-c", script, environment=stack.environment)


async def _moves_beside(url, host, path, tokens, seconds):
    """From the tournament's start to its end, or for so many seconds."""
    timing, started = Timing([]), asyncio.Queue()
    async with open_socket(url, f"/ws/v1{path}") as socket:
        await next_frame(socket, "snapshot")
        await host.post(f"{path}/start")
        host.close()
        following = asyncio.create_task(asyncio.wait_for(_follow(socket, started), seconds))
        resigning = asyncio.create_task(_resign_in_turn(url, started, tokens))
        while not (following.done() or resigning.done()):
            timing += await probe(url, games=1)
        resigning.cancel()
        outcomes = await asyncio.gather(following, resigning, return_exceptions=True)
    for outcome in outcomes:
        if isinstance(outcome, Exception) and not isinstance(outcome, TimeoutError):
            raise outcome
    return timing


async def _follow(socket, started):
    began, games = perf_counter(), 0
    async for text in socket:
        event = json.loads(text)
        if event["type"] == "ended":
            return
        if event["type"] == "game_started":
            started.put_nowait(event["game_id"])
            if (games := games + 1) == PLAYERS // 2:
                show(f"from the start to game {games}", f"{perf_counter() - began:.1f} s")


async def _resign_in_turn(url, started, tokens):
    client = Http(url)
    while True:
        path = f"/games/{await started.get()}"
        pace = asyncio.create_task(asyncio.sleep(1 / ENDINGS_A_SECOND))
        client.token = tokens[(await client.call("GET", path))["players"]["goat"]["id"]]
        await client.post(f"{path}/resign")
        await pace


async def standings(stack):
    client = await _organiser(stack.url, "scorer")
    small, large = [await _create(client, format="swiss") for _ in range(2)]
    crowd = [f"entrant{number}" for number in range(10 * PLAYERS)]
    _enter(stack, {small: crowd[:PLAYERS], large: crowd}, scored=True)

    async def read(path):
        began = perf_counter()
        await client.call("GET", path)
        return Timing([perf_counter() - began])

    async def ends_of(path):
        """The first page, and the last."""
        pages = [f"{path}/standings"]
        while after := (await client.call("GET", pages[-1]))["next"]:
            pages.append(after.partition("/api/v1")[2])
        return pages[0], pages[-1]

    pages = zip(("first", "last"), await ends_of(small), await ends_of(large), strict=True)
    for which, *paths in pages:
        few, many = await alternately(*(partial(read, path) for path in paths), rounds=50)
        show(f"the {which} page of {PLAYERS} standings", few)
        show(f"the {which} page of {10 * PLAYERS}", many)
        judge(f"{which} page, ten times the players, p50", many.p50 / few.p50, at_most=2)
    client.close()
