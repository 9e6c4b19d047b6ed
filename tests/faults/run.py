import asyncio
import time
from dataclasses import dataclass

from tests.faults.clubs import ARENAS, ROUNDS, Club
from tests.faults.faults import Faults
from tests.faults.records import Records
from tests.faults.solvers import Solver
from tests.faults.tables import Table
from tests.faults.talkers import Talkers

_START_SECONDS = 300
_WIND_DOWN_SECONDS = 180


@dataclass(frozen=True)
class Form:
    games: int
    rounds: int
    one_by_one: bool
    # More than the gap after which clocks are given their time back.
    down_seconds: float
    think_seconds: float
    calm_seconds: float


SHORT = Form(
    games=6, rounds=1, one_by_one=False, down_seconds=3.5, think_seconds=0.4, calm_seconds=0.3
)
LONG = Form(
    games=120, rounds=1, one_by_one=True, down_seconds=20, think_seconds=1.5, calm_seconds=4
)


def players(urls, records, form):
    """Each has `play()`, sets the event `playing`, and ends soon after `closing` becomes true."""
    return [
        *(
            Table(number, urls, records, think_seconds=form.think_seconds)
            for number in range(form.games)
        ),
        Club("arena-club", ARENAS, urls, records, seconds_a_game=2),
        Club("swiss-club", ROUNDS, urls, records, seconds_a_game=0.7),
        Talkers(urls, records),
        Solver(urls, records),
    ]


async def play_through_faults(deployment, form, say=print):
    records, began = Records(), time.monotonic()
    tables = players(deployment.urls, records, form)
    playing = [asyncio.create_task(table.play()) for table in tables]
    try:
        await _until_all_play(tables, playing)
        faults = Faults(deployment, records, form)
        for name, cause in [*faults.schedule().items()] * form.rounds:
            await asyncio.sleep(form.calm_seconds)
            say(f"{time.monotonic() - began:4.0f} s {len(records.acknowledged):6} moves   {name}")
            await cause()
            await faults.probes.expect_recovery()
            records.counts["faults"] += 1
        await asyncio.sleep(form.calm_seconds)
        for table in tables:
            table.closing = True
        await asyncio.wait(playing, timeout=_WIND_DOWN_SECONDS)
    finally:
        for task in playing:
            task.cancel()
    for number, outcome in enumerate(await asyncio.gather(*playing, return_exceptions=True)):
        if outcome is not None:
            records.surprises.append(f"Table {number} did not finish: {outcome!r}")
    records.counts["games packed"] = deployment.count_packed_games()
    for process in deployment.processes:
        if process.popen.poll() is not None:
            records.surprises.append(f"{process.command} ended:\n{process.output[-2000:]}")
    return records


async def _until_all_play(tables, playing):
    deadline = time.monotonic() + _START_SECONDS
    while waiting := sum(not table.playing.is_set() for table in tables):
        assert time.monotonic() < deadline, f"{waiting} games did not start in {_START_SECONDS} s."
        for task in playing:
            if task.done():
                task.result()
        await asyncio.sleep(0.1)
