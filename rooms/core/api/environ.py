"""An ASGI request's head, as WSGI writes it."""

import sys
from collections.abc import Mapping
from typing import Any


def environ_of(scope: Mapping[str, Any]) -> dict[str, Any]:
    host, port = scope.get("server") or ("localhost", 80)
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": (scope.get("client") or [""])[0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
    }
    for raw_name, raw_value in scope["headers"]:
        # X_Name would pass for X-Name, which a proxy may have vouched for.
        if b"_" in raw_name:
            continue
        name, value = (
            raw_name.decode("latin-1").upper().replace("-", "_"),
            raw_value.decode("latin-1"),
        )
        if name not in ("CONTENT_TYPE", "CONTENT_LENGTH"):
            name = f"HTTP_{name}"
        joiner = "; " if name == "HTTP_COOKIE" else ","
        environ[name] = f"{environ[name]}{joiner}{value}" if name in environ else value
    if ";" in environ.get("CONTENT_TYPE", ""):
        environ["CONTENT_TYPE"] = _with_boundary_only(environ["CONTENT_TYPE"])
    return environ


def _with_boundary_only(content_type: str) -> str:
    """Django would decode even the query by a named charset, and crashes on some that it accepts.

    No route needs one: JSON and forms are UTF-8, and a record's encoding is detected.
    """
    kind, *parameters = content_type.split(";")
    return ";".join([kind, *(p for p in parameters if p.lstrip().lower().startswith("boundary="))])
