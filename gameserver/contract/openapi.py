"""The OpenAPI document: what drf-spectacular finds, plus what all routes share."""

import json
from functools import cache
from http import HTTPStatus
from typing import Any

from django.utils import translation
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.plumbing import get_lib_doc_excludes
from drf_spectacular.renderers import OpenApiJsonRenderer

from gameserver.contract import examples
from gameserver.contract.problems import describe_problems
from rooms.core.api.inputs import Input
from rooms.core.api.views import ApiView
from rooms.core.languages import ENGLISH
from rooms.core.retries.receipts import HEADER
from rooms.play.games.views import PlayView

Node = dict[str, Any]

_DESCRIPTION = """\
A game server for Tigers and Goats. `POST /api/v1/guests` gives you a token at once. An app
that acts for others gets its tokens by OAuth 2: see `/.well-known/oauth-authorization-server`.

The API only grows. Ignore fields and event types that you don't know, and accept new values of
`reason`, `code` and `status`. In a request, an optional field that is null counts as absent.
`Accept-Language` picks the language of texts for players, unless the account has chosen one.
The sockets are described in [/api/v1/asyncapi.json](/api/v1/asyncapi.json).
"""


def _header(type: str, description: str) -> Node:
    return {"description": description, "schema": {"type": type}}


_EVERY_ANSWER = {
    "X-Request-Id": _header("string", "Names this request in the server's log."),
    "Content-Language": _header("string", "The language of the texts for players."),
    "Server-Time": _header("string", "The server's time, to the millisecond."),
    "RateLimit-Limit": _header("integer", "The size of the budget that this request drew on."),
    "RateLimit-Remaining": _header("integer", "What is left of that budget."),
    "RateLimit-Reset": _header("integer", "Seconds until that budget is whole again."),
}
_HEADERS = {
    **_EVERY_ANSWER,
    "ETag": _header("string", "Send it as `If-None-Match` to get 304 while nothing has changed."),
    "Idempotent-Replayed": _header("string", "`true` if this is the answer to an earlier try."),
    "Retry-After": _header("integer", "Seconds to wait before you try again."),
}
_PARAMETERS = {
    name: {"name": name, "in": "header", **_header("string", description)}
    for name, description in {
        HEADER: "A new UUID for each request. A retry within 24 hours gets the first answer.",
        "If-None-Match": "The `ETag` of the content that you hold.",
    }.items()
}
_WEBHOOK = {
    "operationId": "receiveEvent",
    "summary": "One of my events, posted to my webhook",
    "description": "Signed as Standard Webhooks, and delivered at least once.",
    "parameters": [
        {"name": f"webhook-{name}", "in": "header", "required": True, "schema": {"type": "string"}}
        for name in ("id", "timestamp", "signature")
    ],
    "requestBody": {
        "required": True,
        "content": {
            "application/json": {"schema": {"$ref": "#/components/schemas/WebhookPayload"}}
        },
    },
    "responses": {"2XX": {"description": "Received. Anything else is tried again."}},
}


@cache
@translation.override(ENGLISH)
def openapi_document() -> Node:
    schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return dict(json.loads(OpenApiJsonRenderer().render(schema), object_hook=_without_internals))


def _without_internals(node: Node) -> Node:
    node.pop("x-spec-enum-id", None)
    if node.get("in") == "path":
        node["schema"].pop("pattern", None)
    return node


def classes_with_internal_docs() -> list[type]:
    return [*get_lib_doc_excludes(), ApiView, PlayView, Input]  # type: ignore[no-untyped-call]


def complete(result: Node, **_: Any) -> Node:
    result["info"]["description"] = _DESCRIPTION
    components = result["components"]
    components.update(headers=_HEADERS, parameters=_PARAMETERS)
    result["webhooks"] = {"event": {"post": _WEBHOOK}}
    describe_problems(result)
    for name, example in (examples.REQUESTS | examples.answers()).items():
        components["schemas"][name]["examples"] = [example]
    for schema in components["schemas"].values():
        for field in schema.get("properties", {}).values():
            _put_default_in_words(field)
    for path, operations in result["paths"].items():
        for method, operation in operations.items():
            _complete_operation(operation, method if path.startswith("/api/") else None)
    return result


def _put_default_in_words(field: Node) -> None:
    """TypeScript's usual generator makes a field with a `default` required, even in a request."""
    for form in field.get("oneOf", []):
        if "default" in form:
            field["default"] = form.pop("default")
    if "default" in field:
        default = f"`{json.dumps(field.pop('default'))}` if left out."
        field["description"] = f"{field.get('description', '')} {default}".strip()


def _complete_operation(operation: Node, method: str | None) -> None:
    responses, headers = operation["responses"], list(_EVERY_ANSWER)
    if method == "post":
        _add_parameter(operation, HEADER)
        headers.append("Idempotent-Replayed")
    elif method == "get" and not operation["operationId"].startswith("export"):
        _add_parameter(operation, "If-None-Match")
        headers.append("ETag")
        responses.setdefault("304", {})
    for status, response in responses.items():
        response["description"] = (
            response.get("description")
            or HTTPStatus(int(status)).name.replace("_", " ").capitalize()
        )
        names = (
            headers if int(status) < 300 else ["Retry-After"] if status in ("429", "503") else []
        )
        for name in names:
            response.setdefault("headers", {})[name] = {"$ref": f"#/components/headers/{name}"}


def _add_parameter(operation: Node, name: str) -> None:
    parameters = operation.setdefault("parameters", [])
    if all(parameter.get("name") != name for parameter in parameters):
        parameters.append({"$ref": f"#/components/parameters/{name}"})
