import asyncio
from functools import partial

from rooms.core.realtime.heartbeats import Heartbeats


def test_sockets_beat_in_turn_until_they_leave(settings):
    settings.HEARTBEAT_SECONDS = 0.01

    async def scenario():
        heartbeats, heard = Heartbeats(), asyncio.Queue()
        running = asyncio.create_task(heartbeats.run())
        await asyncio.sleep(0)
        first, second = partial(heard.put_nowait, "first"), partial(heard.put_nowait, "second")
        heartbeats.add(first)
        heartbeats.add(second)
        both = [await heard.get() for _ in range(4)]
        heartbeats.discard(first)
        alone = [await heard.get() for _ in range(2)]
        running.cancel()
        return both, alone

    assert asyncio.run(scenario()) == (["first", "second"] * 2, ["second"] * 2)
