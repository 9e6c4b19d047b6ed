"""The pages on which a user logs in and answers an app. They run no script."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.forms import AuthenticationForm
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.views import View
from oauthlib.common import add_params_to_uri
from oauthlib.oauth2 import AccessDeniedError, FatalClientError, OAuth2Error

from gameserver.accounts.models import User
from gameserver.accounts.problems import AccountSuspended, InvalidCredentials
from gameserver.accounts.serializers import ordered_scopes
from gameserver.accounts.tokens import lock_user
from gameserver.oauth.protocol import known_parameters, server
from rooms.core.languages import say
from rooms.core.limits.budgets import ANONYMOUS_REQUESTS, network_of
from rooms.core.problems import RateLimited
from rooms.core.words import words

# Short, because the computer may be a shared one, and the app's log-out doesn't reach us.
SESSION_SECONDS = 600

_PARAMETERS = (
    "client_id response_type redirect_uri scope state code_challenge code_challenge_method"
)
_POLICY = (
    "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'; frame-ancestors 'none'"
)


class _Page(View):
    """Each is reached with the app's request in its query string, and checks it anew."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        ANONYMOUS_REQUESTS.spend(network_of(request.META.get("REMOTE_ADDR", "")))
        response: HttpResponseBase
        try:
            self.query = known_parameters(request.GET, _PARAMETERS)
            self.scopes, self.asked = server().validate_authorization_request(f"/?{self.query}")
            response = super().dispatch(request, *args, **kwargs)
        except OAuth2Error as error:
            response = self._refusal(error)
        response.setdefault("Content-Security-Policy", f"{_POLICY}; form-action 'self'")
        response["Cache-Control"] = "no-store"
        # An app that opened this page in a pop-up must be able to hear back from it.
        response["Cross-Origin-Opener-Policy"] = "unsafe-none"
        return response

    def _refusal(self, error: Any) -> HttpResponse:
        if isinstance(error, FatalClientError):
            return render(self.request, "oauth/error.html", {"error": error}, status=400)
        back = error.in_uri(error.redirect_uri)
        if self.request.user.is_authenticated:
            return _redirect(_signed(back))
        # Anyone may register an app, so a redirect at once would lend our address to any link.
        context = {"error": error, "back": _signed(back), "destination": _destination(back)}
        return render(self.request, "oauth/error.html", context, status=400)

    def show(self, template: str, *, status: int = 200, **context: Any) -> HttpResponse:
        context |= {"app": self.asked["request"].client, "query": self.query}
        return render(self.request, template, context, status=status)

    def go_to(self, page: str) -> HttpResponse:
        return _redirect(f"/oauth/{page}?{self.query}")


class LogInPage(_Page):
    def get(self, request: HttpRequest) -> HttpResponse:
        return self.show("oauth/log_in.html")

    def post(self, request: HttpRequest) -> HttpResponse:
        form = AuthenticationForm(request, request.POST)
        status, error = 400, InvalidCredentials.default_message()
        try:
            if form.is_valid():
                auth.login(request, form.get_user())
                request.session.set_expiry(SESSION_SECONDS)
                return self.go_to("authorize")
            if form.has_error("__all__", "inactive"):
                status, error = 403, AccountSuspended.default_message()
        except RateLimited as problem:
            status, error = problem.status, problem.message
        username = request.POST.get("username", "")
        return self.show("oauth/log_in.html", status=status, error=say(error), username=username)


class LogOutPage(_Page):
    def post(self, request: HttpRequest) -> HttpResponse:
        auth.logout(request)
        return self.go_to("login")


class ConsentPage(_Page):
    def get(self, request: HttpRequest) -> HttpResponse:
        if not request.user.is_authenticated:
            return self.go_to("login")
        page = self.show(
            "oauth/consent.html",
            powers=[settings.OAUTH_SCOPES[scope] for scope in ordered_scopes(self.scopes)],
            destination=_destination(self.asked["redirect_uri"]),
        )
        # Browsers hold each redirect after a form to `form-action`, the app's own ones too.
        page["Content-Security-Policy"] = _POLICY
        return page

    def post(self, request: HttpRequest) -> HttpResponse:
        if not isinstance(request.user, User):
            return self.go_to("login")
        if request.POST.get("answer") != "allow":
            raise AccessDeniedError(request=self.asked["request"])
        with transaction.atomic():
            user = lock_user(request.user.pk)
            if user is None or user.password != request.user.password:
                return self.go_to("login")
            headers, _, _ = server().create_authorization_response(
                f"/?{self.query}", scopes=ordered_scopes(self.scopes), credentials={"user": user}
            )
        return _redirect(_signed(headers["Location"]))


def _signed(uri: str) -> str:
    """RFC 9207: an app that talks to several servers can tell which one answered."""
    return str(add_params_to_uri(uri, [("iss", settings.PUBLIC_URL)]))


def _destination(uri: str) -> str:
    parts = urlsplit(uri)
    return str(parts.hostname) if parts.scheme == "https" else say(words("an app on this device"))


def _redirect(uri: str) -> HttpResponse:
    # Django's own redirect refuses the schemes of native apps.
    return HttpResponse(status=302, headers={"Location": uri})
