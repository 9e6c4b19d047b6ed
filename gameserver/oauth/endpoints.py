"""What an app's OAuth library calls. Errors have OAuth's form, which those libraries read."""

from typing import Any, get_args

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.decorators import method_decorator
from django.views import View
from django.views.decorators.csrf import csrf_exempt
from oauthlib.oauth2 import InvalidRequestError, OAuth2Error

from gameserver.accounts.account_view import NO_STORE
from gameserver.oauth.protocol import GRANT_TYPES, known_parameters, server
from rooms.core.callers import Scope
from rooms.core.limits.budgets import ANONYMOUS_REQUESTS, network_of
from rooms.core.problems import RateLimited
from rooms.core.threads import executors

_FORM = "application/x-www-form-urlencoded"


@method_decorator(csrf_exempt, name="dispatch")
class _Endpoint(View):
    parameters: str

    @classmethod
    def executor_for(cls, method: str) -> executors.Executor:
        return executors.GENERAL

    def answer(self, *request: Any) -> tuple[dict[str, str], str, int]:
        raise NotImplementedError

    def post(self, request: HttpRequest) -> HttpResponse:
        credentials = {"HTTP_AUTHORIZATION": request.headers.get("Authorization", "")}
        try:
            ANONYMOUS_REQUESTS.spend(network_of(request.META.get("REMOTE_ADDR", "")))
            if request.content_type != _FORM or not credentials["HTTP_AUTHORIZATION"].isascii():
                raise InvalidRequestError(f"Send the parameters as {_FORM}, and ASCII headers.")
            form = known_parameters(request.POST, f"client_id client_secret {self.parameters}")
            with transaction.atomic():
                headers, body, status = self.answer(request.path, "POST", form, credentials)
        except OAuth2Error as error:
            headers, body, status = error.headers, error.json, error.status_code
        except RateLimited as problem:
            problem.extra["error"] = "temporarily_unavailable"
            raise
        headers = {**headers, **NO_STORE, "Content-Type": "application/json"}
        if status == 401:
            # RFC 6749, section 5.2: the scheme that apps log in with. oauthlib names Bearer.
            headers["WWW-Authenticate"] = 'Basic realm="Bagh-Bakri apps"'
        return HttpResponse(body or "{}", status=status, headers=headers)


class TokenEndpoint(_Endpoint):
    parameters = "grant_type code redirect_uri code_verifier refresh_token scope"

    def answer(self, *request: Any) -> Any:
        return server().create_token_response(*request)


class RevocationEndpoint(_Endpoint):
    parameters = "token token_type_hint"

    def answer(self, *request: Any) -> Any:
        return server().create_revocation_response(*request)


class Metadata(View):
    """RFC 8414. The toolkit's own would take the issuer from the Host header."""

    def get(self, request: HttpRequest) -> HttpResponse:
        site = settings.PUBLIC_URL
        methods = ["none", "client_secret_basic", "client_secret_post"]
        return JsonResponse(
            {
                "issuer": site,
                "authorization_endpoint": f"{site}/oauth/authorize",
                "token_endpoint": f"{site}/oauth/token",
                "revocation_endpoint": f"{site}/oauth/revoke",
                "service_documentation": f"{site}/docs",
                "scopes_supported": get_args(Scope),
                "response_types_supported": ["code"],
                "response_modes_supported": ["query"],
                "grant_types_supported": GRANT_TYPES,
                "code_challenge_methods_supported": ["S256"],
                "token_endpoint_auth_methods_supported": methods,
                "revocation_endpoint_auth_methods_supported": methods,
                "authorization_response_iss_parameter_supported": True,
            }
        )
