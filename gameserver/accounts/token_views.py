from django.contrib.auth import authenticate
from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from gameserver.accounts.account_view import NO_STORE, AccountView, session_response
from gameserver.accounts.devices import device_of
from gameserver.accounts.inputs import CredentialsInput, PersonalTokenInput
from gameserver.accounts.page_log_ins import clear_page_cookie
from gameserver.accounts.problems import AccountSuspended, InvalidCredentials
from gameserver.accounts.serializers import (
    PersonalTokenSerializer,
    SessionSerializer,
    TokenSerializer,
)
from gameserver.accounts.tokens import issue_personal_token, log_in, revoke, valid_tokens
from rooms.core.api.outputs import list_of
from rooms.core.api.paging import PageQuery, newest_first
from rooms.core.api.schema import operation
from rooms.core.limits.budgets import CREATIONS, CapReached
from rooms.core.problems import Forbidden, NotFound
from rooms.core.threads import executors


class TokensView(AccountView):
    write_executor = executors.PASSWORDS

    @operation(
        "listTokens", "List my tokens", query=[PageQuery], responses={200: list_of(TokenSerializer)}
    )
    def get(self, request: Request) -> Response:
        """Log-ins and personal tokens. GET /me/authorizations lists the apps that have access."""
        tokens = valid_tokens(timezone.now()).filter(user=self.user)
        return newest_first(request, tokens, TokenSerializer)

    @operation(
        "logIn",
        "Log in",
        body=CredentialsInput,
        responses={201: SessionSerializer},
        refusals=[InvalidCredentials, AccountSuspended],
        public=True,
    )
    def post(self, request: Request) -> Response:
        user = authenticate(request, **self.body(CredentialsInput))
        if user is None:
            raise InvalidCredentials
        issued = log_in(user, timezone.now(), device=device_of(request))
        return session_response(user, issued.secret)


class PersonalTokensView(AccountView):
    write_budget = CREATIONS

    @operation(
        "createPersonalToken",
        "Make a token for a script or a bot",
        body=PersonalTokenInput,
        responses={201: PersonalTokenSerializer},
        refusals=[Forbidden, CapReached],
    )
    def post(self, request: Request) -> Response:
        """It can do no more, and lasts no longer, than the token that makes it."""
        asked = self.body(PersonalTokenInput)
        token, secret = issue_personal_token(maker=self.bearer, **asked, now=timezone.now())
        return Response(
            {**TokenSerializer(token).data, "token": secret}, status=201, headers=NO_STORE
        )


class CurrentTokenView(AccountView):
    # Any token may end itself.
    write_scope = "read"

    @operation("logOut", "Log out", responses={204: None})
    def delete(self, request: Request) -> Response:
        """It also ends the user's log-in on the OAuth pages, and this browser's."""
        self.bearer.log_out()
        response = Response(status=204)
        clear_page_cookie(response)
        return response


class TokenView(AccountView):
    @operation("revokeToken", "Revoke a token", responses={204: None}, refusals=[NotFound])
    def delete(self, request: Request, token_id: str) -> Response:
        """Its sockets close."""
        if not revoke(self.user.tokens.filter(pk=token_id)):
            raise NotFound("You have no token with that id. GET /api/v1/tokens lists yours.")
        return Response(status=204)
