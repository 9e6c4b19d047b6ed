"""The frames that a client sends, and their answers."""

import asyncio
import time
from typing import Any

from django.conf import settings

from rooms.core.api.codec import read_object
from rooms.core.api.errors import describe
from rooms.core.limits.budgets import FRAMES
from rooms.core.problems import UNEXPECTED, InvalidRequest, MalformedJson, Problem, TooLarge

RequestId = str | int | None


class UnknownCommand(Problem):
    """This socket takes no frame of that `type`."""

    status, code = 400, "unknown_command"
    plainly = UNEXPECTED


def read_frame(text: str | None) -> dict[str, Any]:
    if text is None:
        raise MalformedJson("Send JSON in a text frame, not a binary one.")
    if len(text.encode()) > settings.MAX_FRAME_BYTES:
        raise TooLarge(f"A frame holds at most {settings.MAX_FRAME_BYTES} bytes.")
    return read_object(text)


def request_id_of(frame: dict[str, Any]) -> RequestId:
    request_id = frame.get("request_id")
    if request_id is None or type(request_id) in (str, int):
        return request_id
    raise InvalidRequest.on("request_id", "invalid", detail="Must be a string or a whole number.")


def error_frame(problem: Problem, request_id: RequestId) -> dict[str, Any]:
    return {"type": "error", "request_id": request_id, **describe(problem)}


class FramePace:
    """Reads a flooding socket slowly. Refusing each frame would cost as much as obeying it."""

    _BURST_SECONDS = 4

    def __init__(self) -> None:
        self._paid_until = 0.0

    async def hold_back(self) -> None:
        if settings.RATE_LIMITS:
            now = time.monotonic()
            self._paid_until = max(self._paid_until, now) + FRAMES.window_seconds / FRAMES.limit
            if (delay := self._paid_until - now - self._BURST_SECONDS) > 0:
                await asyncio.sleep(delay)
