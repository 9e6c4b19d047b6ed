from rest_framework.response import Response

from rooms.api.paging import listing, url_with
from rooms.api.views import ApiView
from rooms.live.attendance import attendance
from rooms.live.feeds import Topic
from rooms.live.long_polls import EventsQuery, wait_for

EVENTS_A_PAGE = 200


def event_list(view: ApiView, topic: Topic, head: int) -> Response:
    """Answer `?after=N&wait_seconds=S` from a log whose last event is `head`."""
    query = view.query(EventsQuery)
    after = query.get("after", 0)
    if view.viewer is not None:
        attendance.note(view.viewer.pk, topic)
    events = topic.feed.read(topic.key, after) if topic.feed.read and head > after else []
    if not events:
        return wait_for(view, listing([]), topic, after=after, seconds=query["wait_seconds"])
    last_id = events[-1]["id"]
    return listing(events, url_with(view.request, "after", last_id) if last_id < head else None)
