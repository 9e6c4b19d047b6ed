"""The data folder, the database and Redis. The last two are chosen independently."""

import re
import sqlite3
from typing import Any
from urllib.parse import unquote, urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

from aiworker.redis_url import WrongRedisUrl, adopt_redis_url
from engine.data_folder import data_folder
from gameserver.settings import environment
from gameserver.settings.secret import stored_secret_key

DATA_DIR = data_folder()
try:
    DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    SECRET_KEY = environment.text("BAGHBAKRI_SECRET_KEY") or stored_secret_key(DATA_DIR)
except OSError as error:
    raise ImproperlyConfigured(f"BAGHBAKRI_DATA_DIR can't be used: {error}.") from None

_PREPARE = environment.switch("BAGHBAKRI_PREPARED_STATEMENTS", default=True)
# None: on, except behind a pooler.
PREPARED_STATEMENTS = _PREPARE if environment.text("BAGHBAKRI_PREPARED_STATEMENTS") else None
DATABASE_TIMEOUT_SECONDS = environment.whole_number(
    "BAGHBAKRI_DATABASE_TIMEOUT_SECONDS", default=5, at_most=3600
)
_OLDEST_SQLITE = (3, 35)  # For RETURNING.
# A server whose machine vanishes closes no connection, and TCP alone would wait for many minutes.
_NOTICE_A_LOST_SERVER = {
    "connect_timeout": 2,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 10_000,
}


def _parsed(url: str) -> dict[str, Any]:
    """libpq takes several hosts, and tries them in turn. dj-database-url reads only one."""
    found = re.match(r"postgres\w*://(?:[^/?]*@)?([^/?]*,[^/?]*)", url)
    if not found:
        return dict(dj_database_url.parse(url))
    addresses = [urlsplit(f"//{address}") for address in found[1].split(",")]
    database = dj_database_url.parse(url[: found.start(1)] + url[found.end(1) :])
    return {
        **database,
        "HOST": ",".join(unquote(address.hostname or "") for address in addresses),
        "PORT": ",".join(str(address.port or 5432) for address in addresses),
        "OPTIONS": {"target_session_attrs": "read-write", **database.get("OPTIONS", {})},
    }


def database_at(url: str) -> dict[str, Any]:
    """Django's settings for a database. Without a URL, it is the data folder's own."""
    if url and not url.startswith(("postgres://", "postgresql://", "sqlite://")):
        raise ImproperlyConfigured("DATABASE_URL must begin with postgresql:// or sqlite://.")
    try:
        database: dict[str, Any] = _parsed(url or "sqlite://")
    except ValueError:
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgresql://user:password@host:5432/name. Check its "
            "hosts and ports, and percent-encode special characters in its password."
        ) from None
    if "postgres" in database["ENGINE"]:
        if not database["NAME"]:
            raise ImproperlyConfigured("DATABASE_URL must end in the database's name.")
        # The pool doubles its pauses until `reconnect_timeout`, then starts afresh.
        pool = {"min_size": 2, "max_size": 16, "timeout": 2, "reconnect_timeout": 2}
        options = {
            **_NOTICE_A_LOST_SERVER,
            **database.get("OPTIONS", {}),
            "pool": pool,
            "prepare_threshold": 0 if _PREPARE else None,
        }
        return {**database, "ENGINE": "gameserver.runtime.postgresql", "OPTIONS": options}
    if url and database["NAME"] in ("", ":memory:"):
        raise ImproperlyConfigured("DATABASE_URL must name a file, as in sqlite:////srv/games.db.")
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise ImproperlyConfigured(
            f"This Python has SQLite {sqlite3.sqlite_version}, and 3.35 or newer is needed. "
            "Use another Python, or set DATABASE_URL to a PostgreSQL database."
        )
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


DATABASES = {"default": database_at(environment.text("DATABASE_URL"))}
USES_SQLITE = "sqlite" in DATABASES["default"]["ENGINE"]
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

try:
    REDIS_URL = adopt_redis_url()
except WrongRedisUrl as error:
    raise ImproperlyConfigured(str(error)) from None


# The relay limits its own waits. With a `socket_timeout`, redis-py starts a task for each wakeup.
_REDIS = {"address": REDIS_URL, "protocol": 2, "socket_connect_timeout": 2, "socket_timeout": None}
CHANNEL_LAYERS = {
    "default": {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [_REDIS], "prefix": "baghbakri"},
    }
    if REDIS_URL
    else {"BACKEND": "rooms.core.realtime.local_layer.LocalLayer"}
}
