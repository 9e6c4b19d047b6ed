from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.api.paging import PageQuery, newest_first
from rooms.api.schema import list_of, operation
from rooms.api.views import ApiView
from rooms.limits.budgets import CapReached
from rooms.problems import AccountRequired, NotFound
from rooms.webhooks import services
from rooms.webhooks.budgets import WEBHOOK_CHANGES
from rooms.webhooks.models import Webhook
from rooms.webhooks.serializers import (
    DeliverySerializer,
    NewWebhookInput,
    NewWebhookSerializer,
    WebhookChangeInput,
    WebhookSerializer,
    present_delivery,
    present_webhook,
)


class _OwnersView(ApiView):
    # Reading too: a URL often holds a secret of its own.
    read_scope = write_scope = "account"
    write_budget = WEBHOOK_CHANGES

    @property
    def app_id(self) -> str:
        return self.caller.app_id if self.caller else ""


class WebhooksView(_OwnersView):
    @operation(
        "listWebhooks",
        "List my webhooks",
        query=[PageQuery],
        responses={200: list_of(WebhookSerializer)},
    )
    def get(self, request: Request) -> Response:
        return newest_first(request, Webhook.objects.filter(user=self.user), present_webhook)

    @operation(
        "createWebhook",
        "Have my events posted to a URL",
        body=NewWebhookInput,
        responses={201: NewWebhookSerializer},
        refusals=[AccountRequired, CapReached],
    )
    def post(self, request: Request) -> Response:
        """Messages are signed as Standard Webhooks, and are delivered at least once."""
        wish = self.body(NewWebhookInput)
        webhook = services.create_webhook(
            user=self.user, app_id=self.app_id, now=timezone.now(), **wish
        )
        with_secret = {**present_webhook(webhook), "secret": webhook.secret}
        return Response(with_secret, status=201, headers={"Cache-Control": "no-store"})


class WebhookView(_OwnersView):
    @operation(
        "getWebhook", "Get a webhook", responses={200: WebhookSerializer}, refusals=[NotFound]
    )
    def get(self, request: Request, webhook_id: str) -> Response:
        return Response(present_webhook(services.own_webhook(self.user, webhook_id)))

    @operation(
        "updateWebhook",
        "Change a webhook, or switch it on or off",
        body=WebhookChangeInput,
        responses={200: WebhookSerializer},
        refusals=[NotFound],
    )
    def patch(self, request: Request, webhook_id: str) -> Response:
        wish = self.body(WebhookChangeInput)
        webhook = services.change_webhook(
            user=self.user, webhook_id=webhook_id, app_id=self.app_id, now=timezone.now(), **wish
        )
        return Response(present_webhook(webhook))

    @operation(
        "deleteWebhook", "Delete a webhook and its log", responses={204: None}, refusals=[NotFound]
    )
    def delete(self, request: Request, webhook_id: str) -> Response:
        services.delete_webhook(user=self.user, webhook_id=webhook_id)
        return Response(status=204)


class DeliveriesView(_OwnersView):
    @operation(
        "listWebhookDeliveries",
        "List a webhook's deliveries of the last 7 days",
        query=[PageQuery],
        responses={200: list_of(DeliverySerializer)},
        refusals=[NotFound],
    )
    def get(self, request: Request, webhook_id: str) -> Response:
        webhook = services.own_webhook(self.user, webhook_id)
        return newest_first(request, webhook.deliveries.all(), present_delivery)


class PingView(_OwnersView):
    @operation(
        "pingWebhook",
        "Send a webhook a test message",
        responses={201: DeliverySerializer},
        refusals=[NotFound, services.WebhookOff],
    )
    def post(self, request: Request, webhook_id: str) -> Response:
        delivery = services.ping(user=self.user, webhook_id=webhook_id, now=timezone.now())
        return Response(present_delivery(delivery), status=201)
