"""Holds every answer in a test to the OpenAPI document, and every frame to AsyncAPI."""

import json
import re
from functools import cache
from urllib.parse import urlsplit

from jsonschema_rs import Draft202012Validator

from gameserver.contract.asyncapi import asyncapi_document
from gameserver.contract.openapi import openapi_document as document


@cache
def _templates():
    by_precision = sorted(document()["paths"], key=lambda template: template.count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", t) + "/?"), t) for t in by_precision]


@cache
def _validator(schema_json):
    return Draft202012Validator({**json.loads(schema_json), "components": document()["components"]})


def check_shape(value, schema):
    errors = [
        f"{e.instance_path}: {e.message[:300]}"
        for e in _validator(json.dumps(schema)).iter_errors(value)
    ]
    assert not errors, errors


def check_response(method, url, status, content_type, content):
    path, media_type = urlsplit(url).path, content_type.split(";")[0]
    template = next((t for pattern, t in _templates() if pattern.fullmatch(path)), None)
    operation = document()["paths"].get(template, {}).get(method.lower())
    if operation is None or status == 304:
        return
    where = f"{method} {template} answered {status}"
    assert str(status) in operation["responses"], f"{where}, which it doesn't declare: {content}"
    declared = operation["responses"][str(status)].get("content", {})
    if content or declared:
        assert media_type in declared, f"{where} as {media_type}"
    if media_type.endswith("json") and "ndjson" not in media_type:
        body = json.loads(content)
        check_shape(body, declared[media_type]["schema"])
        if status >= 400:
            assert set(body) <= set(document()["components"]["schemas"]["Problem"]["properties"])
            assert body["code"] in operation["x-error-codes"][str(status)], f"{where}: {body}"


@cache
def _frame_validators(channel, action):
    sockets = asyncapi_document()
    messages = sockets["operations"][f"{action}{channel[0].upper()}{channel[1:]}"]["messages"]
    schemas = [sockets["components"]["schemas"][m["$ref"].rpartition("/")[2]] for m in messages]
    return {
        schema["properties"]["type"]["const"]: Draft202012Validator(
            {**schema, "components": sockets["components"]}
        )
        for schema in schemas
    }


def check_frame(path, frame, action="send"):
    """`action` is the server's: it sends or receives the frame on the socket at this path."""
    channel = next(
        (name for name in ("me", "lobby", "tournament") if path.startswith(f"/{name}")), "game"
    )
    if "/messages" in path:
        channel += "Chat"
    _frame_validators(channel, action)[frame["type"]].validate(frame)
