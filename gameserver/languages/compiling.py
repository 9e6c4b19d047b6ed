"""Compiles each django.po into django.mo for the server and client.js for the browser.

It needs only Babel, because the builds of the wheel and the image run it as a script.
"""

import gettext
import json
import os
import re
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

LOCALES = Path(__file__).parent.parent / "locale"
CLIENT_SCRIPT = "client.js"

_PLACEHOLDER = re.compile(r"%%|%\(\w+\)s|%|</?\w+>")


def catalogue_files(folder: Path = LOCALES) -> list[Path]:
    return sorted(folder.glob("*/LC_MESSAGES/django.po"))


def read_catalogue(file: Path) -> "Catalog":
    # Most starts have nothing to compile, and need not load Babel.
    from babel.messages.pofile import read_po

    with file.open("rb") as source:
        return read_po(source)


def compile_changed(folder: Path = LOCALES) -> None:
    for source in catalogue_files(folder):
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime_ns < source.stat().st_mtime_ns:
            _compile(source)


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def is_for_client(message: "Message") -> bool:
    return any(file.endswith(".js") for file, _ in message.locations)


def fault_of(message: "Message", catalogue: "Catalog") -> str | None:
    """Why this translation can't be used. English then takes its place."""
    translated = forms(message.string)
    if not any(translated):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    needed = catalogue.num_plurals if message.pluralizable else 1
    if len(translated) != needed or not all(translated):
        return f"needs {needed} forms"
    wanted = _placeholders(forms(message.id)[-1])
    # A form may spell its number out, as in "one goat".
    allowed = [wanted, wanted - {"%(count)s"}] if message.pluralizable else [wanted]
    *others, last = map(_placeholders, translated)
    if last != wanted or any(found not in allowed for found in others):
        return f"needs the placeholders {sorted(wanted)}, and %% for a percent sign"
    return None


def _placeholders(text: str) -> set[str]:
    return set(_PLACEHOLDER.findall(text)) - {"%%"}


def _compile(source: Path) -> None:
    from babel.messages.mofile import write_mo

    catalogue = read_catalogue(source)
    for message in list(catalogue):
        if message.id and fault_of(message, catalogue):
            catalogue.delete(forms(message.id)[0], message.context)
    compiled = BytesIO()
    write_mo(compiled, catalogue)
    _replace(source.with_name(CLIENT_SCRIPT), _client_script(catalogue).encode())
    _replace(source.with_suffix(".mo"), compiled.getvalue())


def _client_script(catalogue: "Catalog") -> str:
    """What the library's board/i18n.js reads. A plural rule is C, which JavaScript reads alike."""
    gettext.c2py(catalogue.plural_expr)  # Refuses all but arithmetic on n.
    texts = {
        (f"{message.context}\x04" if message.context else "")
        + forms(message.id)[0]
        + ("\0" if message.pluralizable else ""): message.string
        for message in catalogue
        if is_for_client(message)
    }
    table = json.dumps(texts, ensure_ascii=False, separators=(",", ":"))
    rule = f"(n) => Number({catalogue.plural_expr})"
    return f"globalThis.catalogue = {{ pluralForm: {rule}, texts: {table} }};\n"


def _replace(file: Path, content: bytes) -> None:
    """In one step, since several processes may start at once."""
    draft = file.with_suffix(f".{os.getpid()}")
    draft.write_bytes(content)
    draft.replace(file)


if __name__ == "__main__":
    compile_changed()
