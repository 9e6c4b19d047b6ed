"""How people reach this server: its address, the proxies in front of it, and HTTPS."""

from django.core.exceptions import ImproperlyConfigured

from gameserver.settings import environment

# The API uses no cookies, and no link that is sent to anyone is built from the Host header.
ALLOWED_HOSTS = environment.listed("BAGHBAKRI_ALLOWED_HOSTS", "*")
if any("/" in host for host in ALLOWED_HOSTS):
    raise ImproperlyConfigured("BAGHBAKRI_ALLOWED_HOSTS must list host names, not URLs.")

# `serve` fills in its own address if none is set.
PUBLIC_URL = environment.origin("BAGHBAKRI_PUBLIC_URL", "http://127.0.0.1:8000")
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

TRUSTED_PROXIES = environment.networks("BAGHBAKRI_TRUSTED_PROXIES")
if any(network.prefixlen == 0 for network in TRUSTED_PROXIES):
    raise ImproperlyConfigured(
        "BAGHBAKRI_TRUSTED_PROXIES must not cover every address: any client could forge its own."
    )

METRICS_TOKEN = environment.text("BAGHBAKRI_METRICS_TOKEN")

if PUBLIC_URL.startswith("https://"):
    if not TRUSTED_PROXIES:
        # All users would share the proxy's limits, and the redirect to HTTPS would never end.
        raise ImproperlyConfigured(
            "BAGHBAKRI_PUBLIC_URL begins with https://, so a proxy stands in front of this server. "
            "Set BAGHBAKRI_TRUSTED_PROXIES to its address, such as 127.0.0.1."
        )
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
    SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz)/?$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # HSTS for subdomains, and preloading, bind other sites: that is for the domain's owner to say.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
