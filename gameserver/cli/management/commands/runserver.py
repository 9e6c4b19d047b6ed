import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from gameserver.cli import main


class Command(BaseCommand):
    help = "Run `baghbakri serve`. Django's own server would have no sockets, clocks or AI."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("addrport", nargs="?", default="8000", help="PORT or HOST:PORT")
        parser.add_argument("--noreload", action="store_true", help="it never reloads")

    def handle(self, *args: Any, addrport: str, **options: Any) -> None:
        host, _, port = addrport.rpartition(":")
        sys.exit(main(["serve", "--host", host.strip("[]") or "127.0.0.1", "--port", port]))
