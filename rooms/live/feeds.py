"""What can be waited for. Each topic has a head: a number in the database that only rises."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import orjson
from django.db.models import Model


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


def settling(name: str, model: type[Model], *, unsettled: str) -> Feed:
    """For rows that are waited for until their `status` is no longer `unsettled`."""

    def heads(keys: Sequence[str]) -> dict[str, int]:
        settled = model._default_manager.filter(pk__in=keys).exclude(status=unsettled)
        return dict.fromkeys(settled.values_list("pk", flat=True), 1)

    return Feed(name, heads)
