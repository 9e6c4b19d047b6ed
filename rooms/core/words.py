"""Texts for players. Each is put into a language only when it is sent: see `languages.say`.

`scripts/translations` finds them by the names of the two functions, so give those literals.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Any

from engine.sentences import Sentence, Translations


@dataclass(frozen=True)
class Words:
    """A gettext template and what fills it, which may be further words. `str` gives English."""

    sentence: Sentence
    params: Mapping[str, Any]

    def translated(self, translations: Translations) -> str:
        params = {
            name: value.translated(translations) if isinstance(value, Words) else value
            for name, value in self.params.items()
        }
        return self.sentence.say(params, translations)

    def __str__(self) -> str:
        return self.translated(NullTranslations())


def words(template: str, /, **params: Any) -> Words:
    return Words(Sentence(template), params)


def counted_words(singular: str, plural: str, count: int, /, **params: Any) -> Words:
    return Words(Sentence(singular, plural), {"count": count, **params})
