import re
from collections import Counter
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.pofile import write_po
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import to_locale

from gameserver.languages import compiling
from gameserver.languages.extracting import extract

_HEADER = "# Bagh-Bakri. docs/languages.md has the words to use, and says how to check a change."


class Command(BaseCommand):
    help = "Brings the catalogues up to date with the code, and says what is left to translate."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("new", nargs="*", help="codes of languages to start, such as mr")

    def handle(self, *args: Any, **options: Any) -> None:
        catalogues = {file: compiling.read_catalogue(file) for file in compiling.catalogue_files()}
        for locale in map(to_locale, options["new"]):
            file = compiling.LOCALES / locale / "LC_MESSAGES/django.po"
            catalogues.setdefault(file, _started(locale))
        template = extract()
        for file, catalogue in catalogues.items():
            catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
            write_catalogue(file, catalogue)
            faults = Counter(compiling.fault_of(each, catalogue) for each in catalogue if each.id)
            counts = [f"{count} {fault or 'translated'}" for fault, count in faults.items()]
            self.stdout.write(f"{file.parent.parent.name}: {', '.join(counts)}")
        compiling.compile_changed()


def _started(locale: str) -> Catalog:
    if not re.fullmatch(r"[a-z]{2,3}(_\w+)?", locale):
        raise CommandError(f"{locale!r} is not a language's code. Write it like mr or pt-br.")
    return Catalog(locale, project="Bagh-Bakri", version="1", header_comment=_HEADER, fuzzy=False)


def write_catalogue(file: Path, catalogue: Catalog) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as target:
        write_po(target, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
