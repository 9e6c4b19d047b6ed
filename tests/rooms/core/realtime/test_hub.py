import asyncio

import pytest

from rooms.core.realtime import hub
from rooms.core.realtime.feeds import Feed


@pytest.fixture(autouse=True)
def quick_rounds(db, monkeypatch):
    monkeypatch.setattr(hub, "CHECK_SECONDS", 0.05)


def test_the_check_wakes_listeners_whom_no_wakeup_reached_with_a_query_for_many():
    stored, asked = {}, []

    def heads(keys):
        asked.append(len(keys))
        return {key: stored[key] for key in keys if key in stored}

    async def scenario(feed):
        async def listen(key):
            with running.watch(feed.topic(key)) as stream:
                await stream.passed(3)
                return stream.head

        async with hub.hub_running() as running, asyncio.timeout(30):
            listeners = asyncio.gather(*map(listen, map(str, range(1200))))
            while sum(asked) < 1200:
                await asyncio.sleep(0.01)
            stored.update({str(number): 4 + number for number in range(1200)})
            woken = await listeners
            # The same head again, for a listener who comes after the last one has left.
            return woken, await listen("0")

    assert asyncio.run(scenario(Feed("test", heads))) == (list(range(4, 1204)), 4)
    assert asked[:2] == [1000, 200]
