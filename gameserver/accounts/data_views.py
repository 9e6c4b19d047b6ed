from django.http import StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from rest_framework.request import Request
from rest_framework.response import Response

from gameserver.accounts import budgets
from gameserver.accounts.account_view import NO_STORE, AccountView
from gameserver.accounts.closing import delete_account
from gameserver.accounts.export import export_account
from gameserver.accounts.inputs import DeletionInput
from gameserver.accounts.passwords import confirm_password
from gameserver.accounts.problems import WrongPassword
from gameserver.accounts.serializers import AccountExportSerializer
from rooms.core.api.schema import operation
from rooms.core.threads import executors


class ExportView(AccountView):
    read_executor = executors.BULK

    @operation("exportAccount", "Export my data", responses={200: AccountExportSerializer})
    def get(self, request: Request) -> StreamingHttpResponse:
        self.allowance = budgets.DATA_EXPORTS.spend(self.user.pk)
        disposition = content_disposition_header(True, f"baghbakri-{self.user.username}.json")
        return StreamingHttpResponse(
            export_account(user=self.user, now=timezone.now()),
            content_type="application/json",
            headers={**NO_STORE, "Content-Disposition": disposition},
        )


class DeletionView(AccountView):
    # It hashes a password, but may also delete thousands of games, for which no log-in should wait.
    write_executor = executors.BULK

    @operation(
        "deleteAccount",
        "Delete my account",
        body=DeletionInput,
        responses={204: None},
        refusals=[WrongPassword],
    )
    def post(self, request: Request) -> Response:
        """It can't be undone. Running games end, and opponents keep theirs without my name."""
        password = self.body(DeletionInput)["password"]
        if not self.user.is_guest:
            confirm_password(self.user, password, field="password")
        delete_account(user=self.user, now=timezone.now())
        return Response(status=204)
