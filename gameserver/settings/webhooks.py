from ipaddress import ip_network

from django.core.exceptions import ImproperlyConfigured

from gameserver.settings import environment

WEBHOOK_DELIVERY = environment.switch("BAGHBAKRI_WEBHOOK_DELIVERY", default=True)
try:
    WEBHOOK_ALLOWED_NETWORKS = [
        ip_network(word) for word in environment.words("BAGHBAKRI_WEBHOOK_ALLOWED_NETWORKS")
    ]
except ValueError as error:
    raise ImproperlyConfigured(
        f"BAGHBAKRI_WEBHOOK_ALLOWED_NETWORKS must list networks like 10.1.0.0/16: {error}."
    ) from None
