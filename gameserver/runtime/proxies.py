from typing import Any

from django.conf import settings
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware


def behind_trusted_proxies(application: Any) -> Any:
    """Believe X-Forwarded-For and -Proto from the proxies of the setting, and from nobody else.

    The client is the last address in the list that is not a trusted proxy: what stands before it
    is the client's own claim.
    """
    networks = settings.TRUSTED_PROXIES
    if not networks:
        return application
    # A socket that listens on :: shows IPv4 peers in this form.
    mapped = [f"::ffff:{n.network_address}/{96 + n.prefixlen}" for n in networks if n.version == 4]
    return ProxyHeadersMiddleware(application, [*map(str, networks), *mapped])
