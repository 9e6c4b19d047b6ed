"""Sockets that follow a numbered log."""

import asyncio
from typing import Any

from django.db import Error as DatabaseError
from django.http import QueryDict
from rest_framework.serializers import Serializer

from rooms.core.api.inputs import checked
from rooms.core.api.waiting import AfterQuery
from rooms.core.problems import NotFound
from rooms.core.realtime.feeds import Topic
from rooms.core.realtime.hub import the_hub
from rooms.core.sockets.consumers import Socket

_RETRY_SECONDS = 2


class LogSocket(Socket):
    """A socket that follows a numbered log."""

    def query(self, shape: type[Serializer[Any]]) -> dict[str, Any]:
        return checked(shape, QueryDict(self.scope["query_string"]).dict())

    def requested_after(self) -> int | None:
        return self.query(AfterQuery).get("after")

    async def follow(self, topic: Topic, after: int) -> None:
        self.last_event_id = after
        with the_hub().watch(topic) as stream:
            while True:
                try:
                    frames = await stream.frames_after(self.last_event_id)
                except DatabaseError:
                    await asyncio.sleep(_RETRY_SECONDS)
                    continue
                if not frames:
                    raise NotFound("This log has been deleted.")
                for frame in frames:
                    await self.send_text(frame.text)
                    self.last_event_id = frame.id
