"""`baghbakri ai-worker` and `python -m aiworker`: `celery -A aiworker worker`, with defaults.

It loads nothing slow until the worker starts.
"""

import argparse

from aiworker import solving
from aiworker.logs import WrongLogSetting, logging_config
from aiworker.redis_url import NO_REDIS, WrongRedisUrl, adopt_redis_url

DESCRIPTION = "Run an AI worker, which takes its jobs from the Redis server at REDIS_URL."
QUEUES = ("ai", "analysis")


class CannotStart(Exception):
    """The worker's environment is wrong. The message says how to mend it."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--concurrency",
        type=_concurrency,
        metavar="N",
        help="jobs at once on each queue (default: one a core)",
    )
    parser.add_argument(
        "--queues",
        type=_queues,
        default=QUEUES,
        metavar="NAMES",
        help="ai for live moves, analysis for analyses and reviews (default: ai,analysis)",
    )
    parser.add_argument("--solve", action="store_true", help=solving.HELP)


def start(arguments: argparse.Namespace) -> int:
    """Work until told to stop, and return the exit code."""
    try:
        if not adopt_redis_url():
            raise CannotStart(NO_REDIS)
        logging_config()
    except (WrongRedisUrl, WrongLogSetting) as error:
        raise CannotStart(str(error)) from None

    if arguments.solve:
        solving.solve_in_background()
    elif advice := solving.advice("ai-worker"):
        print(advice, flush=True)

    from celery.signals import worker_shutting_down

    from aiworker.app import JOBS_AT_ONCE, MOVES_QUEUE
    from aiworker.celery import app
    from aiworker.heartbeat import WORKER_NAME

    # Celery takes Ctrl-C for a failure.
    told_to_stop = []
    worker_shutting_down.connect(lambda how, **_: told_to_stop.append(how == "Warm"), weak=False)
    queues = arguments.queues
    # The one more is for quick moves: see `shares`.
    processes = (arguments.concurrency or JOBS_AT_ONCE) * len(queues) + (MOVES_QUEUE in queues)
    worker = app.Worker(
        hostname=f"ai@{WORKER_NAME}",
        queues=queues,
        concurrency=processes,
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    worker.start()
    return 0 if any(told_to_stop) else int(worker.exitcode or 0)


def _concurrency(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 256:
        raise argparse.ArgumentTypeError("must be a whole number from 1 to 256")
    return int(text)


def _queues(text: str) -> tuple[str, ...]:
    names = {name.strip() for name in text.split(",")}
    if not names <= set(QUEUES):
        raise argparse.ArgumentTypeError("must be ai, analysis or ai,analysis")
    return tuple(queue for queue in QUEUES if queue in names)
