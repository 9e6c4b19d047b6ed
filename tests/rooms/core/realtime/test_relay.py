"""On a real Redis. A whole server would hide a broken relay, since the log fills every gap."""

import asyncio

import pytest

from rooms.core.realtime.feeds import Frame
from rooms.core.realtime.relay import Receiver, Sender, Wakeup

HINT = Wakeup("game.one", 7, [Frame(7, '{"id": 7, "name": "बाघ"}')])


class Process:
    def __init__(self, *groups):
        self.groups, self.sender = set(groups), Sender()
        self.heard, self.subscribed = asyncio.Queue(), asyncio.Queue()
        self.receiver = Receiver(
            self.groups,
            on_wakeup=self.heard.put_nowait,
            on_subscribed=self.subscribed.put_nowait,
            ignoring=self.sender,
        )
        self._tasks = [asyncio.create_task(part.run()) for part in (self.sender, self.receiver)]


@pytest.fixture
def run(redis, settings):
    settings.REDIS_URL = redis.url
    return lambda scenario: asyncio.run(asyncio.wait_for(scenario(), 30))


def test_wakeups_reach_another_process_in_order_and_never_their_own(run):
    async def scenario():
        one, other = Process(HINT.group), Process(HINT.group)
        assert await one.subscribed.get() == await other.subscribed.get() == [HINT.group]
        burst = [HINT._replace(head=head) for head in range(500)]
        for wakeup in burst:
            one.sender.send(wakeup)
        assert [await other.heard.get() for _ in burst] == burst
        other.sender.send(HINT._replace(head=999))
        assert (await one.heard.get()).head == 999

    run(scenario)


def test_a_process_hears_only_the_groups_that_it_wants_now(run):
    async def scenario():
        one, other = Process(), Process("game.left")
        await other.subscribed.get()
        for group in ("game.left", HINT.group):
            other.groups ^= {group}
            other.receiver.reconsider(group)
            await asyncio.sleep(0.01)
        await other.subscribed.get()
        one.sender.send(HINT._replace(group="game.left"))
        one.sender.send(HINT)
        assert await other.heard.get() == HINT

    run(scenario)


def test_the_first_wakeup_after_a_restart_of_redis_arrives(run, redis):
    async def scenario():
        one, other = Process(), Process(HINT.group)
        await other.subscribed.get()
        one.sender.send(HINT)
        await other.heard.get()
        await asyncio.sleep(0.05)
        redis.kill()
        redis.start()
        await other.subscribed.get()
        one.sender.send(HINT._replace(head=8))
        while (await other.heard.get()).head != 8:
            pass

    run(scenario)
