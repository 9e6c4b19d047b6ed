"""Django's middleware for cookies, which the API has no use for, and which would slow each move."""

from typing import Any

from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin


class OutsideTheApi(MiddlewareMixin):
    def __call__(self, request: HttpRequest) -> Any:
        if request.path_info.startswith("/api/"):
            return self.get_response(request)
        return super().__call__(request)


class Sessions(OutsideTheApi, SessionMiddleware):
    pass


class Authentication(OutsideTheApi, AuthenticationMiddleware):
    pass


class Messages(OutsideTheApi, MessageMiddleware):
    pass
