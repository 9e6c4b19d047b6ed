from typing import Any

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.community.people.follows import follow, follows_by, unfollow
from rooms.community.people.online import games_to_watch, online_user_ids
from rooms.community.people.privacy import change_settings, settings_of
from rooms.community.people.relations import relation
from rooms.community.people.serializers import (
    FollowSerializer,
    PrivacyInput,
    PrivacySerializer,
    RelationSerializer,
    StoredFollowSerializer,
)
from rooms.core.api.outputs import list_of
from rooms.core.api.paging import PageQuery, newest_first
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.callers import User, find_user
from rooms.core.limits.budgets import CapReached
from rooms.core.problems import Forbidden, NotFound


def export_people(user: User) -> dict[str, Any]:
    follows = follows_by(user.pk).order_by("created_at")
    return {
        "follows": StoredFollowSerializer(follows, many=True).data,
        "privacy": PrivacySerializer(settings_of(user.pk)).data,
    }


def _whereabouts(user: User) -> dict[str, Any]:
    """Of those whom the user follows, as `FollowSerializer` needs it."""
    followed = follows_by(user.pk).filter(followed__is_active=True)
    online = online_user_ids(timezone.now()) & set(followed.values_list("followed", flat=True))
    return {"online": online, "games": games_to_watch(online)}


class FollowsQuery(PageQuery):
    online = serializers.BooleanField(required=False, help_text="Only those online, or none.")


class FollowsView(ApiView):
    @operation(
        "listFollows",
        "List the users whom I follow, and who of them is online or playing",
        query=[FollowsQuery],
        responses={200: list_of(FollowSerializer)},
    )
    def get(self, request: Request) -> Response:
        follows, context = follows_by(self.user.pk), _whereabouts(self.user)
        if (online := self.query(FollowsQuery).get("online")) is not None:
            follows = (follows.filter if online else follows.exclude)(
                followed__in=context["online"]
            )
        return newest_first(request, follows, FollowSerializer, **context)


class FollowView(ApiView):
    @operation(
        "followUser",
        "Follow a user",
        responses={200: FollowSerializer},
        refusals=[NotFound, Forbidden, CapReached],
    )
    def put(self, request: Request, username: str) -> Response:
        new = follow(user=self.user, other=find_user(username), now=timezone.now())
        return Response(FollowSerializer(new, context=_whereabouts(self.user)).data)

    @operation("unfollowUser", "Stop following a user", responses={204: None}, refusals=[NotFound])
    def delete(self, request: Request, username: str) -> Response:
        unfollow(user=self.user, other=find_user(username))
        return Response(status=204)


class RelationView(ApiView):
    @operation(
        "getRelation",
        "Get our score against each other, and whether I follow or block a user",
        responses={200: RelationSerializer},
        refusals=[NotFound],
    )
    def get(self, request: Request, username: str) -> Response:
        found = relation(user=self.user, other=find_user(username), now=timezone.now())
        return Response(RelationSerializer(found).data)


class PrivacyView(ApiView):
    write_scope = "account"

    @operation("getPrivacy", "Get who may reach me", responses={200: PrivacySerializer})
    def get(self, request: Request) -> Response:
        return Response(PrivacySerializer(settings_of(self.user.pk)).data)

    @operation(
        "updatePrivacy",
        "Choose who may challenge and message me, and whether I appear online",
        body=PrivacyInput,
        responses={200: PrivacySerializer},
    )
    def patch(self, request: Request) -> Response:
        """A field that is left out stays as it is. `following` means those whom I follow."""
        changed = change_settings(self.user.pk, **self.body(PrivacyInput))
        return Response(PrivacySerializer(changed).data)
