"""Joins a script or a style with all that it imports, since each request costs a round trip.

Bundlers need Node.js or a build step, and the server has neither. This one reads only the forms
that the client is written in, as Biome lays them out, and refuses others. Each module becomes a
function that runs once, however many bundles hold it.
"""

import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path

from gameserver.web import files

SHELL = "js/main.js"

_FROM = re.compile(r'^(import|export) (\*|\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|class|const) ([\w$]+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export) .*", re.MULTILINE)
_LATER = re.compile(r'\bimport\("([^"]+)"\)')
_STYLE = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)
_COMMENT = re.compile(r"^ *(?://[^\n]*|/\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)


@cache
def version() -> str:
    """One for all the files, since they name each other by relative addresses."""
    sources = repr(files.contents()).encode() + Path(__file__).read_bytes()
    return hashlib.blake2s(sources, digest_size=6).hexdigest()


@cache
def served(name: str) -> bytes:
    if name.endswith(".css"):
        return _style(name).encode()
    if name.startswith("js/"):
        return _script(name).encode()
    return files.contents()[name]


@cache
def modules_for(module: str) -> tuple[str, ...]:
    """All that it imports at any depth, and then itself: the order in which they run."""
    imported = (_resolve(module, address) for *_, address in _FROM.findall(_source(module)))
    return (*dict.fromkeys(each for name in imported for each in modules_for(name)), module)


def _source(name: str) -> str:
    return _COMMENT.sub("", files.text(name))


def _resolve(importer: str, address: str) -> str:
    if address.startswith(files.LIBRARY):
        return address
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), address))


def _style(name: str) -> str:
    return _STYLE.sub(lambda rule: _style(_resolve(name, rule[1])), _source(name))


def _script(entry: str) -> str:
    """Any other script is imported after the shell has run, and leaves out what that holds."""
    loaded = () if entry == SHELL else modules_for(SHELL)
    functions = [_function(name, entry) for name in modules_for(entry) if name not in loaded]
    return "\n".join(
        [
            "const $modules = (globalThis.$modules ??= {});",
            *functions,
            f'export default $modules["{entry}"];\n',
        ]
    )


def _function(name: str, entry: str) -> str:
    source = _source(name)
    exports = _EXPORT.findall(source)

    def link(statement: re.Match[str]) -> str:
        verb, names, address = statement.groups()
        module = f'$modules["{_resolve(name, address)}"]'
        if verb == "import":
            return f"const {names.replace(' as ', ': ')} = {module};"
        if names == "*":
            exports.append(f"...{module}")
        for theirs, ours in re.findall(r"([\w$]+)(?: as ([\w$]+))?", names):
            exports.append(f"{ours or theirs}: {module}.{theirs}")
        return ""

    def link_later(call: re.Match[str]) -> str:
        address = posixpath.relpath(_resolve(name, call[1]), posixpath.dirname(entry))
        return f'import("./{address}").then((bundle) => bundle.default)'

    body = _EXPORT.sub("", _LATER.sub(link_later, _FROM.sub(link, source)))
    if other := _OTHER_FORM.search(body):
        raise ValueError(f"{name}: use named imports and exports in place of `{other[0]}`")
    return f'$modules["{name}"] ??= (() => {{\n{body}\nreturn {{ {", ".join(exports)} }};\n}})();'
