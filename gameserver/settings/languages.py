"""The languages: English, and one for each folder in gameserver/locale."""

from pathlib import Path

from django.utils.translation import to_language

LOCALE_PATHS = [Path(__file__).parent.parent / "locale"]

LANGUAGE_CODE = "en"
LANGUAGE_COOKIE_NAME = "language"
_locales = sorted(folder.parent.name for folder in LOCALE_PATHS[0].glob("*/LC_MESSAGES"))
# A language's name is in its catalogue.
LANGUAGES = [(code, code) for code in (LANGUAGE_CODE, *map(to_language, _locales))]
