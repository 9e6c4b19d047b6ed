"""The pages on which a user logs in and answers an app. They run no script."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.forms import AuthenticationForm
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils import timezone
from django.views import View
from django.views.csrf import csrf_failure
from oauthlib.oauth2 import AccessDeniedError, FatalClientError, OAuth2Error

from gameserver.accounts.page_log_ins import end_page_log_in, page_user, start_page_log_in
from gameserver.accounts.problems import AccountSuspended, InvalidCredentials
from gameserver.accounts.serializers import ordered_scopes
from gameserver.accounts.tokens import lock_user
from gameserver.oauth.protocol import known_parameters, server
from gameserver.oauth.redirect_uris import return_address
from rooms.core.languages import say
from rooms.core.limits.budgets import ANONYMOUS_REQUESTS, network_of
from rooms.core.problems import RateLimited
from rooms.core.words import words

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
        self.user = page_user(request, timezone.now())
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
        back = return_address(error.redirect_uri, error.in_uri(error.redirect_uri))
        if self.user is not None:
            return _redirect(back)
        # Anyone may register an app, so a redirect at once would lend our address to any link.
        context = {"error": error, "back": back, "destination": _destination(back)}
        return render(self.request, "oauth/error.html", context, status=400)

    def show(self, template: str, *, status: int = 200, **context: Any) -> HttpResponse:
        context |= {"app": self.asked["request"].client, "query": self.query, "user": self.user}
        return render(self.request, template, context, status=status)

    def go_to(self, page: str) -> HttpResponse:
        return _redirect(f"/oauth/{page}?{self.query}")


class LogInPage(_Page):
    def get(self, request: HttpRequest) -> HttpResponse:
        return self.show("oauth/log_in.html")

    def post(self, request: HttpRequest) -> HttpResponse:
        form, onwards = AuthenticationForm(request, request.POST), self.go_to("authorize")
        try:
            if not form.is_valid():
                suspended = form.has_error("__all__", "inactive")
                raise AccountSuspended.of(form.get_user()) if suspended else InvalidCredentials
            start_page_log_in(request, onwards, form.get_user(), timezone.now())
        except (AccountSuspended, InvalidCredentials, RateLimited) as problem:
            return self.show(
                "oauth/log_in.html",
                # A 401 would have to name a scheme of HTTP authentication.
                status=400 if problem.status == 401 else problem.status,
                error=say(problem.message),
                username=request.POST.get("username", ""),
            )
        return onwards


class LogOutPage(_Page):
    def post(self, request: HttpRequest) -> HttpResponse:
        onwards = self.go_to("login")
        end_page_log_in(request, onwards)
        return onwards


class ConsentPage(_Page):
    def get(self, request: HttpRequest) -> HttpResponse:
        if self.user is None:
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
        with transaction.atomic():
            if self.user is not None:
                lock_user(self.user.pk)
            # Read again under the lock, since a new password may just have ended the log-in.
            user = page_user(request, timezone.now())
            if user is None:
                return self.go_to("login")
            if user.pk != request.GET.get("shown_to"):  # Somebody else has logged in since.
                return self.go_to("authorize")
            if request.POST.get("answer") != "allow":
                raise AccessDeniedError(request=self.asked["request"])
            headers, _, _ = server().create_authorization_response(
                f"/?{self.query}", scopes=ordered_scopes(self.scopes), credentials={"user": user}
            )
        return _redirect(return_address(self.asked["redirect_uri"], headers["Location"]))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """For a form that fails Django's CSRF check, as one from an old tab may."""
    if not request.path.startswith("/oauth/"):
        return csrf_failure(request, reason)
    page = render(request, "oauth/stale.html", {"query": request.GET.urlencode()}, status=403)
    page["Content-Security-Policy"] = _POLICY
    return page


def _destination(uri: str) -> str:
    parts = urlsplit(uri)
    return str(parts.hostname) if parts.scheme == "https" else say(words("an app on this device"))


def _redirect(uri: str) -> HttpResponse:
    # Django's own redirect refuses the schemes of native apps.
    return HttpResponse(status=302, headers={"Location": uri})
