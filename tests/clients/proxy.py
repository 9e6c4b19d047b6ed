"""A bad line in front of a server on loopback. It also puts the server's clock an hour ahead."""

import asyncio
import json
import random
import re
import threading
from collections import Counter
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import cycle

AHEAD = timedelta(hours=1)

# What a message can suffer. After a CUT, neither end hears any more.
CUT, DROP, DELAY, REPEAT = "cut", "drop", "delay", "repeat"
# A request can also be refused.
BUSY, FULL, TOO_SOON, BROKEN = "busy", "full", "too soon", "broken"


def _refusal(status, code, seconds=None):
    problem = {"status": status, "code": code, "detail": "Refused."}
    body = json.dumps(problem | ({"retry_after_seconds": seconds} if seconds else {}))
    wait = f"Retry-After: {seconds}\r\n" if seconds else ""
    return (
        f"HTTP/1.1 {status} Refused\r\nContent-Type: application/problem+json\r\n{wait}"
        f"Connection: close\r\nContent-Length: {len(body)}\r\n\r\n{body}"
    ).encode()


_REFUSALS = {
    BUSY: _refusal(503, "unavailable", 1),
    FULL: _refusal(429, "cap_reached", 3600),
    TOO_SOON: _refusal(429, "seek_too_soon", 3600),
    BROKEN: _refusal(500, "server_error"),
}


def ahead(data):
    """Each time keeps its length, so the frames around it stay valid."""

    def later(time):
        return (datetime.fromisoformat(time[0].decode()) + AHEAD).isoformat().encode()

    return re.sub(rb"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d", later, data)


class Proxy:
    """A message is an HTTP request, its answer, or a frame in either direction."""

    def __init__(self, port):
        self._target = port
        self._plans, self._storm = [], None
        self.is_down = False
        self.suffered, self.seen = Counter(), []

    def plan(self, pattern, *faults):
        """The next messages that match suffer these, one each."""
        self._plans.append((re.compile(pattern.encode(), re.DOTALL), list(faults)))

    @property
    def is_done(self):
        return not any(faults for _, faults in self._plans)

    def storm(self, seed):
        """From now on any message may suffer."""
        self._storm = random.Random(seed)

    def go_down(self):
        self.is_down = True
        asyncio.run_coroutine_threadsafe(self._cut_all(), self._loop).result()

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._server = self._loop.run_until_complete(
            asyncio.start_server(self._serve, "127.0.0.1", 0)
        )
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._server.close)
        self.go_down()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _cut_all(self):
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _fate(self, message):
        self.seen.append(message)
        planned = (f.pop(0) for pattern, f in self._plans if f and pattern.search(message))
        fault = next(planned, None)
        if fault is None and self._storm:
            fault = self._storm.choices([None, CUT, DELAY, REPEAT], [12, 2, 2, 4])[0]
        self.suffered[fault] += 1
        if fault == CUT:
            raise ConnectionError
        if fault == DELAY:
            await asyncio.sleep(0.02 if self._storm else 0.7)
        return fault

    async def _serve(self, reader, writer):
        with suppress(OSError, EOFError, asyncio.CancelledError):
            head = await reader.readuntil(b"\r\n\r\n")
            if not self.is_down:
                is_socket = head.startswith(b"GET /ws/")
                await (self._pass_socket if is_socket else self._pass_request)(head, reader, writer)
        writer.close()

    async def _pass_request(self, head, reader, writer):
        length = re.search(rb"(?i)content-length: (\d+)", head)
        head = re.sub(rb"(?i)(connection|accept-encoding): .*\r\n", b"", head)
        request = head[:-2] + b"Connection: close\r\n\r\n"
        request += await reader.readexactly(int(length[1]) if length else 0)
        fault = await self._fate(request)
        if fault in _REFUSALS:
            return writer.write(_REFUSALS[fault])
        if fault != DROP:
            for _ in range(2 if fault == REPEAT else 1):
                answer = await self._ask(request)
            if await self._fate(answer) != DROP:
                return writer.write(ahead(answer))
        await reader.read()

    async def _ask(self, request):
        reader, writer = await asyncio.open_connection("127.0.0.1", self._target)
        try:
            writer.write(request)
            return await reader.read()
        finally:
            writer.close()

    async def _pass_socket(self, head, reader, writer):
        await self._fate(head)
        server_reader, server_writer = await asyncio.open_connection("127.0.0.1", self._target)
        ways = []
        try:
            server_writer.write(head)
            writer.write(await server_reader.readuntil(b"\r\n\r\n"))
            for ends in ((reader, server_writer), (server_reader, writer)):
                ways.append(asyncio.create_task(self._pass_frames(*ends)))
            await asyncio.wait(ways, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for way in ways:
                way.cancel()
            server_writer.close()

    async def _pass_frames(self, reader, writer):
        first_event = None
        with suppress(OSError, EOFError):
            while True:
                frame, text = await _read_frame(reader)
                fault = await self._fate(text) if text else None
                if fault != DROP:
                    writer.write(frame)
                if fault == REPEAT:
                    writer.write(frame + (first_event or b""))
                if text.startswith(b'{"id":'):
                    first_event = first_event or frame


async def _read_frame(reader):
    """The frame to pass on, and its text if it is a text frame."""
    head = await reader.readexactly(2)
    is_text, is_masked, length = head[0] & 15 == 1, head[1] >> 7, head[1] & 127
    if length >= 126:
        head += await reader.readexactly(2 if length == 126 else 8)
        length = int.from_bytes(head[2:])
    mask = await reader.readexactly(4 * is_masked)
    payload = await reader.readexactly(length)
    if is_masked:
        text = bytes(byte ^ key for byte, key in zip(payload, cycle(mask)))
    else:
        text = payload = ahead(payload)
    return head + mask + payload, text if is_text else b""
