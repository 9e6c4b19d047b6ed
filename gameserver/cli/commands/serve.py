import argparse
import os
import shlex
import shutil
import sys

from aiworker import solving
from gameserver.cli.ports import add_address

HELP = "Migrate the database and serve the API."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_address(parser, port=8000, port_help="default: 8000; 0 picks a free one")
    parser.add_argument("--solve", action="store_true", help=solving.HELP)


def run(arguments: argparse.Namespace) -> int:
    from gameserver.cli.ports import claim_port, url_of
    from gameserver.runtime.migrating import database_explained, migrate
    from gameserver.runtime.startup import allow_many_connections, set_up_django

    listener = claim_port(arguments.host, arguments.port)
    url = url_of(listener)
    if not os.environ.get("BAGHBAKRI_PUBLIC_URL", "").strip():
        os.environ["BAGHBAKRI_PUBLIC_URL"] = url
    set_up_django()

    from gameserver.runtime.claims import claim_for_serving

    with database_explained():
        claim_for_serving()
    migrate()
    allow_many_connections()

    from gameserver.runtime.server import Server
    from gameserver.runtime.welcome import welcome

    def on_ready() -> None:
        print(welcome(url, _own_command(), is_solving=arguments.solve), flush=True)
        if arguments.solve:
            solving.solve_in_background()

    server = Server(on_ready)
    server.run([listener])
    return 0 if server.started else 1


def _own_command() -> str:
    """How to run this program again, from where the user stands."""
    if shutil.which("baghbakri") == sys.argv[0]:
        return "baghbakri"
    if sys.argv[0].endswith(".py"):
        return "python -m gameserver"
    return shlex.quote(min(sys.argv[0], os.path.relpath(sys.argv[0]), key=len))
