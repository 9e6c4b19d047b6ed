from typing import Any

from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from gameserver.accounts.account_view import NO_STORE, AccountView
from gameserver.oauth import registry
from gameserver.oauth.authorizations import authorizations_of, withdraw
from gameserver.oauth.serializers import (
    AppChangeInput,
    AppInput,
    AppSerializer,
    AppWithSecretSerializer,
    AuthorizationSerializer,
)
from rooms.core.api.outputs import list_of
from rooms.core.api.paging import listing
from rooms.core.api.schema import operation
from rooms.core.limits.budgets import CREATIONS, CapReached
from rooms.core.problems import AccountRequired, Forbidden, NotFound


def _with_secret(app: Any, secret: str | None, status: int) -> Response:
    return Response(
        {**AppSerializer(app).data, "client_secret": secret}, status=status, headers=NO_STORE
    )


class AppsView(AccountView):
    write_budget = CREATIONS

    @operation(
        "listApps", "List the apps that I registered", responses={200: list_of(AppSerializer)}
    )
    def get(self, request: Request) -> Response:
        return listing(AppSerializer(registry.apps_of(self.user).order_by("-pk"), many=True).data)

    @operation(
        "registerApp",
        "Register an app for OAuth",
        body=AppInput,
        responses={201: AppWithSecretSerializer},
        refusals=[AccountRequired, Forbidden, CapReached],
    )
    def post(self, request: Request) -> Response:
        """/.well-known/oauth-authorization-server tells an OAuth library the rest."""
        self.bearer.require_owner()
        return _with_secret(*registry.register_app(owner=self.user, **self.body(AppInput)), 201)


class AppView(AccountView):
    @operation(
        "changeApp",
        "Change my app's name and redirect URIs",
        body=AppChangeInput,
        responses={200: AppSerializer},
        refusals=[NotFound, Forbidden],
    )
    def put(self, request: Request, client_id: str) -> Response:
        self.bearer.require_owner()
        app = registry.own_app(self.user, client_id)
        registry.change_app(app, **self.body(AppChangeInput))
        return Response(AppSerializer(app).data)

    @operation("deleteApp", "Delete my app", responses={204: None}, refusals=[NotFound, Forbidden])
    def delete(self, request: Request, client_id: str) -> Response:
        """The tokens of all its users end."""
        self.bearer.require_owner()
        registry.own_app(self.user, client_id).delete()
        return Response(status=204)


class AppSecretView(AccountView):
    @operation(
        "replaceAppSecret",
        "Replace my app's secret",
        responses={200: AppWithSecretSerializer},
        refusals=[NotFound, Forbidden],
    )
    def post(self, request: Request, client_id: str) -> Response:
        """The old one stops working at once. Users' tokens stay."""
        self.bearer.require_owner()
        app = registry.own_app(self.user, client_id)
        return _with_secret(app, registry.replace_secret(app), 200)


class AuthorizationsView(AccountView):
    @operation(
        "listAuthorizations",
        "List the apps that I allowed",
        responses={200: list_of(AuthorizationSerializer)},
    )
    def get(self, request: Request) -> Response:
        return listing(authorizations_of(self.user, timezone.now()))


class AuthorizationView(AccountView):
    @operation(
        "withdrawAuthorization",
        "Withdraw an app's access",
        responses={204: None},
        refusals=[NotFound],
    )
    def delete(self, request: Request, client_id: str) -> Response:
        """Its tokens end, and their sockets close."""
        if not withdraw(self.user, client_id):
            raise NotFound("That app has no access. GET /api/v1/me/authorizations lists them.")
        return Response(status=204)
