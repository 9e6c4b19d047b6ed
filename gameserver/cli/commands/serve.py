import argparse
import os
import shlex
import shutil
import sys

HELP = "Migrate the database and serve the API."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="default: this machine only")
    parser.add_argument(
        "--port", type=_port, default=8000, help="default: 8000; 0 picks a free one"
    )


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def run(arguments: argparse.Namespace) -> int:
    from gameserver.runtime.ports import claim_port, url_of
    from gameserver.runtime.startup import migrate, set_up_django

    listener = claim_port(arguments.host, arguments.port)
    url = url_of(listener)
    os.environ.setdefault("BAGHBAKRI_PUBLIC_URL", url)
    set_up_django()
    migrate()

    from gameserver.runtime.server import Server
    from gameserver.runtime.welcome import welcome

    server = Server(on_ready=lambda: print(welcome(url, _own_command()), flush=True))
    server.run([listener])
    return 0 if server.started else 1


def _own_command() -> str:
    """How to run this program again, from where the user stands."""
    if shutil.which("baghbakri") == sys.argv[0]:
        return "baghbakri"
    if sys.argv[0].endswith(".py"):
        return "python -m gameserver"
    return shlex.quote(min(sys.argv[0], os.path.relpath(sys.argv[0]), key=len))
