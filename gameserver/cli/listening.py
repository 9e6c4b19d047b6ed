"""The options of a command that listens on a port."""

import argparse


def add_address(parser: argparse.ArgumentParser, *, port: int | None, port_help: str) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="default: this machine only")
    parser.add_argument("--port", type=_port, default=port, help=port_help)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
