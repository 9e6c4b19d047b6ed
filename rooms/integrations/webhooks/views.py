from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.core.api.outputs import list_of
from rooms.core.api.paging import PageQuery, newest_first
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.limits.budgets import CapReached
from rooms.core.problems import AccountRequired, NotFound
from rooms.integrations.webhooks import services
from rooms.integrations.webhooks.models import Webhook
from rooms.integrations.webhooks.serializers import (
    DeliverySerializer,
    NewWebhookInput,
    NewWebhookSerializer,
    WebhookChangeInput,
    WebhookSerializer,
)
from rooms.integrations.webhooks.services import WEBHOOK_CHANGES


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
        return newest_first(request, Webhook.objects.filter(user=self.user), WebhookSerializer)

    @operation(
        "createWebhook",
        "Have my events posted to a URL",
        body=NewWebhookInput,
        responses={201: NewWebhookSerializer},
        refusals=[AccountRequired, CapReached],
    )
    def post(self, request: Request) -> Response:
        """Messages are signed as Standard Webhooks, and are delivered at least once."""
        asked = self.body(NewWebhookInput)
        webhook = services.create_webhook(
            user=self.user, app_id=self.app_id, now=timezone.now(), **asked
        )
        with_secret = NewWebhookSerializer(webhook).data
        return Response(with_secret, status=201, headers={"Cache-Control": "no-store"})


class WebhookView(_OwnersView):
    @operation(
        "getWebhook", "Get a webhook", responses={200: WebhookSerializer}, refusals=[NotFound]
    )
    def get(self, request: Request, webhook_id: str) -> Response:
        return Response(WebhookSerializer(services.own_webhook(self.user, webhook_id)).data)

    @operation(
        "updateWebhook",
        "Change a webhook, or switch it on or off",
        body=WebhookChangeInput,
        responses={200: WebhookSerializer},
        refusals=[NotFound],
    )
    def patch(self, request: Request, webhook_id: str) -> Response:
        asked = self.body(WebhookChangeInput)
        webhook = services.change_webhook(
            user=self.user, webhook_id=webhook_id, app_id=self.app_id, now=timezone.now(), **asked
        )
        return Response(WebhookSerializer(webhook).data)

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
        return newest_first(request, webhook.deliveries.all(), DeliverySerializer)


class PingView(_OwnersView):
    @operation(
        "pingWebhook",
        "Send a webhook a test message",
        responses={201: DeliverySerializer},
        refusals=[NotFound, services.WebhookOff],
    )
    def post(self, request: Request, webhook_id: str) -> Response:
        delivery = services.ping(user=self.user, webhook_id=webhook_id, now=timezone.now())
        return Response(DeliverySerializer(delivery).data, status=201)
