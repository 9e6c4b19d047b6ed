"""What the routes that manage an account share."""

from rest_framework.response import Response

from gameserver.accounts.models import User
from gameserver.accounts.page_log_ins import clear_page_cookie
from gameserver.accounts.serializers import SessionSerializer
from rooms.core.api.views import ApiView
from rooms.core.callers import Caller, Scope
from rooms.core.problems import TokenRequired

# For any answer that holds a secret.
NO_STORE = {"Cache-Control": "no-store"}


class AccountView(ApiView):
    """A route that manages the account, and is closed to a token that only plays."""

    read_scope: Scope = "account"
    write_scope: Scope = "account"

    @property
    def bearer(self) -> Caller:
        if self.caller is None:
            raise TokenRequired
        return self.caller


def session_response(user: User, token: str) -> Response:
    session = SessionSerializer({"user": user, "token": token}).data
    response = Response(session, status=201, headers=NO_STORE)
    clear_page_cookie(response)
    return response
