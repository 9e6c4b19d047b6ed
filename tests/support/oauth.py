"""A third-party app, and the browser in which its user answers it."""

import re
from html import unescape
from urllib.parse import urlencode

import httpx
from authlib.oauth2.rfc7636 import create_s256_code_challenge

from tests.support.accounts import with_token
from tests.support.api import PASSWORD, InProcess

CALLBACK = "https://app.example/callback"
VERIFIER = "v" * 50


class Browser:
    """Keeps cookies, submits forms, and follows redirects within the site only."""

    def __init__(self, api):
        transport = InProcess() if api.url == "http://testserver" else None
        self.http = httpx.Client(base_url=api.url, transport=transport, trust_env=False, timeout=70)

    def open(self, url):
        return self._follow(self.http.get(url))

    def submit(self, page, action=None, **fields):
        action = action or unescape(re.search(r' action="([^"]+)"', page.text)[1])
        csrf = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]
        return self._follow(self.http.post(action, data={"csrfmiddlewaretoken": csrf, **fields}))

    def consent_page(self, url, username):
        page = self.open(url)
        if page.url.path == "/oauth/login":
            page = self.submit(page, username=username, password=PASSWORD)
        return page

    def allow(self, url, username):
        """The address at which the browser returns to the app."""
        return self.submit(self.consent_page(url, username), answer="allow").headers["Location"]

    def _follow(self, answer):
        location = answer.headers.get("Location", "")
        return self.open(location) if location.startswith("/") else answer


class App:
    """Speaks the protocol by hand, so that a test can get it wrong."""

    def __init__(self, owner, **fields):
        app = owner.post("/apps", **{"name": "Herder", "redirect_uris": [CALLBACK], **fields})
        self.api, self.id, self.secret = owner, app["client_id"], app["client_secret"]

    def url(self, **changes):
        query = {
            "client_id": self.id,
            "response_type": "code",
            "scope": "play",
            "state": "s 1",
            "code_challenge": create_s256_code_challenge(VERIFIER),
            "code_challenge_method": "S256",
        }
        return f"/oauth/authorize?{urlencode(query | changes, doseq=True)}"

    def code(self, user, **changes):
        return httpx.URL(Browser(user).allow(self.url(**changes), user.username)).params["code"]

    def call(self, endpoint, **form):
        form = {"client_id": self.id, "client_secret": self.secret or "", **form}
        return self.api.http.post(f"{self.api.url}/oauth/{endpoint}", data=form).json()

    def exchange(self, code, **changes):
        form = {"grant_type": "authorization_code", "code": code, "code_verifier": VERIFIER}
        return self.call("token", **form | changes)

    def refresh(self, tokens, **more):
        token = tokens["refresh_token"]
        return self.call("token", grant_type="refresh_token", refresh_token=token, **more)

    def tokens(self, user, **changes):
        return self.exchange(self.code(user, **changes))


def acting_for(user, tokens):
    return with_token(user, tokens["access_token"])
