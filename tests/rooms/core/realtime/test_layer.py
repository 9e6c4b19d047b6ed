"""A whole server would hide a broken layer, since the log fills every gap."""

import asyncio
import runpy
from urllib.parse import urlsplit

import pytest
from asgiref.sync import async_to_sync
from asgiref.testing import ApplicationCommunicator
from channels.consumer import AsyncConsumer
from channels.layers import get_channel_layer

from rooms.core.realtime import hub, relay
from rooms.core.realtime.feeds import Feed, Frame
from rooms.core.realtime.local_layer import LocalLayer
from rooms.core.realtime.relay import Receiver, Sender, Wakeup
from rooms.core.realtime.wakeups import announce
from tests.support.middleboxes import Firewall
from tests.support.processes import ROOT

GROUP = "game.one"
WAKEUP = Wakeup(GROUP, 7, [Frame(7, '{"name": "बाघ"}')])


def run(scenario):
    asyncio.run(asyncio.wait_for(scenario, 60))


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


class Process:
    """The two ends of one process."""

    def __init__(self, *groups):
        self.groups, self.sender = set(groups), Sender()
        self.heard, self.joined = asyncio.Queue(), asyncio.Queue()
        self.receiver = Receiver(
            self.groups, on_wakeup=self.heard.put_nowait, on_joined=self.joined.put_nowait
        )
        self._tasks = [asyncio.create_task(part.run()) for part in (self.sender, self.receiver)]

    def stop(self):
        for task in self._tasks:
            task.cancel()

    async def hears(self, other, head):
        """Redis confirms no subscription, so this sends until one wakeup has arrived."""
        while True:
            other.sender.send(WAKEUP._replace(head=head))
            await asyncio.sleep(0.05)
            while not self.heard.empty():
                if self.heard.get_nowait().head == head:
                    return


class Echo(AsyncConsumer):
    async def dispatch(self, message):
        if message["type"] == "join":
            await self.channel_layer.group_add("chat", self.channel_name)
        await self.base_send(message)


def test_embedded_a_plain_consumer_hears_a_group_send_from_any_thread():
    async def scenario():
        layer, consumer = get_channel_layer(), ApplicationCommunicator(Echo.as_asgi(), {})
        await consumer.send_input({"type": "join"})
        await consumer.receive_output(30)

        await layer.group_send("chat", {"type": "said", "by": "the loop"})
        await asyncio.to_thread(
            asyncio.run, layer.group_send("chat", {"type": "said", "by": "a thread"})
        )
        await asyncio.to_thread(
            async_to_sync(layer.group_send), "chat", {"type": "said", "by": "a view"}
        )

        heard = [(await consumer.receive_output(30))["by"] for _ in range(3)]
        assert heard == ["the loop", "a thread", "a view"]

    run(scenario())


def test_a_channel_that_is_no_longer_read_leaves_its_groups():
    async def scenario():
        layer = LocalLayer()
        channel = await layer.new_channel()
        await layer.group_add(GROUP, channel)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(layer.receive(channel), 0.01)

        await layer.group_send(GROUP, {"type": "unheard"})

        reading = asyncio.create_task(layer.receive(channel))
        await asyncio.sleep(0)
        await layer.send(channel, {"type": "direct"})
        assert await reading == {"type": "direct"}

    run(scenario())


def test_a_full_channel_says_what_it_loses(caplog):
    async def scenario():
        layer = LocalLayer(capacity=1)
        channel = await layer.new_channel()
        for kind in ("kept", "lost"):
            await layer.send(channel, {"type": kind})

    run(scenario())

    assert caplog.messages == ["A channel is full, and loses a message of type lost"]


def test_a_wakeup_reaches_the_hub_and_any_other_member_of_its_group(db, monkeypatch):
    monkeypatch.setattr("django.db.transaction.on_commit", lambda act: act())
    topic = Feed("test", lambda keys: {}).topic("one")

    async def scenario():
        async with hub.hub_running() as running:
            layer = get_channel_layer()
            channel = await layer.new_channel()
            await layer.group_add(topic.group, channel)
            with running.watch(topic) as stream:
                await asyncio.to_thread(announce, topic, 1, [{"id": 1}])

                assert await stream.frames_after(0) == [(1, '{"id":1}')]
                assert (await layer.receive(channel))["head"] == 1

    run(scenario())


@pytest.fixture
def firewall(redis, settings, monkeypatch):
    """The site's own settings for Redis, which it reaches through a firewall."""
    with Firewall(urlsplit(redis.url).port) as firewall:
        monkeypatch.setenv("REDIS_URL", firewall.in_front_of(redis.url))
        chosen = runpy.run_path(ROOT / "gameserver/settings/storage.py")
        settings.REDIS_URL, settings.CHANNEL_LAYERS = chosen["REDIS_URL"], chosen["CHANNEL_LAYERS"]
        yield firewall


def test_on_redis_a_process_hears_the_groups_that_it_wants_now_in_order(firewall, monkeypatch):
    monkeypatch.setattr(relay, "PATIENCE_SECONDS", 30)

    async def scenario():
        one, other = Process(), Process("game.left")
        await other.joined.get()
        for group in ("game.left", GROUP):
            other.groups ^= {group}
            other.receiver.reconsider(group)
        await other.hears(one, 0)
        burst = [WAKEUP._replace(head=head) for head in range(1, 100)]

        await get_channel_layer().group_send(GROUP, {"type": "not.a.wakeup"})
        for wakeup in [WAKEUP._replace(group="game.left"), *burst]:
            one.sender.send(wakeup)

        heard = []
        while len(heard) < len(burst):
            if (wakeup := await other.heard.get()).head:
                heard.append(wakeup)
        assert heard == burst

    run(scenario())


@pytest.mark.parametrize("fault", ["outage", "silence"])
def test_a_lost_connection_is_noticed_and_replaced(redis, firewall, monkeypatch, fault):
    monkeypatch.setattr(relay, "PATIENCE_SECONDS", 1)

    async def scenario():
        one, other = Process(), Process(GROUP)
        await other.hears(one, 1)

        redis.kill() if fault == "outage" else firewall.forget_connections()
        await until(lambda: other.receiver.is_deaf)
        if fault == "outage":
            redis.start()

        await other.hears(one, 2)
        assert not other.receiver.is_deaf

    run(scenario())


def test_a_process_knows_when_no_other_listens(redis, firewall, monkeypatch):
    monkeypatch.setattr(relay, "PATIENCE_SECONDS", 1)
    monkeypatch.setattr(relay, "ALONE_AFTER_SECONDS", 1)

    async def scenario():
        one = Process()
        assert not one.receiver.is_alone
        await until(lambda: one.receiver.is_alone)

        other = Process()
        await until(lambda: not one.receiver.is_alone)
        assert not other.receiver.is_alone

        other.stop()
        await until(lambda: one.receiver.is_alone)

        redis.kill()
        await until(lambda: one.receiver.is_deaf)
        assert not one.receiver.is_alone
        redis.start()

    run(scenario())


def test_a_hub_that_was_alone_wakes_one_that_comes_later(db, firewall, monkeypatch):
    monkeypatch.setattr(relay, "ALONE_AFTER_SECONDS", 1.5)

    async def scenario():
        async with hub.hub_running() as first:
            await until(lambda: first.receiver.is_alone)
            later = Process(GROUP)
            while later.heard.empty():
                first.publish(WAKEUP)
                await asyncio.sleep(0.05)
            assert await later.heard.get() == WAKEUP

    run(scenario())
