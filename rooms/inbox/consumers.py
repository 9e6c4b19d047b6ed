from rooms.callers import Caller
from rooms.inbox.selectors import INBOX_LOG, last_event_id
from rooms.live import lanes
from rooms.live.feeds import Topic
from rooms.live.log_sockets import LogSocket


class InboxSocket(LogSocket):
    def attended_topic(self, caller: Caller) -> Topic:
        return INBOX_LOG.topic(caller.user.pk)

    async def stream(self) -> None:
        after = self.requested_after()
        user_id = (await self.require_caller()).user.pk
        if after is None:
            after = await lanes.GENERAL.run(last_event_id, user_id)
            await self.send_frame({"type": "snapshot", "last_event_id": after})
        await self.follow(INBOX_LOG.topic(user_id), after)
