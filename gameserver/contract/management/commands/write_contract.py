import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from gameserver.contract.compatibility import breaks
from gameserver.contract.views import DOCUMENTS

CURRENT, BASELINE = Path("docs"), Path("tests/contract/baseline")


class Command(BaseCommand):
    help = (
        "Write the OpenAPI and AsyncAPI documents into a checkout, unless they break the baseline."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--release", action="store_true", help="also make them the baseline: a promise for good"
        )

    def handle(self, *args: Any, release: bool, **options: Any) -> None:
        if not BASELINE.is_dir():
            raise CommandError("Run this at the root of a checkout.")
        found = [
            problem
            for baseline in BASELINE.glob("*.json")
            for problem in breaks(json.loads(baseline.read_text()), DOCUMENTS[baseline.name]())
        ]
        if found:
            raise CommandError("This would break existing clients:\n" + "\n".join(found))
        for name, document in DOCUMENTS.items():
            for folder in [CURRENT, BASELINE] if release else [CURRENT]:
                (folder / name).write_text(json.dumps(document(), indent=1) + "\n")
