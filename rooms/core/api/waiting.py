"""How a view waits for news. `rooms.core.realtime.long_polls` says what happens meanwhile."""

import math
from typing import Any, TypeVar

from django.http import HttpResponseBase
from rest_framework import serializers
from rest_framework.response import Response

from rooms.core.api.paging import listing, url_with
from rooms.core.api.views import ApiView
from rooms.core.realtime.feeds import Topic
from rooms.core.realtime.long_polls import RESUMED, LongPoll
from rooms.core.realtime.visits import Visitor, visit_log

Answer = TypeVar("Answer", bound=HttpResponseBase)

MAX_WAIT_SECONDS = 60


class WaitQuery(serializers.Serializer[Any]):
    wait_seconds = serializers.FloatField(
        default=0, min_value=0, max_value=MAX_WAIT_SECONDS, help_text="How long to wait for news."
    )

    def validate_wait_seconds(self, seconds: float) -> float:
        if math.isnan(seconds):
            raise serializers.ValidationError("A valid number is required.")
        return seconds


class AfterQuery(serializers.Serializer[Any]):
    after = serializers.IntegerField(
        required=False,
        min_value=0,
        max_value=2**31 - 1,
        help_text="The last event id that you saw.",
    )


class EventsQuery(WaitQuery, AfterQuery):
    pass


def wait_for(
    view: ApiView,
    answer: Answer,
    topic: Topic,
    *,
    seconds: float,
    after: int = 0,
    visited: Topic | None = None,
) -> Answer:
    """Ask to be run again once the topic's head passes `after`, or the time is up.

    In that second run, `request.META[RESUMED]` is the topic.
    """
    if seconds > 0 and RESUMED not in view.request.META:
        visitor = Visitor(view.viewer.pk if view.viewer else None, view.address)
        visit_log.admit(visitor)
        poll = LongPoll(topic, after, seconds, visitor, visited or topic)
        answer.long_poll = poll  # type: ignore[attr-defined]
    return answer


def wait_if(pending: bool, view: ApiView, answer: Response, topic: Topic) -> Response:
    """For what happens once: hold the answer back for `?wait_seconds=` while it is pending."""
    seconds = view.query(WaitQuery)["wait_seconds"]
    return wait_for(view, answer, topic, seconds=seconds) if pending else answer


def event_list(view: ApiView, topic: Topic, head: int, visited: Topic | None = None) -> Response:
    """Answer `?after=N&wait_seconds=S` from a log whose last event is `head`."""
    query = view.query(EventsQuery)
    after = query.get("after", 0)
    if view.viewer is not None:
        visit_log.note(view.viewer.pk, visited or topic)
    events = topic.feed.read(topic.key, after) if topic.feed.read and head > after else []
    if not events:
        seconds = query["wait_seconds"]
        return wait_for(view, listing([]), topic, after=after, seconds=seconds, visited=visited)
    last_id = events[-1]["id"]
    return listing(events, url_with(view.request, "after", last_id) if last_id < head else None)
