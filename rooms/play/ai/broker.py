"""The site's Celery app. It knows the AI service only by task names and JSON."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from celery import Celery
from django.conf import settings
from django.db import close_old_connections

Handler = TypeVar("Handler", bound=Callable[..., None])

GAMES_QUEUE = "games"

# Without fixups, because Celery's for Django would close the whole pool around each task.
app = Celery("games", broker=settings.REDIS_URL or "memory://", set_as_current=False, fixups=[])
app.conf.update(
    imports=settings.CELERY_IMPORTS,
    accept_content=["json"],
    task_ignore_result=True,
    task_default_queue=GAMES_QUEUE,
    task_publish_retry=False,
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    broker_channel_error_retry=True,
    broker_transport_options={
        "socket_connect_timeout": 1,
        "socket_timeout": 3,
        "socket_keepalive": True,
        "health_check_interval": 5,
        "max_retries": 0,
    },
)


def games_task(name: str) -> Callable[[Handler], Handler]:
    """Register a task of the game worker. Its module belongs in `CELERY_IMPORTS`."""

    def register(handler: Handler) -> Handler:
        @wraps(handler)
        def run(*args: Any, **kwargs: Any) -> None:
            try:
                handler(*args, **kwargs)
            finally:
                close_old_connections()

        app.task(name=name, shared=False, lazy=False)(run)
        return handler

    return register
