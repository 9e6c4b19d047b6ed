"""What applies to every request, also outside the API's views."""

from collections.abc import Callable
from typing import Any, cast

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils import timezone, translation
from django.utils.cache import patch_vary_headers

from rooms.core.languages import ENGLISH, best_language, offered
from rooms.core.times import iso

Respond = Callable[[HttpRequest], HttpResponseBase]

# A smaller answer, such as most moves', fits in two packets as it is.
COMPRESSED_FROM_BYTES = 2048


class CompressLargeAnswers(GZipMiddleware):
    def process_response(self, request: HttpRequest, response: Any) -> HttpResponseBase:
        is_large = response.streaming or len(response.content) >= COMPRESSED_FROM_BYTES
        is_packed = response.get("Content-Type") in ("image/png", "image/gif")
        if is_large and not is_packed and request.path_info.startswith("/api/"):
            return super().process_response(request, response)
        return cast(HttpResponseBase, response)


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


def speak_language(respond: Respond) -> Respond:
    """Django's own middleware would let a page's cookie choose for the API too."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        language = best_language(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))
        varies_by = ["Accept-Language"]
        if request.path_info.startswith("/admin"):
            language, varies_by = ENGLISH, []
        elif not request.path_info.startswith("/api/"):
            language = offered(request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME)) or language
            varies_by.append("Cookie")
        if language != ENGLISH:
            translation.activate(language)
        try:
            response = respond(request)
            # A view that names its language has chosen it by other means.
            if not response.has_header("Content-Language"):
                response["Content-Language"] = translation.get_language()
                patch_vary_headers(response, varies_by)
            return response
        finally:
            translation.deactivate()

    return middleware
