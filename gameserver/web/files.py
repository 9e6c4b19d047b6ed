"""The client's scripts and styles: their contents, their version, and which imports which.

WhiteNoise compresses and versions only what `collectstatic` has built, and there is no build.
"""

import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path

_ROOT = Path(__file__).parent / "static" / "web"
_IMPORT = re.compile(r'^(?:import|export) [^;]*? from "(\.[^"]+)";$', re.MULTILINE)

CONTENT_TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}


@cache
def contents() -> dict[str, bytes]:
    found = sorted(file for file in _ROOT.rglob("*") if file.suffix in CONTENT_TYPES)
    return {file.relative_to(_ROOT).as_posix(): file.read_bytes() for file in found}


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
