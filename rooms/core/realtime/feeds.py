"""What can be waited for. Each topic has a head: a number in the database that only rises."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

import orjson
from django.db.models import F, Model, QuerySet, Value
from django.utils import timezone

from rooms.core.realtime.many_keys import number_by_key

EVENTS_A_PAGE = 200


class Frame(NamedTuple):
    """An event, serialised once for all its listeners."""

    id: int
    text: str

    @classmethod
    def of(cls, event: Mapping[str, Any]) -> "Frame":
        return cls(event["id"], orjson.dumps(event).decode())


@dataclass(frozen=True, eq=False)
class Feed:
    """A kind of topic.

    `heads` gives the head of many keys in one query. For an event log it is the last event's id;
    for something that happens once, it is 0 before and 1 after. A log also has `read`, which
    gives a key's next events after an id.
    """

    name: str
    heads: Callable[[Sequence[str]], Mapping[str, int]]
    read: Callable[[str, int], Sequence[Mapping[str, Any]]] | None = None

    def topic(self, key: str) -> "Topic":
        return Topic(self, key)


class Topic(NamedTuple):
    feed: Feed
    key: str

    @property
    def group(self) -> str:
        return f"{self.feed.name}.{self.key}"


def numbered_log(
    name: str, model: type[Model], read: Callable[[str, int], Sequence[Mapping[str, Any]]]
) -> Feed:
    """For rows whose `last_event_id` is the head of a log."""
    return Feed(
        name,
        lambda keys: number_by_key(model._default_manager.all(), keys, F("last_event_id")),
        read,
    )


def waited_for(name: str, model: type[Model], *, while_status: str) -> Feed:
    """For rows that are waited for while their `status` is `while_status`."""

    def heads(keys: Sequence[str]) -> dict[str, int]:
        return number_by_key(model._default_manager.exclude(status=while_status), keys, Value(1))

    return Feed(name, heads)


def lapsing(name: str, valid_at: Callable[[datetime], QuerySet[Any]]) -> Feed:
    """For rows that are waited for until they are deleted, or no longer valid."""

    def heads(keys: Sequence[str]) -> dict[str, int]:
        valid = number_by_key(valid_at(timezone.now()), keys, Value(0))
        return {key: valid.get(key, 1) for key in keys}

    return Feed(name, heads)
