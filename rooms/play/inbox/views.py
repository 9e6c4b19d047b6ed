"""A user's own events, by long poll and by socket."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.core.api.outputs import list_of
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.api.waiting import EventsQuery, event_list
from rooms.core.callers import Caller
from rooms.core.limits.budgets import CapReached
from rooms.core.realtime.feeds import Topic
from rooms.core.sockets.logs import LogSocket
from rooms.core.steps import named
from rooms.core.threads import executors
from rooms.play.inbox.log import ELSEWHERE, INBOX_LOG, last_event_id


@extend_schema_field(
    PolymorphicProxySerializer(
        "MyEvent",
        lambda: {type: named(path) for type, path in settings.INBOX_EVENTS.items()},
        "type",
    )
)
class MyEventField(serializers.JSONField):
    pass


class PresenceQuery(serializers.Serializer[Any]):
    presence = serializers.BooleanField(
        default=True, help_text="Whether listening makes you present at all your games and rooms."
    )


def _visited(user_id: str, query: Mapping[str, Any]) -> Topic:
    return INBOX_LOG.topic(user_id) if query["presence"] else ELSEWHERE


class MyEventsView(ApiView):
    @operation(
        "listMyEvents",
        "List my own events, or wait for the next",
        query=[EventsQuery, PresenceQuery],
        responses={200: list_of(MyEventField)},
        refusals=[CapReached],
    )
    def get(self, request: Request) -> Response:
        """Start from `last_event_id` in GET /me."""
        user_id = self.user.pk
        visited = _visited(user_id, self.query(PresenceQuery))
        return event_list(self, INBOX_LOG.topic(user_id), last_event_id(user_id), visited)


class InboxSocket(LogSocket):
    def visited_topic(self, caller: Caller) -> Topic:
        return _visited(caller.user.pk, self.query(PresenceQuery))

    async def stream(self) -> None:
        after = self.requested_after()
        self.query(PresenceQuery)  # Refused at once, not only after `auth`.
        user_id = (await self.require_caller()).user.pk
        if after is None:
            after = await executors.GENERAL.run(last_event_id, user_id)
            await self.send_frame({"type": "snapshot", "last_event_id": after})
        await self.follow(INBOX_LOG.topic(user_id), after)
