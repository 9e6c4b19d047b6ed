"""Declares a route's handlers: who may call them, and how the OpenAPI document shows them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial, wraps
from typing import Any, TypeVar, cast

from django.utils import timezone
from drf_spectacular.utils import (
    OpenApiExample,
    OpenApiResponse,
    extend_schema,
)
from rest_framework import serializers
from rest_framework.request import Request

from rooms.core import problems
from rooms.core.api.views import ApiView
from rooms.core.problems import Problem
from rooms.core.retries.receipts import Key, KeyReused, StillRunning, answer_once
from rooms.core.threads import executors

Handler = TypeVar("Handler", bound=Callable[..., Any])

# Any request may carry a bad token or an oversized body, and may meet a limit or an outage.
_ALWAYS_POSSIBLE = (
    problems.InvalidRequest,
    problems.InvalidToken,
    problems.InsufficientScope,
    problems.TooLarge,
    problems.RateLimited,
    problems.Unavailable,
)


class FieldErrorSerializer(serializers.Serializer[Any]):
    field = serializers.CharField()
    code = serializers.CharField(help_text="Stable. New codes may appear.")
    params = serializers.DictField(help_text="What fills the message in.")
    message = serializers.CharField(help_text="For a player, in their language.")


def _added(field: Callable[..., Any], help_text: str) -> Any:
    return field(required=False, allow_null=True, help_text=help_text)


class ProblemSerializer(serializers.Serializer[Any]):
    """An RFC 9457 problem. Some codes add fields: `stale_revision` adds the current `game`."""

    type = serializers.CharField()
    title = serializers.CharField()
    status = serializers.IntegerField()
    code = serializers.CharField(help_text="Stable. New codes may appear.")
    detail = serializers.CharField(help_text="What went wrong and what to do, for a person.")
    message = serializers.CharField(help_text="For a player, in their language.")
    rule = _added(
        serializers.CharField, "For `illegal_move` and `impossible_position`, the broken rule."
    )
    params = serializers.DictField(required=False, help_text="The rule's points and numbers.")
    field_errors = FieldErrorSerializer(many=True, required=False)
    errors = serializers.DictField(  # type: ignore[assignment]
        child=serializers.ListField(child=serializers.CharField()), required=False
    )
    retry_after_seconds = serializers.IntegerField(required=False)
    limit = _added(serializers.CharField, "The name in GET /limits of the limit that was reached.")
    game_id = _added(serializers.CharField, "The game in the way, as for `already_playing`.")
    challenge_id = _added(serializers.CharField, "For `challenge_pending`, the earlier challenge.")
    claimable_at = _added(serializers.DateTimeField, "For a claim that came too early.")
    muted_until = _added(serializers.DateTimeField, "For `muted`.")
    suspended_until = _added(serializers.DateTimeField, "For `account_suspended`.")
    reason = _added(serializers.CharField, "For `account_suspended`, the moderator's.")
    line = _added(serializers.IntegerField, "For `invalid_record`, the line that is wrong.")
    ply = _added(serializers.IntegerField, "For `invalid_record`, the ply that is wrong.")
    move = _added(serializers.CharField, "For `invalid_record`, the move that is wrong.")


def operation(
    operation_id: str,
    summary: str,
    *,
    responses: Mapping[Any, Any],
    body: Any = None,
    query: Sequence[Any] = (),
    refusals: Sequence[type[Problem]] = (),
    examples: Sequence[OpenApiExample] = (),
    public: bool = False,
) -> Callable[[Handler], Handler]:
    """Declares a handler of an `ApiView`. Unless it is `public`, it needs a token."""
    possible: list[type[Problem]] = [*refusals, *_ALWAYS_POSSIBLE]
    if body is not None:
        possible.append(problems.MalformedJson)
    if not public:
        possible.append(problems.TokenRequired)

    def declare(handler: Handler) -> Handler:
        retrying: list[type[Problem]] = []
        if handler.__name__ == "post":
            handler, retrying = _safe_to_retry(handler), [KeyReused, StillRunning]
        errors, codes = _describe_refusals([*possible, *retrying])
        handler.public = public  # type: ignore[attr-defined]
        return extend_schema(
            operation_id=operation_id,
            summary=summary,
            request=body,
            parameters=list(query),
            responses={**responses, **errors},
            examples=list(examples),
            auth=[{"token": []}, *([{}] if public else [])],  # type: ignore[list-item]
            extensions={"x-error-codes": codes},
        )(handler)

    return declare


def _safe_to_retry(post: Handler) -> Handler:
    @wraps(post)
    def post_once(view: ApiView, request: Request, **ids: str) -> Any:
        text = request.META.get("HTTP_IDEMPOTENCY_KEY")
        if text is None or not request.path_info.startswith("/api/"):
            return post(view, request, **ids)
        key = Key(text, owner=view.limit_key, anonymous=view.caller is None)
        quick = view.write_executor in (executors.GENERAL, executors.MOVES)
        act = partial(post, view, request, **ids)
        return answer_once(key, request, act, quick=quick, now=timezone.now())

    return cast(Handler, post_once)


def _describe_refusals(possible: Sequence[type[Problem]]) -> tuple[dict[Any, Any], dict[str, Any]]:
    by_status: dict[int, list[type[Problem]]] = {}
    for problem in dict.fromkeys(possible):
        by_status.setdefault(problem.status, []).append(problem)
    errors = {
        (status, "application/problem+json"): OpenApiResponse(
            ProblemSerializer, "\n".join(f"- `{p.code}`: {p.summary()}" for p in found)
        )
        for status, found in sorted(by_status.items())
    }
    return errors, {str(s): [p.code for p in found] for s, found in sorted(by_status.items())}
