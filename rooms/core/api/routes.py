"""Routes, written as in the docs."""

import re
from collections.abc import Callable
from typing import Any

from django.http import HttpResponseBase
from django.urls import URLPattern, path, re_path, register_converter
from django.views import View


class _Segment:
    """Printable ASCII only: no id or name holds anything else, and PostgreSQL refuses NUL."""

    regex = "[!-.0-~]{1,100}"

    def to_python(self, value: str) -> str:
        return value

    def to_url(self, value: str) -> str:
        return value


register_converter(_Segment, "segment")


def route(template: str, view: type[View]) -> URLPattern:
    """A route written as in the docs, like "games/{game_id}/moves"."""
    return path(re.sub(r"\{(\w+)\}", r"<segment:\1>", template), view.as_view())


def socket_route(template: str, consumer: Any) -> URLPattern:
    pattern = re.sub(r"\{(\w+)\}", rf"(?P<\1>{_Segment.regex})", template)
    application: Callable[..., HttpResponseBase] = consumer.as_asgi()
    return re_path(f"^{pattern}/?$", application)
