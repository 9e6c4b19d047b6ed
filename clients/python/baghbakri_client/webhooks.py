from collections.abc import Mapping
from typing import cast

from standardwebhooks import Webhook, WebhookVerificationError

from baghbakri_client.errors import ClientError
from baghbakri_client.generated.models import WebhookPayload


class BadSignature(ClientError):
    """The message is forged, changed, or more than five minutes old."""


def verify_webhook(secret: str, body: bytes | str, headers: Mapping[str, str]) -> WebhookPayload:
    """The message. `body` must be exactly as it came."""
    webhook = Webhook(secret)
    try:
        return cast(WebhookPayload, webhook.verify(body, dict(headers)))
    except (WebhookVerificationError, ValueError) as error:
        raise BadSignature(str(error)) from error
