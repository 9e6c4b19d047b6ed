"""What large tournaments do to other games' moves, and what a page of standings costs."""

import asyncio
import json
import os
from functools import partial
from time import perf_counter

from benchmarks.load.clients import Http, next_frame, open_socket
from benchmarks.load.figures import Timing, alternately, judge, show
from benchmarks.load.matches import probe
from tests.support.commands import python

PLAYERS = int(os.environ.get("PLAYERS", 500))
# 250 games that last three minutes would end at 1.4 a second.
ENDINGS_A_SECOND = 20
ARENA_SECONDS = 12
QUIET_GAMES = 8

# Entering them one request at a time would take longer than the rest.
_ENTER = """
import json, random
from django.utils import timezone
from gameserver.accounts.models import User
from rooms.tournaments.models import Entrant, Tournament
from rooms.tournaments.scoring import sort_key_of

chance, guests = random.Random(1), list(User.objects.filter(username__in=json.loads({names!r})))
crowd = User.objects.bulk_create(User(username=f"entrant{{n}}") for n in range(10 * len(guests)))
fields = {{"play": guests, "small": crowd[: len(guests)], "large": crowd}}
for tournament in Tournament.objects.all():
    users = fields[tournament.name]
    entrants = [Entrant(tournament=tournament, user=u, free_at=timezone.now()) for u in users]
    for entrant in entrants if tournament.name != "play" else ():
        entrant.points, entrant.buchholz = chance.randrange(19) / 2, chance.randrange(60, 100) / 2
        entrant.sort_key = sort_key_of(tournament, entrant)
    Entrant.objects.bulk_create(entrants, batch_size=500)
    Tournament.objects.filter(pk=tournament.pk).update(players=len(users))
"""


async def tournaments(stack):
    host, tokens, names = Http(stack.url), {}, []
    account = {"username": "organiser", "password": "a-long-walk-to-the-well"}
    host.token = (await host.post("/users", **account))["token"]
    for _ in range(PLAYERS):
        session = await _guest_session(stack.url)
        tokens[session["user"]["id"]] = session["token"]
        names.append(session["user"]["username"])

    async def create(name, **options):
        usual = {"format": "swiss", "clock": {"initial_seconds": 300}, "pause_seconds": 0}
        return (
            f"/tournaments/{(await host.post('/tournaments', name=name, **usual | options))['id']}"
        )

    small, large = await create("small"), await create("large")
    swiss = await create("play", rounds=2, games_per_pairing=1)
    arena = await create("play", format="arena")
    host.close()
    script = _ENTER.format(names=json.dumps(names))
    await asyncio.to_thread(
        python, "manage.py", "shell", "-c", script, environment=stack.environment
    )

    await _standings(stack.url, small, large)
    await probe(stack.url, games=1)
    quiet = await probe(stack.url, games=QUIET_GAMES)
    in_swiss = await _moves_beside(stack.url, host, swiss, tokens, seconds=None)
    quiet += await probe(stack.url, games=QUIET_GAMES)
    in_arena = await _moves_beside(stack.url, host, arena, tokens, seconds=ARENA_SECONDS)
    show("a game's moves, alone", quiet)
    for name, timing in {"two Swiss rounds": in_swiss, "an arena": in_arena}.items():
        show(f"beside {name} of {PLAYERS}", timing)
        judge(f"p99 beside {name} / alone", timing.p99 / quiet.p99, at_most=3)


async def _guest_session(url):
    client = Http(url)
    session = await client.post("/guests")
    client.close()
    return session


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


async def _standings(url, small, large):
    client = Http(url)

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
