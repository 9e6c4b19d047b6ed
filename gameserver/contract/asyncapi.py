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
_QUERY = {
    "after": {"type": "integer", "minimum": 0},
    "presence": {"type": "boolean", "description": "`false` to be present at no game or room."},
    "language": {"type": "string", "description": "Stands in for `Accept-Language`."},
    "server_time": {"type": "boolean", "description": "`true` for a heartbeat as the first frame."},
}
_ENUM_NAMES = {
    ("goat", "tiger"): "Side",
    ("goat", "tiger", "random"): "AskedSide",
    ("offer", "ask", "accept", "decline"): "OfferAction",
}


def _query(*own: str) -> Node:
    fields = {name: _QUERY[name] for name in (*own, "language", "server_time")}
    return {"ws": {"query": {"type": "object", "properties": fields}}}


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
    game = {
        "address": "/ws/v1/games/{game_id}",
        "parameters": {"game_id": {}},
        "bindings": _query("after"),
    }
    game_frames = frames.GAME_SNAPSHOT | _events(shared, "GameEvent")
    _add_channel(document, "game", game, game_frames, frames.game_commands(shared))
    mine = {"address": "/ws/v1/me", "bindings": _query("after", "presence")}
    _add_channel(document, "me", mine, frames.MY_SNAPSHOT | _events(shared, "MyEvent"), {})
    lobby = {"address": "/ws/v1/lobby", "bindings": _query()}
    _add_channel(document, "lobby", lobby, frames.LOBBY_FRAMES, {})
    tournament = {
        "address": "/ws/v1/tournaments/{tournament_id}",
        "parameters": {"tournament_id": {}},
        "bindings": _query("after"),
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
    _name_enums(schemas)
    return document


def _events(shared: Node, union: str) -> Node:
    names = [member["$ref"].rpartition("/")[2] for member in shared[union]["oneOf"]]
    return {name: shared[name] for name in names}


def _add_channel(document: Node, name: str, channel: Node, out: Node, into: Node) -> None:
    """Operations are the server's: it sends `out` and receives `into`."""
    # Generators make a type of each channel, and `game` would collide with `Game`.
    key = f"{name}Socket"
    by_action = {
        "send": out | frames.received_on_every_socket(openapi_document()["components"]["schemas"]),
        "receive": into | frames.SENT_ON_EVERY_SOCKET,
    }
    document["channels"][key] = {**channel, "messages": {}}
    for action, schemas in by_action.items():
        document["components"]["schemas"].update(schemas)
        document["channels"][key]["messages"].update(
            {frame: {"payload": frames.schema_ref(frame)} for frame in schemas}
        )
        document["operations"][f"{action}{name[0].upper()}{name[1:]}"] = {
            "action": action,
            "channel": {"$ref": f"#/channels/{key}"},
            "messages": [{"$ref": f"#/channels/{key}/messages/{frame}"} for frame in schemas],
        }


def _in_asyncapi_words(schema: Node) -> Node:
    """AsyncAPI's discriminator has no mapping. Each member's constant `type` does that job."""
    return {key: value for key, value in schema.items() if key != "discriminator"}


def _name_enums(schemas: Node) -> None:
    """Generators make a type of each set of values, and can only name it if it is a component."""

    def named(schema: Node, name: str) -> Node:
        if "enum" not in schema:
            inner = {
                key: named(schema[key], name)
                for key in ("items", "additionalProperties")
                if isinstance(schema.get(key), dict)
            }
            return schema | inner
        values = [value for value in schema["enum"] if value is not None]
        name = _ENUM_NAMES.get(tuple(values), name)
        schemas[name] = {"type": "string", "enum": values}
        if None in schema["enum"]:
            rest = {key: schema[key] for key in schema if key not in ("type", "enum")}
            return {"oneOf": [frames.schema_ref(name), {"type": "null"}], **rest}
        return frames.schema_ref(name)

    for owner, schema in list(schemas.items()):
        if fields := schema.get("properties"):
            fields = {n: named(f, owner + n.title().replace("_", "")) for n, f in fields.items()}
            schemas[owner] = {**schema, "properties": fields}
