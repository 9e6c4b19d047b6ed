from gameserver.settings import environment

WEBHOOK_DELIVERY = environment.switch("BAGHBAKRI_WEBHOOK_DELIVERY", default=True)
WEBHOOK_ALLOWED_NETWORKS = environment.networks("BAGHBAKRI_WEBHOOK_ALLOWED_NETWORKS", strict=True)
