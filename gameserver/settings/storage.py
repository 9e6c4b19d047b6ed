"""The data folder, the database and Redis. The last two are chosen independently."""

from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

from engine.data_folder import data_folder
from gameserver.settings import environment
from gameserver.settings.secret import stored_secret_key

DATA_DIR = data_folder()
try:
    DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    SECRET_KEY = environment.text("BAGHBAKRI_SECRET_KEY") or stored_secret_key(DATA_DIR)
except OSError as error:
    raise ImproperlyConfigured(f"BAGHBAKRI_DATA_DIR can't be used: {error}.") from None


def _database() -> dict[str, Any]:
    url = environment.text("DATABASE_URL")
    if url and not url.startswith(("postgres://", "postgresql://", "sqlite://")):
        raise ImproperlyConfigured("DATABASE_URL must begin with postgresql:// or sqlite://.")
    try:
        database: dict[str, Any] = dict(dj_database_url.parse(url or "sqlite://"))
    except ValueError:
        raise ImproperlyConfigured(
            "DATABASE_URL can't be read. Percent-encode special characters in its password."
        ) from None
    if "postgres" in database["ENGINE"]:
        pool = {"min_size": 2, "max_size": 16, "timeout": 2}
        database["OPTIONS"] = {"connect_timeout": 2, **database.get("OPTIONS", {}), "pool": pool}
        return database
    return {
        **database,
        "NAME": database["NAME"] if url else DATA_DIR / "baghbakri.sqlite3",
        # Threads are fixed in number, so each keeps its connection.
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 10,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


DATABASES = {"default": _database()}
USES_SQLITE = "sqlite" in DATABASES["default"]["ENGINE"]
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = environment.text("REDIS_URL")
if REDIS_URL and not REDIS_URL.startswith(("redis://", "rediss://")):
    raise ImproperlyConfigured("REDIS_URL must begin with redis:// or rediss://.")

# Pub/sub has no group expiry and no full channels. Without Redis there is one process, whose hub
# needs no layer.
CHANNEL_LAYERS = {}
if REDIS_URL:
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {
            "hosts": [{"address": REDIS_URL, "socket_keepalive": True}],
            "prefix": "baghbakri",
        },
    }
