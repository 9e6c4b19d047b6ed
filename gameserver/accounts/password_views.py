from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from gameserver.accounts import budgets
from gameserver.accounts.account_view import AccountView, session_response
from gameserver.accounts.devices import device_of
from gameserver.accounts.inputs import (
    PasswordChangeInput,
    ResetInput,
    ResetRequestInput,
)
from gameserver.accounts.passwords import change_password
from gameserver.accounts.problems import InvalidResetToken, WrongPassword
from gameserver.accounts.resets import request_reset, reset_password
from gameserver.accounts.serializers import SessionSerializer
from gameserver.accounts.tokens import issue_token
from rooms.core.api.schema import operation
from rooms.core.problems import AccountRequired
from rooms.core.threads import executors


class PasswordView(AccountView):
    write_executor = executors.PASSWORDS

    @operation(
        "changePassword",
        "Change my password",
        body=PasswordChangeInput,
        responses={204: None},
        refusals=[WrongPassword, AccountRequired],
    )
    def post(self, request: Request) -> Response:
        """Every other token ends, personal tokens and those of apps included."""
        asked = self.body(PasswordChangeInput)
        change_password(user=self.user, **asked, keep_token_id=self.bearer.token_id)
        return Response(status=204)


class ResetRequestsView(AccountView):
    @operation(
        "requestPasswordReset",
        "Ask for a password reset email",
        body=ResetRequestInput,
        responses={202: None},
        public=True,
    )
    def post(self, request: Request) -> Response:
        """The answer is the same whether or not an account has that address."""
        email = self.body(ResetRequestInput)["email"]
        self.allowance = budgets.RESETS_BY_ADDRESS.spend(self.address)
        budgets.RESETS_BY_EMAIL.spend(email.lower())
        request_reset(email=email, now=timezone.now())
        return Response(status=202)


class ResetView(AccountView):
    write_executor = executors.PASSWORDS

    @operation(
        "resetPassword",
        "Choose a new password with the email's token",
        body=ResetInput,
        responses={201: SessionSerializer},
        refusals=[InvalidResetToken],
        public=True,
    )
    def post(self, request: Request) -> Response:
        """Every token of the account ends, and the answer holds a new one."""
        user = reset_password(**self.body(ResetInput))
        issued = issue_token(user, timezone.now(), device=device_of(request))
        return session_response(user, issued.secret)
