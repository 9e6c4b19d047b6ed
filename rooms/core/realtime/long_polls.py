"""Lets an ordinary view wait without holding a thread.

The view marks its "nothing yet" answer with `wait_for`. The gateway holds that answer back, waits
at the hub, and then runs the view once more, with `RESUMED` in `request.META`. So a long poll has
the authentication, errors and schema of any other route.
"""

from dataclasses import dataclass

from rooms.core.realtime.feeds import Topic
from rooms.core.realtime.visits import Visitor

RESUMED = "baghbakri.resumed"


@dataclass(frozen=True)
class LongPoll:
    topic: Topic
    after: int
    seconds: float
    visitor: Visitor
    # What waiting shows the visitor to be present at.
    visited: Topic
