"""The client's scripts and styles: their contents, their version, and which imports which.

WhiteNoise compresses and versions only what `collectstatic` has built, and there is no build.
"""

import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path

_ROOT = Path(__file__).parent / "static" / "web"
_PACKAGED = Path(__file__).parent / "library"
# The JavaScript library. A wheel carries it inside this package.
LIBRARY = _PACKAGED if _PACKAGED.exists() else Path(__file__).parents[2] / "clients/javascript/src"
_IMPORT = re.compile(r'^(?:import|export) [^;]*? from "(\.[^"]+)";$', re.MULTILINE)

CONTENT_TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}


@cache
def contents() -> dict[str, bytes]:
    found = {
        prefix + file.relative_to(root).as_posix(): file.read_bytes()
        for prefix, root in (("", _ROOT), ("js/baghbakri-client/", LIBRARY))
        for file in sorted(root.rglob("*"))
        if file.suffix in CONTENT_TYPES
    }
    return {
        name: content.replace(
            b'from "baghbakri-client/',
            b'from "./' + b"../" * (name.count("/") - 1) + b"baghbakri-client/",
        )
        for name, content in found.items()
    }


@cache
def figures() -> str:
    return (LIBRARY / "board/figures.svg").read_text(encoding="utf-8")


@cache
def version() -> str:
    """One for all the files, since modules name each other by relative addresses."""
    return hashlib.blake2s(repr(contents()).encode(), digest_size=6).hexdigest()


@cache
def modules_for(module: str) -> tuple[str, ...]:
    """That module, and then all that it imports at any depth. Names are relative to js/."""
    needed = [module]
    for importer in needed:
        for address in _IMPORT.findall(contents()[f"js/{importer}"].decode()):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(importer), address))
            if imported not in needed:
                needed.append(imported)
    return tuple(needed)
