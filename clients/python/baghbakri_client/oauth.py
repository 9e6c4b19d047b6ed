"""OAuth 2's authorisation code flow, with PKCE."""

import hashlib
import secrets
from base64 import urlsafe_b64encode
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlencode, urlsplit

import httpx

from baghbakri_client.errors import LoginFailed, Unreachable


@dataclass(frozen=True)
class App:
    client_id: str
    redirect_uri: str
    client_secret: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Grant:
    """What lets an app act for one user. A client takes it as its token, and renews it."""

    app: App
    access_token: str = field(repr=False)
    refresh_token: str | None = field(repr=False)


@dataclass(frozen=True)
class Login:
    """Send the user to `url`, and keep this until they come back."""

    app: App
    url: str
    state: str
    verifier: str = field(repr=False)


def begin_login(server: str, app: App, scope: str) -> Login:
    state, verifier = secrets.token_urlsafe(16), secrets.token_urlsafe(48)
    query = {
        "response_type": "code",
        "client_id": app.client_id,
        "redirect_uri": app.redirect_uri,
        "scope": scope,
        "state": state,
        "code_challenge": urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).rstrip(
            b"="
        ),
        "code_challenge_method": "S256",
    }
    return Login(app, f"{server}/oauth/authorize?{urlencode(query)}", state, verifier)


async def finish_login(http: httpx.AsyncClient, login: Login, callback_url: str) -> Grant:
    answer = dict(parse_qsl(urlsplit(callback_url.strip()).query))
    if answer.get("state") != login.state:
        raise LoginFailed("wrong_state", "This address is not the answer to this log-in.")
    if "code" not in answer:
        raise LoginFailed(answer.get("error", "no_code"), answer.get("error_description", ""))
    return await _ask_for_tokens(
        http,
        login.app,
        grant_type="authorization_code",
        code=answer["code"],
        redirect_uri=login.app.redirect_uri,
        code_verifier=login.verifier,
    )


async def refresh(http: httpx.AsyncClient, app: App, refresh_token: str) -> Grant:
    return await _ask_for_tokens(http, app, grant_type="refresh_token", refresh_token=refresh_token)


async def _ask_for_tokens(http: httpx.AsyncClient, app: App, **form: str) -> Grant:
    """Only once: the server takes a code or a refresh token that comes twice for stolen."""
    form |= {"client_id": app.client_id, "client_secret": app.client_secret or ""}
    try:
        response = await http.post("/oauth/token", data=form, timeout=60)
        answer = response.json()
    except (httpx.RequestError, ValueError) as error:
        raise Unreachable(f"No tokens came from {http.base_url}: {error!r}") from error
    if not response.is_success:
        raise LoginFailed(answer.get("error", "failed"), answer.get("error_description", ""))
    return Grant(app, answer["access_token"], answer["refresh_token"])
