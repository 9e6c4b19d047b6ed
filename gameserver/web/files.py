"""The web client's files and the JavaScript library's, as they are written."""

from functools import cache
from pathlib import Path

_CLIENT = Path(__file__).parent / "static" / "web"
# A wheel carries the library inside this package.
_PACKAGED = Path(__file__).parent / "library"
_LIBRARY = _PACKAGED if _PACKAGED.exists() else Path(__file__).parents[2] / "clients/javascript/src"

# The library's name in an import, and so the start of its files' names here.
LIBRARY = "baghbakri-client/"

CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


@cache
def contents() -> dict[str, bytes]:
    return {
        prefix + file.relative_to(root).as_posix(): file.read_bytes()
        for prefix, root in (("", _CLIENT), (LIBRARY, _LIBRARY))
        for file in sorted(root.rglob("*"))
        if file.suffix in CONTENT_TYPES
    }


def text(name: str) -> str:
    return contents()[name].decode().replace("\r\n", "\n")
