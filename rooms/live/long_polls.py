"""Lets an ordinary view wait without holding a thread.

The view marks its "nothing yet" answer with `wait_for`. The gateway holds that answer back, waits
at the hub, and then runs the view once more, with `RESUMED` in `request.META`. So a long poll has
the authentication, errors and schema of any other route.
"""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from django.http import HttpResponseBase
from rest_framework import serializers

from rooms.live.attendance import Visitor, attendance
from rooms.live.feeds import Topic

if TYPE_CHECKING:
    from rooms.api.views import ApiView

Answer = TypeVar("Answer", bound=HttpResponseBase)

MAX_WAIT_SECONDS = 60
RESUMED = "baghbakri.resumed"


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


@dataclass(frozen=True)
class LongPoll:
    topic: Topic
    after: int
    seconds: float
    visitor: Visitor


def wait_for(
    view: "ApiView", answer: Answer, topic: Topic, *, seconds: float, after: int = 0
) -> Answer:
    """Ask to be run again once the topic's head passes `after`, or the time is up.

    In that second run, `request.META[RESUMED]` is the topic.
    """
    if seconds > 0 and RESUMED not in view.request.META:
        visitor = Visitor(view.viewer.pk if view.viewer else None, view.address)
        attendance.admit(visitor)
        answer.long_poll = LongPoll(topic, after, seconds, visitor)  # type: ignore[attr-defined]
    return answer
