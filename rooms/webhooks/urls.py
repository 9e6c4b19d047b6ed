from rooms.api.routes import route
from rooms.webhooks.views import DeliveriesView, PingView, WebhooksView, WebhookView

api_routes = [
    route("webhooks", WebhooksView),
    route("webhooks/{webhook_id}", WebhookView),
    route("webhooks/{webhook_id}/deliveries", DeliveriesView),
    route("webhooks/{webhook_id}/ping", PingView),
]
