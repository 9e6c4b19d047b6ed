"""What all sockets share: tokens, commands and their answers, heartbeats and close codes."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

import orjson
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import timezone, translation

from rooms.core.api.errors import as_problem
from rooms.core.api.inputs import Input, Text, checked
from rooms.core.callers import Caller, caller_with_header, caller_with_token
from rooms.core.languages import best_language, offered
from rooms.core.limits.budgets import ANONYMOUS_REQUESTS, REQUESTS, network_of
from rooms.core.problems import (
    Forbidden,
    InvalidToken,
    NotFound,
    Problem,
    ServerError,
    TokenRequired,
)
from rooms.core.realtime.feeds import Topic
from rooms.core.realtime.hub import the_hub
from rooms.core.realtime.visits import Visitor, visit_log
from rooms.core.sockets.frames import (
    FramePace,
    UnknownCommand,
    error_frame,
    read_frame,
    request_id_of,
)
from rooms.core.threads import executors
from rooms.core.threads.token_queues import delay_refusal, queued_on
from rooms.core.times import iso

logger = logging.getLogger(__name__)

RECONNECT = 1012


class AuthInput(Input):
    token = Text(max_length=500)


class Socket(AsyncWebsocketConsumer):  # type: ignore[misc]
    """A subclass writes `stream`, and `obey` if it takes commands."""

    # The hub subscribes once for the whole process.
    channel_layer_alias = None

    caller: Caller | None = None
    last_event_id: int | None = None

    async def stream(self) -> None:
        """Send until cancelled. A problem raised here closes the socket."""
        raise NotImplementedError

    async def obey(self, frame: dict[str, Any]) -> Mapping[str, Any]:
        """Carry out a command, and return what its `ack` should add."""
        raise UnknownCommand("This socket only takes `auth`.")

    async def require_caller(self) -> Caller:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._authenticated.wait(), settings.SOCKET_AUTH_SECONDS)
        if self.caller is None:
            raise TokenRequired('Send {"type": "auth", "token": "..."} first.')
        return self.caller

    async def send_frame(self, frame: Mapping[str, Any]) -> None:
        await self.send_text(orjson.dumps(frame).decode())

    async def send_text(self, text: str) -> None:
        if not self._closed:
            await self.send(text_data=text)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would hop to a thread here, to tidy database connections that we never hold.
        match message["type"]:
            case "websocket.connect":
                await self._open()
            case "websocket.receive":
                with suppress(OSError):  # The client left before its answer.
                    await self._answer(message.get("text"))
            case "websocket.disconnect":
                raise StopConsumer

    async def __call__(self, *asgi: Any) -> None:
        self._closed = False
        self._authenticated = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()
        self._pace = FramePace()
        heartbeats = the_hub().heartbeats
        heartbeats.add(self._beat)
        try:
            await super().__call__(*asgi)
        finally:
            heartbeats.discard(self._beat)
            for task in self._tasks:
                task.cancel()

    async def _open(self) -> None:
        await self.accept()
        # Only if asked, since a client may count on the snapshot as its first frame.
        if self._parameter("server_time") == "true":
            with suppress(OSError):
                await self.send_frame(self._heartbeat())
        try:
            if header := dict(self.scope["headers"]).get(b"authorization"):
                self._adopt(await _identify(caller_with_header, header.decode("latin-1")))
            else:
                await executors.GENERAL.run(ANONYMOUS_REQUESTS.spend, self._visitor(None).address)
                visit_log.admit(self._visitor(None))
                self._start(self._stay_anonymously())
        except Exception as error:
            await self._close_for(error)
        else:
            self._start(self.stream())

    def _start(self, job: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(job)
        task.add_done_callback(self._job_ended)
        self._tasks.add(task)

    def _job_ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.remove(task)
        error = None if task.cancelled() else task.exception()
        if error is not None and not isinstance(error, OSError):
            self._start(self._close_for(error))

    async def _close_for(self, error: BaseException) -> None:
        problem = _problem_for(error)
        if not self._closed:
            self._closed = True
            await delay_refusal(problem.status)
            with suppress(OSError):
                await self.close(
                    RECONNECT if problem.status >= 500 else 4000 + problem.status,
                    reason=f"{problem.code}: {problem.detail}".encode()[:120].decode(
                        errors="ignore"
                    ),
                )

    def _parameter(self, name: str) -> str | None:
        return dict(parse_qsl(self.scope["query_string"].decode("latin-1"))).get(name)

    def _language(self) -> str:
        """A browser can't set a socket's headers, so the address may name one too."""
        header = dict(self.scope["headers"]).get(b"accept-language", b"").decode("latin-1")
        chosen = self.caller.language if self.caller else None
        return chosen or offered(self._parameter("language")) or best_language(header)

    def _visitor(self, caller: Caller | None) -> Visitor:
        address = network_of((self.scope.get("client") or [""])[0])
        return Visitor(caller.user.pk if caller else None, address)

    def _adopt(self, caller: Caller) -> None:
        caller.require("read")
        visit_log.admit(self._visitor(caller))
        self.caller = caller
        self._authenticated.set()
        self._start(self._stay_until_revoked(caller))

    def visited_topic(self, caller: Caller) -> Topic | None:
        """What this socket shows its user to be present at."""
        return None

    async def _stay_anonymously(self) -> None:
        with visit_log.stay(self._visitor(None), None):
            await self._authenticated.wait()

    async def _stay_until_revoked(self, caller: Caller) -> None:
        with (
            visit_log.stay(self._visitor(caller), self.visited_topic(caller)),
            the_hub().watch(caller.revocation) as revocation,
        ):
            await revocation.passed(0)
        raise InvalidToken("The token was revoked.")

    def _heartbeat(self) -> dict[str, Any]:
        now = iso(timezone.now())
        return {"type": "heartbeat", "last_event_id": self.last_event_id, "server_time": now}

    def _beat(self) -> None:
        self._start(self.send_frame(self._heartbeat()))

    async def _answer(self, text: str | None) -> None:
        if self._closed:
            return
        request_id, frame = None, {}
        try:
            await self._pace.hold_back()
            frame = read_frame(text)
            request_id = request_id_of(frame)
            extra = await (self._auth if frame.get("type") == "auth" else self.obey)(frame)
        except Exception as error:
            problem = _problem_for(error)
            await delay_refusal(problem.status)
            with translation.override(self._language()):
                refusal = error_frame(problem, request_id)
            await self.send_frame(refusal)
            if frame.get("type") == "auth" and problem.status != 400 and self.caller is None:
                await self._close_for(problem)
        else:
            await self.send_frame({"type": "ack", "request_id": request_id, **extra})

    async def _auth(self, frame: dict[str, Any]) -> Mapping[str, Any]:
        caller = await _identify(caller_with_token, checked(AuthInput, frame)["token"])
        if self.caller is None:
            self._adopt(caller)
        elif caller.token_id != self.caller.token_id:
            raise Forbidden("This socket has another token already. Open a new one.")
        return {}


async def _identify(check: Callable[[str], Caller], credentials: str) -> Caller:
    """It counts as a request, or opening sockets would be a way round the limits."""

    def charged() -> Caller:
        caller = check(credentials)
        REQUESTS.spend(caller.user.pk)
        return caller

    async with queued_on(executors.GENERAL, credentials):
        return await executors.GENERAL.run(charged)


def _problem_for(error: BaseException) -> Problem:
    problem = as_problem(error)
    if problem is None:
        logger.error("A socket failed", exc_info=error)
    return problem or ServerError()


class UnknownSocket(Socket):
    async def stream(self) -> None:
        raise NotFound("There is no socket at this address.")
