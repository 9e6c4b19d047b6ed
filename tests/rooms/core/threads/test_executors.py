import asyncio
import threading

import pytest

from rooms.core.threads import executors
from rooms.core.threads.executors import Executor


@pytest.mark.parametrize(
    ("patience", "order"), [(30, ["move", "chore"]), (0.001, ["chore", "move"])]
)
def test_a_chore_gives_way_to_a_running_move_but_not_for_ever(db, monkeypatch, patience, order):
    monkeypatch.setattr(executors, "_GIVE_WAY_SECONDS", patience)
    moves, done, chore_ran = Executor("moves", 1), [], threading.Event()
    chores = Executor("chores", 1, gives_way_to=moves)

    def move():
        chore_ran.wait(0.2 if order[0] == "move" else 30)
        done.append("move")

    def chore():
        done.append("chore")
        chore_ran.set()

    async def scenario():
        await asyncio.gather(moves.run(move), chores.run(chore))

    asyncio.run(scenario())

    assert done == order
