"""Describes routes for the OpenAPI document."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from drf_spectacular.utils import (
    OpenApiExample,
    OpenApiResponse,
    extend_schema,
    extend_schema_field,
    inline_serializer,
)
from rest_framework import serializers

from rooms import problems
from rooms.problems import Problem
from rooms.retries.problems import KeyReused, StillRunning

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


class ProblemSerializer(serializers.Serializer[Any]):
    """An RFC 9457 problem. Some codes add fields: `stale_revision` adds the current `game`."""

    type = serializers.CharField()
    title = serializers.CharField()
    status = serializers.IntegerField()
    code = serializers.CharField(help_text="Stable. New codes may appear.")
    detail = serializers.CharField(help_text="What went wrong and what to do, for a person.")
    errors = serializers.DictField(  # type: ignore[assignment]
        child=serializers.ListField(child=serializers.CharField()), required=False
    )
    retry_after_seconds = serializers.IntegerField(required=False)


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
        retrying = [KeyReused, StillRunning] if handler.__name__ == "post" else []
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


@cache
def list_of(item: Any) -> Any:
    """The `{results, next}` form of a list of this serializer or field class."""
    name = item.__name__.removesuffix("Serializer").removesuffix("Field")
    fields: dict[str, Any] = {
        "results": serializers.ListField(child=item()),
        "next": serializers.CharField(allow_null=True, help_text="The next page's URL."),
    }
    return inline_serializer(f"{name}List", fields)


def constant(value: str) -> Any:
    """A field that tells the members of a union apart."""

    @extend_schema_field({"type": "string", "const": value})
    class Constant(serializers.CharField):
        pass

    return Constant()


def open_choice(*known: str, **options: Any) -> Any:
    """A string whose values may grow, so that generated clients must not close the set."""
    listed = ", ".join(f"`{value}`" for value in known)
    return serializers.CharField(help_text=f"{listed}. More may be added.", **options)


def side_field(**options: Any) -> Any:
    return serializers.ChoiceField(["goat", "tiger"], **options)
