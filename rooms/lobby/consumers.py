from rooms.callers import Caller
from rooms.live.feeds import Topic
from rooms.live.sockets import Socket
from rooms.lobby.selectors import LOBBY
from rooms.lobby.watcher import watcher


class LobbySocket(Socket):
    def attended_topic(self, caller: Caller) -> Topic:
        return LOBBY

    async def stream(self) -> None:
        with watcher.listening():
            seen = await watcher.rooms_other_than(None)
            await self.send_frame({"type": "snapshot", "rooms": list(seen.values())})
            while True:
                rooms = await watcher.rooms_other_than(seen)
                for room_id in seen.keys() - rooms.keys():
                    await self.send_frame({"type": "room_removed", "room_id": room_id})
                for room_id, room in reversed(rooms.items()):
                    if room != seen.get(room_id):
                        change = "room_changed" if room_id in seen else "room_added"
                        await self.send_frame({"type": change, "room": room})
                seen = rooms
