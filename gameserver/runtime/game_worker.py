"""`baghbakri worker`: stores the AI service's answers, and runs the sweeps."""

import socket
import threading
from typing import Any

import uvicorn
from celery.signals import setup_logging

from aiworker.consumer import PromptConsumer, name_tasks_in_logs
from gameserver.operations.probes import probes
from rooms.core.sweeper import sweeping
from rooms.play.ai.broker import GAMES_QUEUE, app


def run_game_worker(listener: socket.socket | None) -> int:
    setup_logging.connect(_keep_the_sites_logging)
    name_tasks_in_logs()
    app.set_current()
    app.set_default()
    worker = app.Worker(
        queues=[GAMES_QUEUE],
        consumer_cls=PromptConsumer,
        # Tasks are short and hold the GIL, so neither threads nor an event loop would add anything.
        pool_cls="solo",
        use_eventloop=False,
        quiet=True,
        redirect_stdouts=False,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    if listener is not None:
        _serve_probes(listener)
    with sweeping():
        print("The game worker is running.", flush=True)
        worker.start()
    return int(worker.exitcode or 0)


def _keep_the_sites_logging(**_: Any) -> None:
    """Celery sets up logging of its own unless this signal has a receiver."""


def _serve_probes(listener: socket.socket) -> None:
    config = uvicorn.Config(
        probes, lifespan="off", ws="none", log_config=None, access_log=False, server_header=False
    )
    listener.listen()
    serve = uvicorn.Server(config).run
    threading.Thread(target=serve, args=[[listener]], name="probes", daemon=True).start()
