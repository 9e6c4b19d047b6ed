"""The Celery app and its settings. `aiworker.celery` adds what a running worker does."""

from celery import Celery

from aiworker.redis_url import adopt_redis_url
from engine.cores import available_cores

MOVES_QUEUE = "ai"
ANALYSIS_QUEUE = "analysis"
JOBS_AT_ONCE = min(available_cores(), 16)

app = Celery(
    "aiworker",
    # Celery's own default would be a RabbitMQ server.
    broker=adopt_redis_url() or "memory://",
    set_as_current=False,
    fixups=[],  # Celery would set Django up if it found DJANGO_SETTINGS_MODULE.
)
app.conf.update(
    imports=["aiworker.tasks"],
    accept_content=["json"],
    task_serializer="json",
    task_ignore_result=True,
    task_default_queue=MOVES_QUEUE,
    task_queues={
        name: {"exchange": name, "routing_key": name} for name in (MOVES_QUEUE, ANALYSIS_QUEUE)
    },
    # With these, a job leaves Redis only for a free process, so a more urgent one can pass it.
    task_acks_late=True,
    worker_prefetch_multiplier=1,
    worker_enable_prefetch_count_reduction=False,
    worker_cancel_long_running_tasks_on_connection_loss=False,
    worker_concurrency=JOBS_AT_ONCE + 1,
    worker_consumer="aiworker.consumer:PromptConsumer",
    # Where processes are spawned instead of forked, each loads the search as it starts.
    worker_proc_alive_timeout=60,
    broker_connection_retry_on_startup=True,
    broker_channel_error_retry=True,
    broker_transport_options={
        "socket_connect_timeout": 2,
        "socket_timeout": 3,
        "socket_keepalive": True,
        "health_check_interval": 5,
        # The site asks again for whatever is lost, so Redis need keep no copy of a running job.
        "ack_emulation": False,
        "max_retries": 0,
    },
)
