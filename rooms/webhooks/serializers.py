from typing import Any

from rest_framework import serializers

from rooms.api.inputs import Boolean, Choice, Input, Label
from rooms.api.schema import open_choice
from rooms.inbox.serializers import MY_EVENTS
from rooms.times import iso
from rooms.webhooks.models import Delivery, DeliveryStatus, OffReason, Webhook
from rooms.webhooks.targets import BadTarget, checked_url


class TargetUrl(Label):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=2000, help_text="A public http or https URL.", **options)

    def to_internal_value(self, data: Any) -> str:
        try:
            return checked_url(super().to_internal_value(data))
        except BadTarget as error:
            raise serializers.ValidationError(str(error)) from None


class EventTypes(serializers.ListField):
    def __init__(self, **options: Any) -> None:
        super().__init__(child=Choice(list(MY_EVENTS)), min_length=1, **options)

    def to_internal_value(self, data: Any) -> list[str]:
        return list(dict.fromkeys(super().to_internal_value(data)))


class NewWebhookInput(Input):
    url = TargetUrl()
    events = EventTypes(default=lambda: list(MY_EVENTS), help_text="By default, all of them.")


class WebhookChangeInput(Input):
    url = TargetUrl(required=False)
    events = EventTypes(required=False)
    active = Boolean(required=False, help_text="Switched on again, it starts with the next event.")


class WebhookSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    url = serializers.CharField()
    events = serializers.ListField(child=open_choice(*MY_EVENTS))
    active = serializers.BooleanField()
    off_reason = open_choice(*OffReason.values, allow_null=True)
    last_success_at = serializers.DateTimeField(allow_null=True)
    created_at = serializers.DateTimeField()


class NewWebhookSerializer(WebhookSerializer):
    secret = serializers.CharField(help_text="Verifies the signatures. It is shown only here.")


class WebhookPayloadSerializer(serializers.Serializer[Any]):
    """The body that a webhook receives."""

    type = open_choice(*MY_EVENTS, "ping")
    timestamp = serializers.DateTimeField(help_text="When the event happened.")
    user_id = serializers.CharField(help_text="The webhook's owner.")
    data = serializers.DictField(help_text="The event, as in GET /me/events.")  # type: ignore[assignment]


class DeliveryAttemptSerializer(serializers.Serializer[Any]):
    at = serializers.DateTimeField()
    duration_ms = serializers.IntegerField()
    status_code = serializers.IntegerField(allow_null=True)
    error = serializers.CharField(allow_null=True, help_text="For a person. Null on success.")


class DeliverySerializer(serializers.Serializer[Any]):
    id = serializers.CharField(help_text="The `webhook-id` header of each attempt.")
    status = open_choice(*DeliveryStatus.values)
    payload = WebhookPayloadSerializer()
    attempts = DeliveryAttemptSerializer(many=True)
    next_attempt_at = serializers.DateTimeField(allow_null=True)
    created_at = serializers.DateTimeField()


def present_webhook(webhook: Webhook) -> dict[str, Any]:
    return {
        "id": webhook.id,
        "url": webhook.url,
        "events": webhook.events,
        "active": webhook.active,
        "off_reason": str(webhook.off_reason) or None,
        "last_success_at": iso(webhook.last_success_at),
        "created_at": iso(webhook.created_at),
    }


def present_delivery(delivery: Delivery) -> dict[str, Any]:
    return {
        "id": delivery.id,
        "status": str(delivery.status),
        "payload": delivery.payload,
        "attempts": delivery.attempts,
        "next_attempt_at": iso(delivery.due_at),
        "created_at": iso(delivery.created_at),
    }
