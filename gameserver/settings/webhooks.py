from ipaddress import IPv4Network, IPv6Network, ip_network

from django.core.exceptions import ImproperlyConfigured

from gameserver.settings import environment


def _networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(word) for word in environment.words(name)]
    except ValueError as error:
        raise ImproperlyConfigured(
            f"{name} must list networks like 10.1.0.0/16: {error}."
        ) from None


WEBHOOK_DELIVERY = environment.switch("BAGHBAKRI_WEBHOOK_DELIVERY", default=True)
WEBHOOK_ALLOWED_NETWORKS = _networks("BAGHBAKRI_WEBHOOK_ALLOWED_NETWORKS")
