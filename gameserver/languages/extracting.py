"""Finds every text that a player reads, in the code, the templates and our tables of names."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from django.conf import settings
from django.urls import get_resolver
from django.utils.translation import templatize

from engine import RULESETS
from engine.commentary import COMMENTS
from engine.impossible import FAULTS
from engine.search.levels import ALL_LEVELS
from engine.sentences import Sentence
from rooms.competition.campaign.levels import LEVELS
from rooms.core.broken_rules import PLAIN_RULES
from rooms.core.problems import Problem

ROOT = Path(__file__).parent.parent.parent

# What each function's first arguments are.
ARGUMENTS = {
    **dict.fromkeys(["t", "words", "gettext"], ("text",)),
    **dict.fromkeys(["tn", "counted_words", "ngettext"], ("text", "plural")),
    **dict.fromkeys(["tp", "pgettext"], ("context", "text")),
}
# One scanner for Python and JavaScript: Babel's misses a call inside another's arguments.
_LITERAL = r"""u?(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_JOINED = rf"{_LITERAL}(?:\s*\+?\s*{_LITERAL})*(?=\s*[,)])"
_CALL = re.compile(rf"\b({'|'.join(ARGUMENTS)})\(\s*({_JOINED})(?:\s*,\s*({_JOINED}))?")


class Found(NamedTuple):
    file: str
    text: str
    plural: str | None = None
    context: str | None = None


def source_files(*suffixes: str) -> list[Path]:
    return sorted(
        file
        for package in ("gameserver", "rooms", "clients/javascript/src")
        for file in (ROOT / package).rglob("*")
        if file.suffix in suffixes
        and "locale" not in file.relative_to(ROOT).parts
        and file.name != "i18n.js"
    )


def extract() -> Catalog:
    template = Catalog(project="Bagh-Bakri")
    for file, text, plural, context in (*_in_sources(), *_in_problems(), *_in_tables()):
        earlier = template.get(text, context)
        if earlier and earlier.id != ((text, plural) if plural else text):
            raise ValueError(f"{file}: {text!r} has another plural, or none, elsewhere.")
        template.add((text, plural) if plural else text, context=context, locations=[(file, 0)])
    return template


def texts_in(source: str, file: str) -> Iterator[Found]:
    for call in _CALL.finditer(source):
        names = ARGUMENTS[call[1]]
        if all(literals := call.groups()[1 : len(names) + 1]):
            yield Found(file, **dict(zip(names, map(_value, literals), strict=True)))


def _value(literals: str) -> str:
    return "".join(map(ast.literal_eval, re.findall(_LITERAL, literals)))


def _in_sources() -> Iterator[Found]:
    for file in source_files(".py", ".js", ".html", ".txt"):
        source = file.read_text(encoding="utf-8")
        if "templates" in file.relative_to(ROOT).parts:
            source = templatize(source)
        yield from texts_in(source, file.relative_to(ROOT).as_posix())


def problem_classes(base: type[Problem] = Problem) -> list[type[Problem]]:
    get_resolver().url_patterns  # noqa: B018  Imports them all.
    found = [each for kind in base.__subclasses__() for each in (kind, *problem_classes(kind))]
    ours = [kind for kind in found if kind.__module__.startswith(("rooms.", "gameserver."))]
    return sorted(ours, key=lambda kind: (kind.__module__, kind.__name__))


def _in_problems() -> Iterator[Found]:
    for kind in problem_classes():
        yield _sentence(f"{kind.__module__.replace('.', '/')}.py", kind.default_message().sentence)


def _sentence(file: str, sentence: Sentence) -> Found:
    return Found(file, sentence.template, sentence.plural)


def _in_tables() -> Iterator[Found]:
    for sentence in PLAIN_RULES.values():
        yield _sentence("engine/refusals.py", sentence)
    for sentence in FAULTS.values():
        yield _sentence("engine/impossible.py", sentence)
    for sentence in COMMENTS.values():
        yield _sentence("engine/commentary/templates.py", sentence)
    for ruleset in RULESETS.values():
        yield Found("engine/catalogue.py", ruleset.name, context="ruleset")
    for level in ALL_LEVELS:
        for text in (level.name, level.description):
            yield Found("engine/search/levels.py", text, context="AI level")
    for stage in (stage for ladder in LEVELS.values() for stage in ladder):
        for text in (stage.name, stage.description):
            yield Found("rooms/competition/campaign/levels.py", text, context="campaign")
    for power in settings.OAUTH_SCOPES.values():
        yield Found("gameserver/settings/accounts.py", power)
