"""Lists are paged by a cursor that holds the last row's sort key, so a deep page costs no more."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from operator import attrgetter
from typing import Any, TypeVar

from django.db.models import Model, Q, QuerySet, Value
from django.db.models.functions import Coalesce
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from rooms.core.api.inputs import checked
from rooms.core.problems import InvalidRequest

Row = TypeVar("Row", bound=Model)

_NEVER = datetime(9999, 1, 1, tzinfo=UTC)


class PageQuery(serializers.Serializer[Any]):
    cursor = serializers.CharField(
        required=False, max_length=200, help_text="Opaque. Follow `next` to get one."
    )
    limit = serializers.IntegerField(default=50, min_value=1, max_value=200)


def listing(results: Iterable[Any], next_url: str | None = None) -> Response:
    return Response({"results": list(results), "next": next_url})


def url_with(request: Request, name: str, value: object) -> str:
    return replace_query_param(request.build_absolute_uri(), name, str(value))


def newest_first(
    request: Request,
    rows: QuerySet[Row] | Sequence[QuerySet[Row]],
    shape: type[serializers.Serializer[Any]],
    by: str = "created_at",
    **context: Any,
) -> Response:
    """One page of rows, ordered by a time column and then by id. `context` is the shape's."""
    sets = [rows] if isinstance(rows, QuerySet) else rows
    return _page(request, sets, shape, by, oldest_first=False, **context)


def soonest_first(
    request: Request,
    sets: Sequence[QuerySet[Row]],
    shape: type[serializers.Serializer[Any]],
    by: str,
) -> Response:
    """Rows without that time come last. No index gives this order, so the sets must be small."""
    dated = [rows.annotate(due=Coalesce(by, Value(_NEVER))) for rows in sets]
    return _page(request, dated, shape, "due", oldest_first=True)


def _page(
    request: Request,
    sets: Sequence[QuerySet[Row]],
    shape: type[serializers.Serializer[Any]],
    by: str,
    *,
    oldest_first: bool,
    **context: Any,
) -> Response:
    query = checked(PageQuery, request.query_params.dict())
    after = _read_cursor(query["cursor"], sets[0].model) if "cursor" in query else None
    found = rows_after(sets, after, query["limit"] + 1, by, oldest_first=oldest_first)
    page, next_url = found[: query["limit"]], None
    if len(found) > len(page):
        key = f"{getattr(page[-1], by).isoformat()} {page[-1].pk}"
        next_url = url_with(request, "cursor", urlsafe_b64encode(key.encode()).decode())
    context |= {"user": request.user, "caller": request.auth}
    return listing(shape(page, many=True, context=context).data, next_url)


def rows_after(
    sets: Sequence[QuerySet[Row]],
    after: tuple[datetime, Any] | None,
    limit: int,
    by: str = "created_at",
    *,
    oldest_first: bool = False,
) -> list[Row]:
    """The rows that follow this time and id, from sets that don't overlap.

    Each set can be read in order from an index of its own, where a query with OR would sort them.
    """
    beyond, sign = ("gt", "") if oldest_first else ("lt", "-")
    found: list[Row] = []
    for rows in sets:
        if after is not None:
            moment, last_id = after
            follows = Q((f"{by}__{beyond}", moment)) | Q((f"pk__{beyond}", last_id))
            rows = rows.filter(follows, **{f"{by}__{beyond}e": moment})
        found += rows.order_by(f"{sign}{by}", f"{sign}pk")[:limit]
    if len(sets) > 1:
        found.sort(key=attrgetter(by, "pk"), reverse=not oldest_first)
    return found[:limit]


def _read_cursor(cursor: str, model: type[Model]) -> tuple[datetime, Any]:
    try:
        moment, last_id = urlsafe_b64decode(cursor).decode("ascii").split(" ")
        if last_id.isalnum():
            key = model._meta.pk.get_prep_value(last_id)
            return datetime.fromisoformat(moment).astimezone(UTC), key
    except (ValueError, OverflowError):
        pass
    raise InvalidRequest.on(
        "cursor", "invalid_cursor", detail="Not a cursor of this list. Follow `next` to get one."
    )
