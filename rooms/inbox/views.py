from rest_framework.request import Request
from rest_framework.response import Response

from rooms.api.schema import list_of, operation
from rooms.api.views import ApiView
from rooms.inbox.selectors import INBOX_LOG, last_event_id
from rooms.inbox.serializers import MyEventField
from rooms.limits.budgets import CapReached
from rooms.live.event_lists import event_list
from rooms.live.long_polls import EventsQuery


class MyEventsView(ApiView):
    @operation(
        "listMyEvents",
        "List my own events, or wait for the next",
        query=[EventsQuery],
        responses={200: list_of(MyEventField)},
        refusals=[CapReached],
    )
    def get(self, request: Request) -> Response:
        """Start from `last_event_id` in GET /me."""
        return event_list(self, INBOX_LOG.topic(self.user.pk), last_event_id(self.user.pk))
