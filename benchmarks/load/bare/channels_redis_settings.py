"""The site on Channels' usual layer for Redis."""

from benchmarks.load.bare.settings import *  # noqa: F403
from gameserver.settings import REDIS_URL

CHANNEL_LAYERS = {
    "default": {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_timeout": None}]},
    }
}
