"""The ASGI application. Its server must send lifespan events."""

from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import path, re_path

from gameserver.runtime.startup import set_up_django

set_up_django()

from gameserver.operations.probes import with_probes  # noqa: E402
from gameserver.operations.routes import RouteNames  # noqa: E402
from gameserver.operations.traffic import Observed  # noqa: E402
from gameserver.runtime.hosts import for_allowed_hosts  # noqa: E402
from gameserver.runtime.lifespan import lifespan  # noqa: E402
from gameserver.runtime.proxies import behind_trusted_proxies  # noqa: E402
from gameserver.urls import socket_routes  # noqa: E402
from rooms.core.api.gateway import Gateway  # noqa: E402
from rooms.core.sockets.consumers import UnknownSocket  # noqa: E402

_sockets = URLRouter(
    [path("ws/v1/", URLRouter(socket_routes)), re_path("", UnknownSocket.as_asgi())]
)
_names = RouteNames(socket_routes)

application = behind_trusted_proxies(
    ProtocolTypeRouter(
        {
            "http": with_probes(Observed(for_allowed_hosts(Gateway()), _names)),
            "websocket": Observed(for_allowed_hosts(_sockets), _names),
            "lifespan": lifespan,
        }
    )
)
