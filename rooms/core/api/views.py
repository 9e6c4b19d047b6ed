"""The base of every route's view."""

from typing import Any, cast

from django.conf import settings
from django.http import HttpResponse, HttpResponseBase, HttpResponseNotModified
from django.utils.cache import set_response_etag
from django.utils.http import parse_etags
from django.utils.translation import get_language
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from rooms.core.api.inputs import checked
from rooms.core.callers import Caller, Scope, User
from rooms.core.languages import ENGLISH
from rooms.core.limits.budgets import Allowance, Budget, network_of
from rooms.core.problems import TokenRequired
from rooms.core.threads import executors


class ApiView(APIView):
    """What the classes in `access` ask of a view, and the headers that all answers share.

    GET needs the scope `read`, draws on the general budget and runs on the general executor.
    The `write_` attributes set these for the other methods.
    """

    read_scope: Scope = "read"
    write_scope: Scope = "play"
    read_executor = executors.GENERAL
    write_executor = executors.GENERAL
    write_budget: Budget | None = None
    max_body_bytes: int = settings.MAX_BODY_BYTES

    allowance: Allowance | None = None

    @classmethod
    def executor_for(cls, method: str) -> executors.Executor:
        return cls.read_executor if method in SAFE_METHODS else cls.write_executor

    def options(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        return HttpResponse(status=204)

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        response = super().finalize_response(request, response, *args, **kwargs)
        response.setdefault("Cache-Control", "private, no-cache")
        if self.allowance is not None:
            for name, value in self.allowance.headers().items():
                response[name] = value
        is_snapshot = request.method in ("GET", "HEAD") and response.status_code == 200
        if is_snapshot and isinstance(response, Response) and not hasattr(response, "long_poll"):
            return _tagged(request, response)
        return response

    @property
    def caller(self) -> Caller | None:
        return cast(Caller | None, self.request.auth)

    @property
    def viewer(self) -> User | None:
        """The caller of a public handler, if they sent a token."""
        return self.caller.user if self.caller else None

    @property
    def user(self) -> User:
        if self.caller is None:
            raise TokenRequired
        return self.caller.user

    @property
    def address(self) -> str:
        return network_of(self.request.META.get("REMOTE_ADDR", ""))

    @property
    def limit_key(self) -> str:
        return self.caller.user.pk if self.caller else self.address

    def body(self, shape: type[Serializer[Any]]) -> dict[str, Any]:
        return checked(shape, self.request.data or {})

    def query(self, shape: type[Serializer[Any]]) -> dict[str, Any]:
        return checked(shape, self.request.query_params.dict())


def _tagged(request: Request, response: Response) -> HttpResponseBase:
    """The response with an ETag, or 304 if the client holds this very content."""
    set_response_etag(response.render())
    if (language := get_language()) != ENGLISH and response.has_header("ETag"):
        response["ETag"] = f'{response["ETag"][:-1]}-{language}"'
    held = {tag.removeprefix("W/") for tag in parse_etags(request.headers.get("If-None-Match", ""))}
    if held & {response.get("ETag"), "*"}:
        kept = {name: value for name, value in response.items() if name != "Content-Type"}
        return HttpResponseNotModified(headers=kept)
    return response
