from email.utils import parseaddr
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured

_PORTS = {"smtp": 587, "smtps": 465, "smtp+insecure": 25}


class SmtpServer(NamedTuple):
    host: str
    port: int
    user: str
    password: str
    starttls: bool
    tls: bool


def smtp_server(url: str) -> SmtpServer:
    try:
        parts = urlsplit(url)
        if parts.hostname and parts.scheme in _PORTS and not parts.path.strip("/"):
            return SmtpServer(
                host=parts.hostname,
                port=parts.port or _PORTS[parts.scheme],
                user=unquote(parts.username or ""),
                password=unquote(parts.password or ""),
                starttls=parts.scheme == "smtp",
                tls=parts.scheme == "smtps",
            )
    except ValueError:
        pass
    raise ImproperlyConfigured(
        "BAGHBAKRI_SMTP_URL must read smtp://user:password@host:port, or begin with smtps:// or "
        "smtp+insecure://. Percent-encode special characters in its password."
    )


def sender(address: str) -> str:
    if "@" not in parseaddr(address)[1] or not address.isprintable():
        raise ImproperlyConfigured(f"BAGHBAKRI_EMAIL_FROM must be an address, not {address!r}.")
    return address
