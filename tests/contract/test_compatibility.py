"""The check against the baseline must notice each kind of break, and allow growth."""

import json

import pytest

from gameserver.contract.asyncapi import asyncapi_document
from gameserver.contract.compatibility import breaks
from gameserver.contract.openapi import openapi_document

GONE = object()
MOVES = "paths|/api/v1/games/{game_id}/moves|post"
SCHEMAS = "components|schemas"


def after_changing(document, path, value):
    changed = node = json.loads(json.dumps(document))
    *steps, last = (int(step[1:]) if step[0] == "#" else step for step in path.split("|"))
    for step in steps:
        node = node[step]
    if value is GONE:
        del node[last]
    else:
        node[last] = value
    return breaks(document, changed)


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        (MOVES, GONE, "moves is gone"),
        (f"{MOVES}|operationId", "move", "another operation id"),
        (f"{MOVES}|responses|200", GONE, "200 is gone"),
        (f"{MOVES}|x-error-codes|409", ["game_over"], "the code not_your_turn is gone"),
        ("paths|/api/v1/rooms|get|security", [{"token": []}], "fewer kinds of caller"),
        ("paths|/api/v1/rooms|get|parameters|#0", GONE, "parameters.cursor is gone"),
        (f"{SCHEMAS}|Result|properties|reason", GONE, "result.reason is gone"),
        (f"{SCHEMAS}|Result|properties|reason|enum", ["timeout"], "has other values"),
        (f"{SCHEMAS}|Game|properties|ply|type", ["integer", "null"], "ply may now be null"),
        (f"{SCHEMAS}|Game|required", [], "no longer always there"),
        (f"{SCHEMAS}|GameEvent|oneOf|#2", GONE, "move is gone"),
        (f"{SCHEMAS}|MoveInput|required", ["move", "revision"], "revision is now required"),
        (f"{SCHEMAS}|MoveInput|properties|revision|maximum", 100, "takes fewer values"),
        (f"{SCHEMAS}|MoveInput|properties|move|maxLength", 5, "takes fewer values"),
        (f"{SCHEMAS}|NewGameInput|properties|opponent|enum", ["ai"], "takes fewer values"),
    ],
)
def test_a_break_of_the_http_api_is_named(path, value, complaint):
    assert any(complaint in found for found in after_changing(openapi_document(), path, value))


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        ("channels|lobbySocket|address", "/ws/v1/rooms", "/ws/v1/lobby is gone"),
        ("operations|receiveGame|messages|#1", GONE, "resign is gone"),
        (f"{SCHEMAS}|Heartbeat|properties|server_time", GONE, "server_time is gone"),
    ],
)
def test_a_break_of_a_socket_is_named(path, value, complaint):
    assert any(complaint in found for found in after_changing(asyncapi_document(), path, value))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (f"{SCHEMAS}|Game|properties|chat", {"type": "string"}),
        (f"{SCHEMAS}|MoveInput|required", []),
        (f"{SCHEMAS}|NewGameInput|properties|opponent|enum", ["ai", "local", "friend"]),
        (f"{MOVES}|x-error-codes|403", ["not_a_player", "insufficient_scope", "muted"]),
    ],
)
def test_growth_is_no_break(path, value):
    assert after_changing(openapi_document(), path, value) == []
