from typing import Any

from django.conf import settings
from rest_framework import serializers

from rooms.core.api.inputs import Boolean, Choice, Input
from rooms.core.api.outputs import Shape, Time, open_choice
from rooms.integrations.outbound.targets import TargetUrl
from rooms.integrations.webhooks.models import DeliveryStatus, OffReason


class EventTypes(serializers.ListField):
    def __init__(self, **options: Any) -> None:
        super().__init__(child=Choice(list(settings.INBOX_EVENTS)), min_length=1, **options)

    def to_internal_value(self, data: Any) -> list[str]:
        return list(dict.fromkeys(super().to_internal_value(data)))


class NewWebhookInput(Input):
    url = TargetUrl()
    events = EventTypes(
        default=lambda: list(settings.INBOX_EVENTS), help_text="By default, all of them."
    )


class WebhookChangeInput(Input):
    url = TargetUrl(required=False)
    events = EventTypes(required=False)
    active = Boolean(required=False, help_text="Switched on again, it starts with the next event.")


class WebhookSerializer(Shape):
    id = serializers.CharField()
    url = serializers.CharField()
    events = serializers.ListField(child=open_choice(*settings.INBOX_EVENTS))
    active = serializers.BooleanField()
    off_reason = open_choice(*OffReason.values, allow_null=True)
    last_success_at = Time(allow_null=True)
    created_at = Time()


class NewWebhookSerializer(WebhookSerializer):
    secret = serializers.CharField(help_text="Verifies the signatures. It is shown only here.")


class WebhookPayloadSerializer(Shape):
    """The body that a webhook receives."""

    type = open_choice(*settings.INBOX_EVENTS, "ping")
    timestamp = Time(help_text="When the event happened.")
    user_id = serializers.CharField(help_text="The webhook's owner.")
    data = serializers.DictField(help_text="The event, as in GET /me/events.")  # type: ignore[assignment]


class DeliveryAttemptSerializer(Shape):
    at = Time()
    duration_ms = serializers.IntegerField()
    status_code = serializers.IntegerField(allow_null=True)
    error = serializers.CharField(allow_null=True, help_text="For a person. Null on success.")


class DeliverySerializer(Shape):
    id = serializers.CharField(help_text="The `webhook-id` header of each attempt.")
    status = open_choice(*DeliveryStatus.values)
    payload = WebhookPayloadSerializer(source="message")
    attempts = DeliveryAttemptSerializer(many=True)
    next_attempt_at = Time(source="due_at", allow_null=True)
    created_at = Time()
