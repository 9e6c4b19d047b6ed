"""The schemas of the frames that are not events, built from the OpenAPI document's own."""

from typing import Any

from rooms.play.games.commands import COMMANDS

Node = dict[str, Any]

_REQUEST_ID = {
    "type": ["string", "integer", "null"],
    "description": "Yours, sent back in the answer.",
}
_TEXT, _NUMBER = {"type": "string"}, {"type": "integer"}


def schema_ref(name: str) -> Node:
    return {"$ref": f"#/components/schemas/{name}"}


def _frame(type: str, about: str, required: Node, optional: Node | None = None) -> Node:
    return {
        "type": "object",
        "description": about,
        "properties": {"type": {"type": "string", "const": type}, **required, **(optional or {})},
        "required": ["type", *required],
    }


def _command(type: str, about: str, body: Node) -> Node:
    fields, needed = body.get("properties", {}), body.get("required", [])
    required = {name: fields[name] for name in needed}
    return _frame(type, about, required, {**fields, "request_id": _REQUEST_ID})


def game_commands(schemas: Node) -> Node:
    return {
        "MoveCommand": _command("move", "Play a move", schemas["MoveInput"]),
        **{
            f"{name.title()}Command": _command(
                name, command.summary, schemas[command.input.__name__] if command.input else {}
            )
            for name, command in COMMANDS.items()
        },
    }


SENT_ON_EVERY_SOCKET = {
    "AuthCommand": _frame(
        "auth",
        "Show a token, where a header can't be set",
        {"token": _TEXT},
        {"request_id": _REQUEST_ID},
    )
}


def received_on_every_socket(schemas: Node) -> Node:
    problem = schemas["Problem"]["properties"]
    always = {name: problem[name] for name in ("code", "detail", "message")}
    further = {n: field for n, field in problem.items() if n not in ("type", "title", "status")}
    return {
        "Ack": _frame(
            "ack", "A command was carried out", {"request_id": _REQUEST_ID}, {"revision": _NUMBER}
        ),
        "Error": _frame(
            "error",
            "A command was refused. `code` and any further fields are those of the HTTP route.",
            {"request_id": _REQUEST_ID, **always},
            further,
        ),
        "Heartbeat": _frame(
            "heartbeat",
            "Comes at least every 20 seconds, and first of all with `server_time=true`",
            {
                "last_event_id": {"type": ["integer", "null"]},
                "server_time": {"type": "string", "format": "date-time"},
            },
        ),
    }


GAME_SNAPSHOT = {
    "GameSnapshot": _frame("snapshot", "Comes first, without `after`", {"game": schema_ref("Game")})
}
MY_SNAPSHOT = {
    "MySnapshot": _frame("snapshot", "Comes first, without `after`", {"last_event_id": _NUMBER})
}
TOURNAMENT_SNAPSHOT = {
    "TournamentSnapshot": _frame(
        "snapshot", "Comes first, without `after`", {"tournament": schema_ref("Tournament")}
    )
}
CHAT_SNAPSHOT = {
    "ChatSnapshot": _frame(
        "snapshot",
        "Comes first, without `after`, with the latest messages",
        {
            "messages": {"type": "array", "items": schema_ref("Message")},
            "last_event_id": _NUMBER,
            "may_send": {**_TEXT, "description": "`text`, `presets` or `nothing`."},
            "muted_until": {"type": ["string", "null"], "format": "date-time"},
        },
    )
}
LOBBY_FRAMES = {
    "LobbySnapshot": _frame(
        "snapshot",
        "The newest open rooms",
        {"rooms": {"type": "array", "items": schema_ref("Room")}},
    ),
    "RoomAdded": _frame("room_added", "A room has opened", {"room": schema_ref("Room")}),
    "RoomChanged": _frame("room_changed", "A seat has changed", {"room": schema_ref("Room")}),
    "RoomRemoved": _frame("room_removed", "A room is no longer listed", {"room_id": _TEXT}),
}
