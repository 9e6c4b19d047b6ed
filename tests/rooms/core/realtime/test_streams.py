import asyncio

from rooms.core.realtime.feeds import Feed, Frame
from rooms.core.realtime.streams import Stream


class Log:
    def __init__(self):
        self.events, self.reads = [], 0
        self.stream = Stream(Feed("test", lambda keys: {}, self.read).topic("key"))

    def read(self, key, after):
        self.reads += 1
        return self.events[after : after + 200]

    def append(self, wakeuped=True):
        self.events.append({"id": len(self.events) + 1})
        self.stream.advance(len(self.events), [Frame.of(self.events[-1])] if wakeuped else [])


def test_listeners_share_one_frame_and_read_nothing(db):
    async def scenario(log):
        waiting = asyncio.gather(*(log.stream.frames_after(0) for _ in range(1000)))
        await asyncio.sleep(0)
        log.append()
        return {id(frame.text) for (frame,) in await waiting}, log.reads

    texts, reads = asyncio.run(scenario(Log()))

    assert (len(texts), reads) == (1, 0)


def test_a_lost_wakeup_costs_all_the_listeners_one_read(db):
    async def scenario(log):
        log.append(wakeuped=False)
        log.append()
        answers = await asyncio.gather(*(log.stream.frames_after(0) for _ in range(100)))
        return {tuple(frame.id for frame in frames) for frames in answers}, log.reads

    assert asyncio.run(scenario(Log())) == ({(1, 2)}, 1)


def test_nothing_is_queued_for_a_reader_that_stalls_and_it_catches_up_from_the_log(db):
    async def scenario(log):
        for _ in range(1000):
            log.append()
        seen = []
        while len(seen) < 1000:
            seen += [frame.id for frame in await log.stream.frames_after(len(seen))]
        return seen, log.reads

    assert asyncio.run(scenario(Log())) == (list(range(1, 1001)), 5)
