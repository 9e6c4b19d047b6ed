"""The codes of refusals, and the fields that some of them add."""

from typing import Any

from rooms.core.problems import MethodNotAllowed, ServerError
from rooms.core.sockets.frames import UnknownCommand

Node = dict[str, Any]

_OF_NO_ROUTE = (MethodNotAllowed, ServerError, UnknownCommand)


def describe_problems(document: Node) -> None:
    """`ProblemCode` is closed, so that a typing mistake fails. `code` itself is open."""
    codes = {problem.code for problem in _OF_NO_ROUTE}
    for operations in document["paths"].values():
        for operation in operations.values():
            codes.update(*operation["x-error-codes"].values())
    schemas = document["components"]["schemas"]
    schemas["ProblemCode"] = {
        "type": "string",
        "enum": sorted(codes),
        "description": "The codes that this version gives. A later one may give more.",
    }
    fields = schemas["Problem"]["properties"]
    fields["code"] = {
        "anyOf": [{"$ref": "#/components/schemas/ProblemCode"}, {"type": "string"}],
        "description": "Stable. New codes may appear.",
    }
    # `Problem` is declared in a layer that knows no game.
    fields["game"] = {"$ref": "#/components/schemas/Game"}
