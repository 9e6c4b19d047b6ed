from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from gameserver.accounts.account_view import AccountView
from gameserver.accounts.addresses import change_email, request_verification, verify_email
from gameserver.accounts.inputs import EmailChangeInput, EmailTokenInput
from gameserver.accounts.problems import InvalidEmailToken, NothingToVerify, WrongPassword
from gameserver.accounts.serializers import MeSerializer
from rooms.core.api.schema import operation
from rooms.core.problems import AccountRequired
from rooms.core.threads import executors


class EmailView(AccountView):
    write_executor = executors.PASSWORDS

    @operation(
        "changeEmail",
        "Set, change or remove my email address",
        body=EmailChangeInput,
        responses={200: MeSerializer},
        refusals=[WrongPassword, AccountRequired],
    )
    def post(self, request: Request) -> Response:
        """A new address gets a link to verify it, and the old one is told of the change."""
        change_email(user=self.user, **self.body(EmailChangeInput), now=timezone.now())
        return Response(MeSerializer(self.user).data)


class VerificationView(AccountView):
    @operation(
        "requestEmailVerification",
        "Send the link that verifies my address again",
        responses={202: None},
        refusals=[NothingToVerify],
    )
    def post(self, request: Request) -> Response:
        request_verification(self.user, timezone.now())
        return Response(status=202)


class ConfirmationView(AccountView):
    @operation(
        "verifyEmail",
        "Verify my address with the email's token",
        body=EmailTokenInput,
        responses={200: MeSerializer},
        refusals=[InvalidEmailToken],
    )
    def post(self, request: Request) -> Response:
        verify_email(user=self.user, **self.body(EmailTokenInput))
        return Response(MeSerializer(self.user).data)
