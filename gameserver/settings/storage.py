"""The data folder, the database and Redis. The last two are chosen independently."""

from typing import Any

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
# A server whose machine vanishes closes no connection, and TCP alone would wait for many minutes.
_NOTICE_A_LOST_SERVER = {
    "connect_timeout": 2,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 10_000,
}


def database_at(url: str) -> dict[str, Any]:
    """Django's settings for a database. Without a URL, it is the data folder's own."""
    if url and not url.startswith(("postgres://", "postgresql://", "sqlite://")):
        raise ImproperlyConfigured("DATABASE_URL must begin with postgresql:// or sqlite://.")
    try:
        database: dict[str, Any] = dict(dj_database_url.parse(url or "sqlite://"))
    except ValueError:
        raise ImproperlyConfigured(
            "DATABASE_URL can't be read. Percent-encode special characters in its password."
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


CHANNEL_LAYERS = {
    "default": {
        "BACKEND": "rooms.core.realtime.layer.RelayLayer",
        "CONFIG": {"redis_url": REDIS_URL},
    }
}
