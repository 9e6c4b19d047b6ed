"""The AsyncAPI document, which describes the sockets."""

import json
import re
from functools import cache
from typing import Any

from gameserver.contract import frames
from gameserver.contract.openapi import openapi_document

Node = dict[str, Any]

_DESCRIPTION = """\
Every frame is a JSON object with a `type`. Ignore types that you don't know. Only events have an
`id`: reconnect with `?after=<the last id>`, and you miss nothing and see nothing twice.

Send the token as `Authorization: Bearer`, or in an `auth` frame. A public stream starts at once;
any other is silent until it has a token, for at most 10 seconds.

Close codes: 1012 reconnect, 4400 bad query, 4401 no valid token, 4403 not allowed,
4404 not found, 4429 too many sockets or requests.
"""
_AFTER = {
    "ws": {"query": {"type": "object", "properties": {"after": {"type": "integer", "minimum": 0}}}}
}


@cache
def asyncapi_document() -> Node:
    shared = openapi_document()["components"]["schemas"]
    document: Node = {
        "asyncapi": "3.0.0",
        "info": {"title": "Bagh-Bakri sockets", "version": "1", "description": _DESCRIPTION},
        "defaultContentType": "application/json",
        "channels": {},
        "operations": {},
        "components": {"schemas": {}},
    }
    game = {"address": "/ws/v1/games/{game_id}", "parameters": {"game_id": {}}, "bindings": _AFTER}
    game_frames = frames.GAME_SNAPSHOT | _events(shared, "GameEvent")
    _add_channel(document, "game", game, game_frames, frames.game_commands(shared))
    mine = {"address": "/ws/v1/me", "bindings": _AFTER}
    _add_channel(document, "me", mine, frames.MY_SNAPSHOT | _events(shared, "MyEvent"), {})
    _add_channel(document, "lobby", {"address": "/ws/v1/lobby"}, frames.LOBBY_FRAMES, {})
    tournament = {
        "address": "/ws/v1/tournaments/{tournament_id}",
        "parameters": {"tournament_id": {}},
        "bindings": _AFTER,
    }
    tournament_frames = frames.TOURNAMENT_SNAPSHOT | _events(shared, "TournamentEvent")
    _add_channel(document, "tournament", tournament, tournament_frames, {})
    chat_frames = {**frames.CHAT_SNAPSHOT, "Message": shared["Message"]}
    for name, place in (("gameChat", game), ("tournamentChat", tournament)):
        chat = {**place, "address": f"{place['address']}/messages"}
        _add_channel(document, name, chat, chat_frames, {})

    schemas = document["components"]["schemas"]
    while missing := set(re.findall(r"#/components/schemas/(\w+)", json.dumps(schemas))) - set(
        schemas
    ):
        schemas.update({name: _in_asyncapi_words(shared[name]) for name in sorted(missing)})
    return document


def _events(shared: Node, union: str) -> Node:
    names = [member["$ref"].rpartition("/")[2] for member in shared[union]["oneOf"]]
    return {name: shared[name] for name in names}


def _add_channel(document: Node, name: str, channel: Node, out: Node, into: Node) -> None:
    """Operations are the server's: it sends `out` and receives `into`."""
    by_action = {
        "send": out | frames.RECEIVED_ON_EVERY_SOCKET,
        "receive": into | frames.SENT_ON_EVERY_SOCKET,
    }
    document["channels"][name] = {**channel, "messages": {}}
    for action, schemas in by_action.items():
        document["components"]["schemas"].update(schemas)
        document["channels"][name]["messages"].update(
            {frame: {"payload": frames.schema_ref(frame)} for frame in schemas}
        )
        document["operations"][f"{action}{name[0].upper()}{name[1:]}"] = {
            "action": action,
            "channel": {"$ref": f"#/channels/{name}"},
            "messages": [{"$ref": f"#/channels/{name}/messages/{frame}"} for frame in schemas],
        }


def _in_asyncapi_words(schema: Node) -> Node:
    """AsyncAPI's discriminator is just the property's name."""
    if "discriminator" in schema:
        return {**schema, "discriminator": schema["discriminator"]["propertyName"]}
    return schema
