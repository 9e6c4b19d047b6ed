from django.contrib.auth import authenticate
from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from gameserver.accounts.models import User
from gameserver.accounts.problems import InvalidCredentials
from gameserver.accounts.serializers import (
    CredentialsInput,
    SessionSerializer,
    TokenSerializer,
    present_token,
    present_user,
)
from gameserver.accounts.tokens import issue_token, revoke
from rooms.api.paging import PageQuery, newest_first
from rooms.api.schema import list_of, operation
from rooms.api.views import ApiView
from rooms.live import lanes
from rooms.problems import NotFound


def session_response(user: User, token: str) -> Response:
    body = {"user": present_user(user), "token": token}
    return Response(body, status=201, headers={"Cache-Control": "no-store"})


class TokensView(ApiView):
    write_lane = lanes.PASSWORDS
    read_scope = write_scope = "account"

    @operation(
        "listTokens", "List my tokens", query=[PageQuery], responses={200: list_of(TokenSerializer)}
    )
    def get(self, request: Request) -> Response:
        current_id = self.caller.token_id if self.caller else ""
        tokens = self.user.tokens.all()
        return newest_first(request, tokens, lambda token: present_token(token, current_id))

    @operation(
        "logIn",
        "Log in",
        body=CredentialsInput,
        responses={201: SessionSerializer},
        refusals=[InvalidCredentials],
        public=True,
    )
    def post(self, request: Request) -> Response:
        user = authenticate(request._request, **self.body(CredentialsInput))
        if user is None:
            raise InvalidCredentials
        return session_response(user, issue_token(user, timezone.now()))


class CurrentTokenView(ApiView):
    # Any token may end itself.
    write_scope = "read"

    @operation("logOut", "Log out", responses={204: None})
    def delete(self, request: Request) -> Response:
        revoke(self.user.tokens.filter(pk=self.caller and self.caller.token_id))
        return Response(status=204)


class TokenView(ApiView):
    write_scope = "account"

    @operation("revokeToken", "Revoke a token", responses={204: None}, refusals=[NotFound])
    def delete(self, request: Request, token_id: str) -> Response:
        """Its sockets close."""
        if not revoke(self.user.tokens.filter(pk=token_id)):
            raise NotFound("You have no token with that id. GET /api/v1/tokens lists yours.")
        return Response(status=204)
