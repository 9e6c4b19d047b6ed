"""A chat's socket. It only sends: a message is written with POST."""

from typing import Any

import orjson
from django.utils import timezone, translation

from rooms.community.chat.companies import company_with
from rooms.community.chat.models import Place
from rooms.community.chat.presets import PRESETS
from rooms.community.chat.reading import CHAT_LOG, latest_messages, messages_after
from rooms.community.chat.sending import may_send
from rooms.community.people.privacy import settings_of
from rooms.core.callers import Caller, User
from rooms.core.languages import say
from rooms.core.realtime.feeds import Topic
from rooms.core.realtime.hub import the_hub
from rooms.core.sockets.logs import LogSocket
from rooms.core.threads import executors
from rooms.core.times import iso


class ChatSocket(LogSocket):
    @property
    def where(self) -> tuple[Place, str]:
        [(name, chat_id)] = self.scope["url_route"]["kwargs"].items()
        return Place(name.removesuffix("_id")), chat_id

    def visited_topic(self, caller: Caller) -> Topic:
        return CHAT_LOG.topic(self.where[1])

    async def stream(self) -> None:
        after = self.requested_after()
        user = (await self.require_caller()).user
        if after is None:
            snapshot = await executors.GENERAL.run(self._snapshot, user)
            await self.send_frame(snapshot)
            after = snapshot["last_event_id"]
        else:
            await executors.GENERAL.run(company_with, user, *self.where)
            after = await self._catch_up(user, after)
        await self._follow(user, after)

    def _snapshot(self, user: User) -> dict[str, Any]:
        company = company_with(user, *self.where)
        with translation.override(self._language()):
            page = latest_messages(company.chat_id, user.pk)
        muted_until = settings_of(user.pk).current_mute
        return {
            "type": "snapshot",
            "messages": page.messages,
            "last_event_id": page.last_id,
            "may_send": may_send(company=company, user=user, now=timezone.now()),
            "muted_until": iso(muted_until) if muted_until else None,
        }

    async def _catch_up(self, user: User, after: int) -> int:
        """From the database, since the hub may still hold a message that has since been hidden."""
        while True:
            page = await executors.GENERAL.run(messages_after, self.where[1], after, user.pk)
            for message in page.messages:
                await self._send_message(message)
            after = page.last_id
            if not page.has_more:
                return after

    async def _follow(self, user: User, after: int) -> None:
        with the_hub().watch(CHAT_LOG.topic(self.where[1])) as stream:
            while True:
                self.last_event_id = after
                await stream.passed(after)
                head = stream.head
                frames = await stream.frames_after(after)
                for frame in frames:
                    message = orjson.loads(frame.text)
                    if user.pk in message.pop("readers"):
                        await self._send_message(message)
                after = frames[-1].id if frames else head

    async def _send_message(self, message: dict[str, Any]) -> None:
        if message["preset"]:
            with translation.override(self._language()):
                message["text"] = say(PRESETS[message["preset"]])
        await self.send_frame(message)
