"""What a reader gets of a chat. Numbers may be missing: some messages are not for them."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from django.db.models import QuerySet

from rooms.community.chat.companies import company_of
from rooms.community.chat.models import Chat, Message, Place
from rooms.community.chat.selectors import messages_in
from rooms.community.chat.serializers import MessageSerializer
from rooms.community.people.privacy import readers_of
from rooms.core.realtime.feeds import EVENTS_A_PAGE, numbered_log

LATEST = 50


class Page(NamedTuple):
    messages: list[dict[str, Any]]
    # The number up to which the chat has been read, and whether more follows.
    last_id: int
    has_more: bool


def messages_after(chat_id: str, after: int, reader_id: str) -> Page:
    head = _head(chat_id)
    found = list(_shown(chat_id).filter(number__range=(after + 1, head))[: EVENTS_A_PAGE + 1])
    page, has_more = found[:EVENTS_A_PAGE], len(found) > EVENTS_A_PAGE
    last_id = page[-1].number if has_more else max(head, after)
    return Page(_for_reader(page, reader_id), last_id, has_more)


def latest_messages(chat_id: str, reader_id: str) -> Page:
    head = _head(chat_id)
    newest = list(_shown(chat_id).filter(number__lte=head).reverse()[:LATEST])
    return Page(_for_reader(newest[::-1], reader_id), head, has_more=False)


def _head(chat_id: str) -> int:
    return Chat.objects.filter(pk=chat_id).values_list("last_event_id", flat=True).first() or 0


def _shown(chat_id: str) -> QuerySet[Message]:
    return messages_in(chat_id).filter(hidden=False)


def _readers(messages: Sequence[Message], among: Collection[str]) -> dict[str, set[str]]:
    return readers_of({message.user_id for message in messages}, among) if messages else {}


def _for_reader(messages: Sequence[Message], reader_id: str) -> list[dict[str, Any]]:
    readers = _readers(messages, [reader_id])
    return list(MessageSerializer([m for m in messages if readers[m.user_id]], many=True).data)


def _with_their_readers(chat_id: str, after: int) -> list[dict[str, Any]]:
    """Read once for all of a process's sockets, each of which looks for its user in `readers`."""
    messages = list(_shown(chat_id).filter(number__gt=after)[:EVENTS_A_PAGE])
    if not messages:
        return []
    readers = _readers(messages, company_of(Place(messages[0].chat.place), chat_id).user_ids)
    return [{**MessageSerializer(m).data, "readers": list(readers[m.user_id])} for m in messages]


CHAT_LOG = numbered_log("chat", Chat, _with_their_readers)
