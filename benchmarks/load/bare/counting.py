"""Counts SQL statements, apart from transaction control, and serialised game events."""

from collections import Counter

from django.db.backends.utils import CursorWrapper
from django.http import JsonResponse

from rooms.core.realtime.feeds import Frame

counts = Counter(statements=0, serialised_moves=0)
_execute, _frame_of = CursorWrapper.execute, Frame.of


def _counted_execute(cursor, sql, params=None):
    counts["statements"] += not sql.startswith(("BEGIN", "SAVEPOINT", "RELEASE"))
    return _execute(cursor, sql, params)


def _counted_frame_of(event):
    counts["serialised_moves"] += event["type"] == "move"
    return _frame_of(event)


def counts_view(request):
    """Counting begins with the first call, so that it slows no other measurement."""
    CursorWrapper.execute, Frame.of = _counted_execute, _counted_frame_of
    return JsonResponse(counts)
