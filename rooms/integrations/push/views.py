from typing import Any, cast

from django.utils import timezone
from django.utils.translation import get_language
from rest_framework.request import Request
from rest_framework.response import Response
from urllib3.util import parse_url

from rooms.core.api.outputs import list_of
from rooms.core.api.paging import PageQuery, newest_first
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.callers import Caller, User
from rooms.core.limits.budgets import CREATIONS, CapReached
from rooms.core.problems import Forbidden, NotFound
from rooms.core.times import iso
from rooms.integrations.push.models import PushSubscription
from rooms.integrations.push.protocol import public_key
from rooms.integrations.push.serializers import (
    PushKeySerializer,
    PushSubscriptionInput,
    PushSubscriptionSerializer,
)
from rooms.integrations.push.subscribing import subscribe


class PushKeyView(ApiView):
    @operation(
        "getPushKey",
        "Get the key that a browser subscribes with",
        responses={200: PushKeySerializer},
        public=True,
    )
    def get(self, request: Request) -> Response:
        return Response(PushKeySerializer({"public_key": public_key()}).data)


class SubscriptionsView(ApiView):
    read_scope = write_scope = "account"
    write_budget = CREATIONS

    @operation(
        "listPushSubscriptions",
        "List the browsers that get my notifications",
        query=[PageQuery],
        responses={200: list_of(PushSubscriptionSerializer)},
    )
    def get(self, request: Request) -> Response:
        mine = PushSubscription.objects.filter(user=self.user)
        return newest_first(request, mine, PushSubscriptionSerializer)

    @operation(
        "createPushSubscription",
        "Have this browser notified",
        body=PushSubscriptionInput,
        responses={201: PushSubscriptionSerializer},
        refusals=[Forbidden, CapReached],
    )
    def post(self, request: Request) -> Response:
        """It ends with this token. Sending an endpoint again updates its subscription."""
        caller = cast(Caller, self.caller)
        caller.require_owner()
        asked = self.body(PushSubscriptionInput)
        subscription = subscribe(
            caller=caller, **asked, language=get_language(), now=timezone.now()
        )
        shown = PushSubscriptionSerializer(subscription, context={"caller": caller})
        return Response(shown.data, status=201)


class SubscriptionView(ApiView):
    write_scope = "account"

    @operation(
        "deletePushSubscription",
        "Stop a browser's notifications",
        responses={204: None},
        refusals=[NotFound],
    )
    def delete(self, request: Request, subscription_id: str) -> Response:
        if not PushSubscription.objects.filter(pk=subscription_id, user=self.user).delete()[0]:
            raise NotFound("You have no such subscription. GET /me/push-subscriptions lists yours.")
        return Response(status=204)


def export_subscriptions(user: User) -> dict[str, Any]:
    """Without their keys and whole addresses: an export gets passed around."""
    mine = PushSubscription.objects.filter(user=user).order_by("created_at")
    return {
        "push_subscriptions": [
            {
                "id": subscription.id,
                "service": parse_url(subscription.endpoint).host,
                "language": subscription.language,
                "created_at": iso(subscription.created_at),
            }
            for subscription in mine
        ]
    }
