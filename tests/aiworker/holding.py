"""A task for the tests' worker, which keeps its process until it is let go."""

import os
import time
from contextlib import suppress

import redis

from aiworker.app import app


@app.task(name="aiworker.hold", shared=False)
def hold(job):
    """It sits out a restart of Redis."""
    with redis.Redis.from_url(os.environ["REDIS_URL"], socket_timeout=None) as client:
        client.lpush("held", job["name"])
        while True:
            with suppress(redis.ConnectionError):
                client.blpop("let-go", 60)
                return {"held": job["name"]}
            time.sleep(0.05)
