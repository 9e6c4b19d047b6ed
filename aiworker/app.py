"""The Celery app. Importing it registers the tasks of every module beside it."""

import logging
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from pkgutil import iter_modules
from time import perf_counter

from celery import Celery

import aiworker
from aiworker.jobs import Job, Reply
from aiworker.redis_url import adopt_redis_url
from engine import EngineError

logger = logging.getLogger(__name__)

_routes: dict[str, dict[str, str]] = {}

app = Celery(
    "aiworker",
    # Embedded, tasks are called directly. Celery's own default would be a RabbitMQ server.
    broker=adopt_redis_url() or "memory://",
    set_as_current=False,
    fixups=[],  # Celery would set Django up if it found DJANGO_SETTINGS_MODULE.
)
app.conf.update(
    accept_content=["json"],
    task_serializer="json",
    task_ignore_result=True,
    task_default_queue="ai",
    task_routes=_routes,
    worker_enable_remote_control=False,
    worker_prefetch_multiplier=1,
    worker_cancel_long_running_tasks_on_connection_loss=True,
    broker_connection_retry_on_startup=True,
    broker_channel_error_retry=True,
    broker_transport_options={
        "socket_connect_timeout": 2,
        "socket_timeout": 10,
        "socket_keepalive": True,
    },
)

Handler = Callable[[Job], Reply]


def job_task(name: str, *, queue: str) -> Callable[[Handler], Handler]:
    """Register a task that always replies, with `{"error": message}` if it fails."""

    def register(handler: Handler) -> Handler:
        @wraps(handler)
        def run(job: Job) -> Reply:
            started = perf_counter()
            try:
                if not isinstance(job, dict):
                    return {"error": "A job must be a JSON object."}
                return handler(job)
            except EngineError as error:
                logger.warning("%s refused a job: %s", name, error)
                return {"error": str(error)}
            except Exception:
                logger.exception("%s failed.", name)
                return {"error": "The AI service failed. Its log has the cause."}
            finally:
                duration_ms = round((perf_counter() - started) * 1000, 1)
                logger.info("job", extra={"fields": {"duration_ms": duration_ms}})

        app.task(name=name, shared=False, lazy=False)(run)
        _routes[name] = {"queue": queue}
        return run

    return register


for module in iter_modules(aiworker.__path__):
    if not module.ispkg and module.name != "__main__":
        import_module(f"aiworker.{module.name}")
