"""Serves Django's views to an ASGI server.

Django's own ASGI handler starts a thread for each request and keeps it while the request waits.
This one reads the body first, runs the view on its executor, and waits on the event loop.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from typing import Any

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.urls import Resolver404, resolve

from rooms.core.api.environ import environ_of
from rooms.core.realtime.hub import the_hub
from rooms.core.realtime.long_polls import RESUMED, LongPoll
from rooms.core.realtime.streams import first_of
from rooms.core.realtime.visits import visit_log
from rooms.core.threads import executors
from rooms.core.threads.token_queues import delay_refusal, queued_on

Scope = Mapping[str, Any]
Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]

STALL_SECONDS = 30


@dataclass
class Reply:
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes = b""
    stream: Any = None
    long_poll: LongPoll | None = None


class Gateway:
    def __init__(self) -> None:
        self._django = WSGIHandler()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        executor, max_bytes = _plan(scope["method"], scope["path"])
        environ = environ_of(scope)
        body, length = b"", int(environ.get("CONTENT_LENGTH") or 0)
        if length <= max_bytes:
            if (received := await _read_body(receive, max_bytes)) is None:
                return
            body, length = received, len(received)
        # Of an oversized body only the length goes on, for the view to refuse in its own words.
        environ["CONTENT_LENGTH"] = str(length)

        async with queued_on(executor, environ.get("HTTP_AUTHORIZATION")):
            reply = await executor.run(self._respond, environ, body)
        if poll := reply.long_poll:
            if not await _wait(poll, receive):
                return
            reply = await executor.run(self._respond, {**environ, RESUMED: poll.topic}, body)
        await delay_refusal(reply.status)

        await send(
            {"type": "http.response.start", "status": reply.status, "headers": reply.headers}
        )
        if reply.stream is None:
            await send({"type": "http.response.body", "body": reply.body})
            return
        try:
            await first_of(
                _send_stream(iter(reply.stream), executor, send), _disconnection(receive)
            )
        finally:
            executor.submit(reply.stream.close)

    def _respond(self, environ: dict[str, Any], body: bytes) -> Reply:
        reply = Reply(500, [])

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            reply.status = int(status[:3])
            reply.headers = [(n.encode("latin-1"), v.strip().encode("latin-1")) for n, v in headers]

        response: Any = self._django({**environ, "wsgi.input": BytesIO(body)}, start_response)  # type: ignore[arg-type]
        if response.streaming:
            reply.stream = response
        else:
            reply.body, reply.long_poll = response.content, getattr(response, "long_poll", None)
            response.close()
            if not response.has_header("Content-Length") and reply.status not in (204, 304):
                reply.headers.append((b"content-length", b"%d" % len(reply.body)))
        return reply


@lru_cache(maxsize=4096)
def _plan(method: str, path: str) -> tuple[executors.Executor, int]:
    """The executor that a request runs on, and the most that its body may hold."""
    try:
        view: type = getattr(resolve(path.removesuffix("/")).func, "view_class", object)
    except Resolver404:
        view = object
    if hasattr(view, "executor_for"):
        return view.executor_for(method), getattr(view, "max_body_bytes", settings.MAX_BODY_BYTES)
    hashes = method == "POST" and any(re.fullmatch(form, path) for form in settings.PASSWORD_FORMS)
    return executors.PASSWORDS if hashes else executors.GENERAL, settings.MAX_BODY_BYTES


async def _read_body(receive: Receive, max_bytes: int) -> bytes | None:
    """None if the client left or stalled. Stops reading once the body is too large."""
    body = bytearray()
    try:
        async with asyncio.timeout(STALL_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += message["body"]
                if not message.get("more_body") or len(body) > max_bytes:
                    return bytes(body)
    except TimeoutError:
        pass
    return None


async def _disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _wait(poll: LongPoll, receive: Receive) -> bool:
    """Whether the client is still there at the end."""
    hub, connected = the_hub(), True

    async def client_leaves() -> None:
        nonlocal connected
        await _disconnection(receive)
        connected = False

    with hub.watch(poll.topic) as stream, visit_log.stay(poll.visitor, poll.visited):
        await first_of(
            stream.passed(poll.after), client_leaves(), hub.closing.wait(), seconds=poll.seconds
        )
    return connected


async def _send_stream(chunks: Iterator[bytes], executor: executors.Executor, send: Send) -> None:
    """Each chunk is a job of its own, so a generator must hold no cursor between chunks."""
    while (chunk := await executor.run(next, chunks, None)) is not None:
        async with asyncio.timeout(STALL_SECONDS):
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
    await send({"type": "http.response.body"})
