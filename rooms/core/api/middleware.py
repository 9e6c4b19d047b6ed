"""What applies to every request, also outside the API's views."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from rooms.core.times import iso

Respond = Callable[[HttpRequest], HttpResponseBase]


def accept_trailing_slash(respond: Respond) -> Respond:
    """Without a redirect, which would lose a POST's body."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not request.path_info.startswith("/admin"):
            request.path_info = request.path_info.removesuffix("/") or "/"
        return respond(request)

    return middleware


def tell_server_time(respond: Respond) -> Respond:
    """`Date` counts whole seconds, which is too coarse to show a game's clock by."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = respond(request)
        response["Server-Time"] = iso(timezone.now())
        return response

    return middleware
