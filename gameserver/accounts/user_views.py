from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from gameserver.accounts import budgets, services
from gameserver.accounts.problems import UsernameTaken
from gameserver.accounts.serializers import (
    MeSerializer,
    RegistrationInput,
    SessionSerializer,
    UserSerializer,
    present_me,
    present_user,
)
from gameserver.accounts.token_views import session_response
from gameserver.accounts.tokens import issue_token
from rooms.api.schema import operation
from rooms.api.views import ApiView
from rooms.callers import find_user
from rooms.live import lanes
from rooms.problems import Forbidden, NotFound


class GuestsView(ApiView):
    @operation(
        "createGuest",
        "Get a token without signing up",
        responses={201: SessionSerializer},
        public=True,
    )
    def post(self, request: Request) -> Response:
        self.standing = budgets.GUESTS.spend(self.address)
        now = timezone.now()
        guest = services.create_guest(now)
        return session_response(guest, issue_token(guest, now))


class UsersView(ApiView):
    write_lane = lanes.PASSWORDS
    write_scope = "account"

    @operation(
        "register",
        "Create an account",
        body=RegistrationInput,
        responses={201: SessionSerializer},
        refusals=[UsernameTaken, Forbidden],
        public=True,
    )
    def post(self, request: Request) -> Response:
        """With a guest's token, that guest becomes the account: same id, games and token."""
        wish, now = self.body(RegistrationInput), timezone.now()
        self.standing = budgets.SIGN_UPS.spend(self.address)
        guest = self.viewer if self.viewer and self.viewer.is_guest else None
        user = services.register(**wish, guest=guest, now=now)
        sent_token = request.META["HTTP_AUTHORIZATION"].split()[-1] if guest else None
        return session_response(user, sent_token or issue_token(user, now))


class MeView(ApiView):
    @operation("getMe", "Get my account", responses={200: MeSerializer})
    def get(self, request: Request) -> Response:
        return Response(present_me(self.user))


class UserView(ApiView):
    @operation(
        "getUser", "Get a user", responses={200: UserSerializer}, refusals=[NotFound], public=True
    )
    def get(self, request: Request, username: str) -> Response:
        return Response(present_user(find_user(username)))
