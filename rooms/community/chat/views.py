from collections.abc import Iterator
from typing import Any

from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.community.chat.companies import company_with
from rooms.community.chat.models import Message, Place
from rooms.community.chat.presets import PRESETS
from rooms.community.chat.reading import CHAT_LOG, messages_after
from rooms.community.chat.sending import MESSAGES, ChatClosed, Muted, send_message
from rooms.community.chat.serializers import ChatPresetSerializer, MessageInput, MessageSerializer
from rooms.core.api.outputs import list_of
from rooms.core.api.paging import listing, url_with
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.api.waiting import EventsQuery, wait_for
from rooms.core.callers import User
from rooms.core.languages import say
from rooms.core.limits.budgets import CapReached
from rooms.core.problems import AccountRequired, Forbidden, NotFound
from rooms.core.times import iso

_READING: dict[str, Any] = {
    "query": [EventsQuery],
    "responses": {200: list_of(MessageSerializer)},
    "refusals": [NotFound, Forbidden, CapReached],
}
_SENDING: dict[str, Any] = {
    "body": MessageInput,
    "responses": {201: MessageSerializer},
    "refusals": [NotFound, Forbidden, AccountRequired, Muted, ChatClosed],
}
_EXPORTED_A_QUERY = 500


class MessagesView(ApiView):
    write_budget = MESSAGES

    def read(self, place: Place, chat_id: str) -> Response:
        query = self.query(EventsQuery)
        company_with(self.user, place, chat_id)
        page = messages_after(chat_id, query.get("after", 0), self.user.pk)
        if page.has_more:
            return listing(page.messages, url_with(self.request, "after", page.last_id))
        if page.messages:
            return listing(page.messages)
        topic, seconds = CHAT_LOG.topic(chat_id), query["wait_seconds"]
        return wait_for(self, listing([]), topic, after=page.last_id, seconds=seconds)

    def send(self, place: Place, chat_id: str) -> Response:
        company, asked = company_with(self.user, place, chat_id), self.body(MessageInput)
        message = send_message(company=company, user=self.user, **asked, now=timezone.now())
        return Response(MessageSerializer(message).data, status=201)


class GameMessagesView(MessagesView):
    @operation("listGameMessages", "Read my game's chat, or wait for the next message", **_READING)
    def get(self, request: Request, game_id: str) -> Response:
        return self.read(Place.GAME, game_id)

    @operation("sendGameMessage", "Send my opponent a message", **_SENDING)
    def post(self, request: Request, game_id: str) -> Response:
        return self.send(Place.GAME, game_id)


class TournamentMessagesView(MessagesView):
    @operation(
        "listTournamentMessages",
        "Read my tournament's chat, or wait for the next message",
        **_READING,
    )
    def get(self, request: Request, tournament_id: str) -> Response:
        return self.read(Place.TOURNAMENT, tournament_id)

    @operation("sendTournamentMessage", "Send the other entrants a message", **_SENDING)
    def post(self, request: Request, tournament_id: str) -> Response:
        return self.send(Place.TOURNAMENT, tournament_id)


class PresetsView(ApiView):
    @operation(
        "listChatPresets",
        "List the phrases that anyone may send",
        responses={200: list_of(ChatPresetSerializer)},
        public=True,
    )
    def get(self, request: Request) -> Response:
        presets = [{"preset": code, "text": say(text)} for code, text in PRESETS.items()]
        return listing(ChatPresetSerializer(presets, many=True).data)


def export_messages(user: User) -> dict[str, Any]:
    return {"messages": _sent_by(user)}


def _sent_by(user: User) -> Iterator[dict[str, Any]]:
    """Paged by key, since each chunk of an export may be made on another thread."""
    rest = sent = Message.objects.filter(user=user).select_related("chat").order_by("pk")
    while page := list(rest[:_EXPORTED_A_QUERY]):
        for message in page:
            yield {
                f"{message.chat.place}_id": message.chat_id,
                "text": message.text or None,
                "preset": message.preset or None,
                "sent_at": iso(message.sent_at),
                "hidden": message.hidden,
            }
        rest = sent.filter(pk__gt=page[-1].pk)
