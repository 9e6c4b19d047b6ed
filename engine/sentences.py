"""Sentences for players, kept as gettext templates so that a server can translate them."""

from collections.abc import Mapping
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Protocol

__all__ = ["Params", "Sentence", "Translations"]

Params = Mapping[str, str | int]
"""Points and moves in notation, and the number `count` in a sentence that has a plural."""


class Translations(Protocol):
    """A `gettext` catalogue, or a module that has its two functions."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...


_ENGLISH = NullTranslations()


@dataclass(frozen=True, slots=True)
class Sentence:
    template: str
    plural: str | None = None

    def say(self, params: Params, translations: Translations = _ENGLISH) -> str:
        if self.plural is None:
            return translations.gettext(self.template) % params
        return translations.ngettext(self.template, self.plural, int(params["count"])) % params


# An extractor finds the templates by these names. The second takes `--keyword=ngettext_noop:1,2`.
gettext_noop = ngettext_noop = Sentence
