from rooms.core.api.routes import route
from rooms.integrations.obx.views import ObxLevelView, ObxView
from rooms.integrations.push import views as push
from rooms.integrations.webhooks import views as webhooks

api_routes = [
    route("push-key", push.PushKeyView),
    route("me/push-subscriptions", push.SubscriptionsView),
    route("me/push-subscriptions/{subscription_id}", push.SubscriptionView),
    route("webhooks", webhooks.WebhooksView),
    route("webhooks/{webhook_id}", webhooks.WebhookView),
    route("webhooks/{webhook_id}/deliveries", webhooks.DeliveriesView),
    route("webhooks/{webhook_id}/ping", webhooks.PingView),
]
site_routes = [route("obx", ObxView), route("obx/{ai_level}", ObxLevelView)]
