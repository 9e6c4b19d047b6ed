from collections.abc import Callable
from functools import partial
from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.utils import timezone
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from rooms.api.errors import as_problem, problem_response
from rooms.api.etags import tagged
from rooms.api.inputs import checked
from rooms.callers import Caller, Scope, User, caller_with_header
from rooms.limits import budgets
from rooms.limits.addresses import network_of
from rooms.limits.budgets import Budget, Standing
from rooms.live import lanes
from rooms.live.long_polls import RESUMED
from rooms.problems import TokenRequired, TooLarge
from rooms.retries.receipts import Key, answer_once


class ApiView(APIView):
    """Authenticates, charges the rate limit, and answers every refusal as a problem.

    GET needs the scope `read`, draws on the general budget and runs on the general lane.
    The `write_` attributes set these for the other methods.
    """

    read_scope: Scope = "read"
    write_scope: Scope = "play"
    read_lane = lanes.GENERAL
    write_lane = lanes.GENERAL
    write_budget: Budget | None = None
    max_body_bytes: int = settings.MAX_BODY_BYTES

    caller: Caller | None = None
    standing: Standing | None = None

    @classmethod
    def lane_for(cls, method: str) -> lanes.Lane:
        return cls.read_lane if method in SAFE_METHODS else cls.write_lane

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        self.format_kwarg = None
        request.accepted_renderer, request.accepted_media_type = self.perform_content_negotiation(
            request
        )
        handler = getattr(self, str(request.method).lower(), None)
        if handler is None:
            return
        if int(request.META.get("CONTENT_LENGTH") or 0) > self.max_body_bytes:
            raise TooLarge(f"This route takes a body of at most {self.max_body_bytes} bytes.")
        if header := request.META.get("HTTP_AUTHORIZATION"):
            self.caller = caller_with_header(header)
        reads = request.method in SAFE_METHODS
        if RESUMED not in request.META:
            general = budgets.REQUESTS if self.caller else budgets.ANONYMOUS_REQUESTS
            budget = general if reads or self.write_budget is None else self.write_budget
            self.standing = budget.spend(self.limit_key)
        if self.caller is not None:
            self.caller.require(self.read_scope if reads else self.write_scope)
        elif not getattr(handler, "public", request.method == "OPTIONS"):
            raise TokenRequired
        if request.method == "POST" and "HTTP_IDEMPOTENCY_KEY" in request.META:
            self._post_only_once(handler)

    def _post_only_once(self, post: Callable[..., Any]) -> None:
        if not self.request.path_info.startswith("/api/"):
            return
        text = self.request.META["HTTP_IDEMPOTENCY_KEY"]
        key = Key(text, owner=self.limit_key, anonymous=self.caller is None)
        quick = self.write_lane in (lanes.GENERAL, lanes.MOVES)
        act = partial(post, self.request, **self.kwargs)
        # DRF looks the handler up after `initial`, and a view object serves one request.
        self.post = lambda *_, **__: answer_once(
            key, self.request._request, act, quick=quick, now=timezone.now()
        )

    def options(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        return HttpResponse(status=204)

    def handle_exception(self, exc: Exception) -> Any:
        problem = as_problem(exc)
        if problem is None:
            raise exc
        return problem_response(problem)

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        response = super().finalize_response(request, response, *args, **kwargs)
        response.setdefault("Cache-Control", "private, no-cache")
        if self.standing is not None:
            for name, value in self.standing.headers().items():
                response[name] = value
        is_snapshot = request.method in ("GET", "HEAD") and response.status_code == 200
        if is_snapshot and isinstance(response, Response) and not hasattr(response, "long_poll"):
            return tagged(request._request, response)
        return response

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
