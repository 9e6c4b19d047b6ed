"""DRF's authentication, permission and throttle classes, for views that extend `ApiView`."""

from typing import Any

from django.utils import translation
from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from rooms.core.callers import Caller, User, caller_with_header
from rooms.core.limits.budgets import ANONYMOUS_REQUESTS, REQUESTS
from rooms.core.problems import TokenRequired, TooLarge
from rooms.core.realtime.long_polls import RESUMED


class BearerToken(BaseAuthentication):
    """Makes `request.auth` a `Caller`. Sockets check tokens with the same functions."""

    def authenticate(self, request: Request) -> tuple[User, Caller] | None:
        if not (header := request.META.get("HTTP_AUTHORIZATION")):
            return None
        caller = caller_with_header(header)
        if language := caller.language:
            translation.activate(language)
        return caller.user, caller


class BodyFits(BasePermission):
    def has_permission(self, request: Request, view: Any) -> bool:
        if int(request.META.get("CONTENT_LENGTH") or 0) > view.max_body_bytes:
            raise TooLarge(f"This route takes a body of at most {view.max_body_bytes} bytes.")
        return True


class HasScope(BasePermission):
    """A token needs the view's scope. Without one, the handler must be declared `public`."""

    def has_permission(self, request: Request, view: Any) -> bool:
        handler = getattr(view, str(request.method).lower(), None)
        if handler is None:
            return True  # To be told that the method is not allowed.
        if view.caller is not None:
            reads = request.method in SAFE_METHODS
            view.caller.require(view.read_scope if reads else view.write_scope)
        elif not getattr(handler, "public", request.method == "OPTIONS"):
            raise TokenRequired
        return True


class WithinBudget(BaseThrottle):
    """DRF's own throttles read and then write their count, so racing requests overdraw them."""

    def allow_request(self, request: Request, view: Any) -> bool:
        if RESUMED not in request.META:
            general = REQUESTS if view.caller else ANONYMOUS_REQUESTS
            own = None if request.method in SAFE_METHODS else view.write_budget
            view.allowance = (own or general).spend(view.limit_key)
        return True
