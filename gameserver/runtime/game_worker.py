import socket
import threading
from typing import Any

import uvicorn
from celery.signals import setup_logging, task_postrun, task_prerun

from aiworker.logs import log_context, task_context
from gameserver.operations.probes import probes
from rooms.core.sweeper import sweeping
from rooms.play.ai.broker import GAMES_QUEUE, app


def run_game_worker(listener: socket.socket | None) -> int:
    setup_logging.connect(_keep_the_sites_logging)
    task_prerun.connect(_name_the_task_in_logs)
    task_postrun.connect(_name_no_task_in_logs)
    app.set_current()
    app.set_default()
    worker = app.Worker(
        queues=[GAMES_QUEUE],
        # Tasks are short and hold the GIL, so threads would add nothing. The blocking loop
        # survives a restart of Redis, after which the event loop can stay deaf.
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


def _name_the_task_in_logs(*, task: Any, kwargs: dict[str, Any], **_: Any) -> None:
    log_context.set(task_context(task.name, kwargs))


def _name_no_task_in_logs(**_: Any) -> None:
    log_context.set({})


def _serve_probes(listener: socket.socket) -> None:
    config = uvicorn.Config(
        probes, lifespan="off", ws="none", log_config=None, access_log=False, server_header=False
    )
    listener.listen()
    serve = uvicorn.Server(config).run
    threading.Thread(target=serve, args=[[listener]], name="probes", daemon=True).start()
