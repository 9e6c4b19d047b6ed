"""The ASGI application. Its server must send lifespan events."""

from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import path, re_path

from gameserver.runtime.startup import set_up_django
from gameserver.subjects import routes

set_up_django()

from gameserver.operations.probes import with_probes  # noqa: E402
from gameserver.operations.traffic import Observed  # noqa: E402
from gameserver.runtime.lifespan import lifespan  # noqa: E402
from gameserver.runtime.proxies import behind_trusted_proxies  # noqa: E402
from rooms.live.gateway import Gateway  # noqa: E402
from rooms.live.log_sockets import UnknownSocket  # noqa: E402

_sockets = URLRouter(
    [path("ws/v1/", URLRouter(routes("socket_routes"))), re_path("", UnknownSocket.as_asgi())]
)

application = behind_trusted_proxies(
    ProtocolTypeRouter(
        {
            "http": with_probes(Observed(Gateway())),
            "websocket": Observed(_sockets),
            "lifespan": lifespan,
        }
    )
)
