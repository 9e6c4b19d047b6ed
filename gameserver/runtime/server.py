import socket
from collections.abc import Callable

import uvicorn

from rooms.core.realtime.hub import the_hub
from rooms.core.threads import executors

# A frame over the API's limit gets an error. One over this is not even read: the socket closes.
_UNREADABLE_FRAME_BYTES = 4 * 1024 * 1024


class Server(uvicorn.Server):
    def __init__(self, on_ready: Callable[[], None]) -> None:
        self._on_ready = on_ready
        super().__init__(
            uvicorn.Config(
                "gameserver.asgi:application",
                lifespan="on",
                log_config=None,
                access_log=False,
                server_header=False,
                proxy_headers=False,
                timeout_keep_alive=75,
                timeout_graceful_shutdown=10,
                ws_max_size=_UNREADABLE_FRAME_BYTES,
                # It would compress each event again for each spectator.
                ws_per_message_deflate=False,
            )
        )

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            await executors.GENERAL.run(self._on_ready)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Long polls answer now. uvicorn closes sockets with 1012, which tells them to reconnect.
        the_hub().closing.set()
        await super().shutdown(sockets)
