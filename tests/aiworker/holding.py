"""A task for the tests' worker, which keeps its process until it is let go."""

import os

import redis

from aiworker.app import app


@app.task(name="aiworker.hold", shared=False)
def hold(job):
    with redis.Redis.from_url(os.environ["REDIS_URL"], socket_timeout=None) as client:
        client.lpush("held", job["name"])
        client.blpop("let-go", 60)
    return {"held": job["name"]}
