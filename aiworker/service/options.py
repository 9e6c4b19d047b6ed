"""The worker's command line. It loads nothing slow until the worker starts."""

import argparse
from logging.config import dictConfig

from aiworker.logs import WrongLogSetting, logging_config
from aiworker.redis_url import WrongRedisUrl, adopt_redis_url

DESCRIPTION = "Run an AI worker, which takes its jobs from the Redis server at REDIS_URL."
QUEUES = ("ai", "analysis")


class CannotStart(Exception):
    """The worker's environment is wrong. The message says how to mend it."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--concurrency",
        type=_concurrency,
        metavar="N",
        help="jobs at once on each queue (default: two a core for ai, one a core for analysis)",
    )
    parser.add_argument(
        "--queues",
        type=_queues,
        default=QUEUES,
        metavar="NAMES",
        help="ai for live moves, analysis for analyses and reviews (default: ai,analysis)",
    )


def start(arguments: argparse.Namespace) -> int:
    """Work until told to stop, and return the exit code."""
    _check_redis_url()
    set_up_logging()

    from aiworker.service.processes import serve

    return serve(arguments.queues, arguments.concurrency)


def set_up_logging() -> None:
    try:
        dictConfig(logging_config("aiworker"))
    except WrongLogSetting as error:
        raise CannotStart(str(error)) from None


def _check_redis_url() -> None:
    try:
        url = adopt_redis_url()
    except WrongRedisUrl as error:
        raise CannotStart(str(error)) from None
    if not url:
        raise CannotStart(
            "Set REDIS_URL to the server's Redis, as in redis://localhost:6379/0. "
            "Without Redis, `baghbakri serve` runs the AI itself and needs no worker."
        )


def _concurrency(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 256:
        raise argparse.ArgumentTypeError("must be a whole number from 1 to 256")
    return int(text)


def _queues(text: str) -> tuple[str, ...]:
    names = {name.strip() for name in text.split(",")}
    if not names <= set(QUEUES):
        raise argparse.ArgumentTypeError("must be ai, analysis or ai,analysis")
    return tuple(queue for queue in QUEUES if queue in names)
