"""Routes that make, show, export and delete an account."""

from django.conf import settings
from django.db import transaction
from django.http import StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from gameserver.accounts import budgets
from gameserver.accounts.account_view import NO_STORE, AccountView, session_response
from gameserver.accounts.closing import delete_account
from gameserver.accounts.devices import device_of
from gameserver.accounts.export import export_account
from gameserver.accounts.guests import create_guest
from gameserver.accounts.inputs import DeletionInput, ProfileInput, RegistrationInput
from gameserver.accounts.models import User
from gameserver.accounts.passwords import confirm_password
from gameserver.accounts.problems import HasRatedGames, UsernameTaken, WrongPassword
from gameserver.accounts.registration import become_bot, change_profile, register
from gameserver.accounts.searching import with_name_starting
from gameserver.accounts.serializers import (
    AccountExportSerializer,
    MeSerializer,
    SessionSerializer,
    UserSerializer,
)
from gameserver.accounts.tokens import issue_token
from rooms.community.people.online import online_user_ids
from rooms.core.api.outputs import list_of
from rooms.core.api.paging import PageQuery, newest_first
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.callers import find_user
from rooms.core.problems import AccountRequired, Forbidden, NotFound
from rooms.core.realtime.many_keys import Among
from rooms.core.threads import executors
from rooms.matchmaking.house import house_bots


class GuestsView(AccountView):
    @operation(
        "createGuest",
        "Get a token without signing up",
        responses={201: SessionSerializer},
        public=True,
    )
    def post(self, request: Request) -> Response:
        self.allowance = budgets.GUESTS.spend(self.address)
        now, device = timezone.now(), device_of(request)
        with transaction.atomic():
            guest = create_guest(now)
            secret = issue_token(guest, now, device=device).secret
        return session_response(guest, secret)


class UsersQuery(PageQuery):
    search = serializers.CharField(
        default="",
        allow_blank=True,
        max_length=100,
        help_text="The start of a username or a display name, in any case.",
    )
    online = serializers.BooleanField(required=False, help_text="Only those online, or none.")
    bots = serializers.BooleanField(required=False, help_text="Only bots, or none.")
    house = serializers.BooleanField(required=False, help_text="Only the house bots, or none.")


class UsersView(AccountView):
    read_scope = "read"
    write_executor = executors.PASSWORDS

    @operation(
        "listUsers",
        "List accounts, newest first",
        query=[UsersQuery],
        responses={200: list_of(UserSerializer)},
        public=True,
    )
    def get(self, request: Request) -> Response:
        query = self.query(UsersQuery)
        users = User.objects.filter(is_active=True, is_guest=False)
        if query.get("house"):
            users = house_bots()
        elif "house" in query or not settings.HOUSE_BOTS:
            users = users.filter(ai_level=None)
        if "bots" in query:
            users = users.filter(is_bot=query["bots"])
        if query["search"]:
            users = with_name_starting(users, query["search"])
        online = online_user_ids(timezone.now())
        if "online" in query:
            users = (users.filter if query["online"] else users.exclude)(Among("pk", online))
        return newest_first(request, users, UserSerializer, online=online)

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
        asked, now = self.body(RegistrationInput), timezone.now()
        self.allowance = budgets.SIGN_UPS.spend(self.address)
        guest = self.viewer if self.viewer and self.viewer.is_guest else None
        user = register(**asked, guest=guest, now=now)
        sent_token = request.META["HTTP_AUTHORIZATION"].split()[-1] if guest else None
        secret = sent_token or issue_token(user, now, device=device_of(request)).secret
        return session_response(user, secret)


class MeView(AccountView):
    read_scope = "read"

    @operation("getMe", "Get my account", responses={200: MeSerializer})
    def get(self, request: Request) -> Response:
        return Response(MeSerializer(self.user, context={"caller": self.caller}).data)

    @operation(
        "updateMe",
        "Set my display name or language",
        body=ProfileInput,
        responses={200: MeSerializer},
    )
    def patch(self, request: Request) -> Response:
        """A field that is left out stays as it is. Null or an empty string clears it."""
        change_profile(user=self.user, **self.body(ProfileInput), now=timezone.now())
        return Response(MeSerializer(self.user).data)


class UserView(ApiView):
    @operation(
        "getUser", "Get a user", responses={200: UserSerializer}, refusals=[NotFound], public=True
    )
    def get(self, request: Request, username: str) -> Response:
        context = {"online": online_user_ids(timezone.now())}
        return Response(UserSerializer(find_user(username), context=context).data)


class BotView(AccountView):
    @operation(
        "becomeBot",
        "Mark my account as a bot",
        responses={200: MeSerializer},
        refusals=[HasRatedGames, AccountRequired, Forbidden],
    )
    def post(self, request: Request) -> Response:
        """It can't be undone. Bots are labelled, and are matched and ranked apart from people."""
        self.bearer.require_owner()
        become_bot(user=self.user, now=timezone.now())
        return Response(MeSerializer(self.user).data)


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
