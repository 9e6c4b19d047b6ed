"""Reads `REDIS_URL` for every client, in the AI workers and in the site.

Celery and redis-py each have their own defaults and spellings for a URL's options. So the URL is
written anew, with everything spelled out in the one way that both read alike.
"""

import os
import re
from pathlib import Path
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

# Celery would prefer these to whatever it is configured with.
_CELERYS_OWN = (
    "CELERY_BROKER_URL",
    "CELERY_BROKER_READ_URL",
    "CELERY_BROKER_WRITE_URL",
    "CELERY_RESULT_BACKEND",
)
_TLS_FILES = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")
_TLS_OPTIONS = (
    *_TLS_FILES,
    "ssl_ca_data",
    "ssl_ca_path",
    "ssl_cert_reqs",
    "ssl_check_hostname",
    "ssl_ciphers",
    "ssl_password",
)
# Hosts put these in the URLs that they hand out, but no one value suits all of our clients.
_IGNORED = (
    "health_check_interval",
    "max_connections",
    "protocol",
    "retry_on_timeout",
    "socket_connect_timeout",
    "socket_keepalive",
    "socket_timeout",
)
_YES, _NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
NO_REDIS = (
    "Set REDIS_URL to the server's Redis, as in redis://localhost:6379/0. "
    "Without Redis, `baghbakri serve` runs the AI itself and needs no worker."
)


class WrongRedisUrl(Exception):
    """Its message never quotes a password."""


def adopt_redis_url() -> str:
    """The URL that all clients of this process are to use, or "" if none is set."""
    if not (url := os.environ.get("REDIS_URL", "").strip()):
        return ""
    for name in _CELERYS_OWN:
        os.environ.pop(name, None)
    return _spelled_out(url)


def _spelled_out(url: str) -> str:
    unreadable = WrongRedisUrl(
        "REDIS_URL must look like redis://:password@localhost:6379/0, or begin with rediss://. "
        "Percent-encode special characters in its password."
    )
    try:
        parts = urlsplit(url)
        host, port = parts.hostname, 6379 if parts.port is None else parts.port
    except ValueError:
        raise unreadable from None
    options = {name: value for name, value in parse_qsl(parts.query) if name not in _IGNORED}
    database = options.pop("db", parts.path.removeprefix("/") or "0")
    if parts.scheme not in ("redis", "rediss") or not host or not port:
        raise unreadable
    if not re.fullmatch("[0-9]+", database) or "@" in parts.query + parts.fragment:
        raise unreadable

    user, password = (quote(unquote(p or ""), safe="") for p in (parts.username, parts.password))
    log_in = f"{user}:{password}@" if user or password else ""
    address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    plain = f"{parts.scheme}://{log_in}{address}/{int(database)}"
    if unknown := sorted(options.keys() - _TLS_OPTIONS):
        raise WrongRedisUrl(
            f"REDIS_URL can't have {unknown[0]}. Its options are db, {', '.join(_TLS_OPTIONS)}."
        )
    if parts.scheme == "rediss":
        return f"{plain}?{urlencode(_tls(options))}"
    if options:
        raise WrongRedisUrl(f"REDIS_URL has {min(options)}, so it must begin with rediss://.")
    return plain


def _tls(options: dict[str, str]) -> dict[str, str]:
    """The certificate and its host name are verified, unless the URL says otherwise."""
    demand = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
    if demand not in ("required", "optional", "none"):
        raise WrongRedisUrl("In REDIS_URL, ssl_cert_reqs must be required, optional or none.")
    check = options.get("ssl_check_hostname", "true").lower()
    if check not in _YES + _NO:
        raise WrongRedisUrl("In REDIS_URL, ssl_check_hostname must be true or false.")
    for name in _TLS_FILES:
        if name in options and not Path(options[name]).is_file():
            raise WrongRedisUrl(f"In REDIS_URL, {name} names no file: {options[name]}")
    checks_name = check in _YES and demand != "none"
    return {**options, "ssl_cert_reqs": demand, "ssl_check_hostname": str(checks_name).lower()}
