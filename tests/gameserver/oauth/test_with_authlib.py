"""An OAuth library that knows only the metadata's address, against real servers."""

import re

import pytest
from authlib.common.security import generate_token
from authlib.integrations.requests_client import OAuth2Session, OAuthError
from authlib.oauth2.rfc8414 import AuthorizationServerMetadata

from tests.support.accounts import with_token
from tests.support.oauth import CALLBACK, App, Browser
from tests.support.processes import ROOT
from tests.support.sockets import socket


@pytest.mark.parametrize("method", ["none", "client_secret_basic", "client_secret_post"])
def test_an_app_logs_in_plays_refreshes_and_revokes(sites, method):
    site, user = sites[0], sites[0].register()
    app = App(user, confidential=method != "none")
    server = site.http.get(f"{site.url}/.well-known/oauth-authorization-server").json()
    client = OAuth2Session(
        app.id,
        app.secret,
        token_endpoint_auth_method=method,
        revocation_endpoint_auth_method=method,
        scope="read play",
        redirect_uri=CALLBACK,
        code_challenge_method="S256",
    )
    client.trust_env, verifier = False, generate_token(64)

    url, state = client.create_authorization_url(
        server["authorization_endpoint"], code_verifier=verifier
    )
    callback = Browser(site).allow(url, user.username)
    first = client.fetch_token(
        server["token_endpoint"],
        authorization_response=callback,
        state=state,
        code_verifier=verifier,
    )
    game = client.post(f"{site.url}/api/v1/games", json={"opponent": "local"}).json()
    path = f"/games/{game['id']}"
    assert game["players"]["goat"]["id"] == user.id
    assert client.get(f"{site.url}/api/v1/tokens").json()["code"] == "insufficient_scope"

    with socket(with_token(sites[1], first["access_token"]), path) as connection:
        assert connection.command(type="move", move="c3")["type"] == "ack"
        second = client.refresh_token(server["token_endpoint"])
        assert connection.close_code() == 4401
    with socket(with_token(sites[1], second["access_token"]), path) as connection:
        assert connection.next()["game"]["moves"] == ["c3"]
        assert client.revoke_token(server["revocation_endpoint"]).status_code == 200
        assert connection.close_code() == 4401

    assert client.get(f"{site.url}/api/v1/me").status_code == 401
    with pytest.raises(OAuthError, match="invalid_grant"):
        client.refresh_token(server["token_endpoint"])


def test_the_example_in_the_docs_logs_a_user_in(site, capsys, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    user = site.register()
    app = App(user, redirect_uris=["http://127.0.0.1/done"])
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/oauth.md").read_text(), re.DOTALL)[1]

    def answer(prompt):
        link = re.search(r"http\S+", prompt)
        return Browser(site).allow(link[0], user.username) if link else app.id

    exec(example.replace("http://127.0.0.1:8000", site.url), {"input": answer})

    assert capsys.readouterr().out.strip() == user.username


def test_the_metadata_is_valid_and_ignores_the_host_header(api, settings):
    settings.PUBLIC_URL = "https://goats.example"

    metadata = api.http.get(f"{api.url}/.well-known/oauth-authorization-server").json()

    AuthorizationServerMetadata(metadata).validate()
    assert metadata["token_endpoint"] == "https://goats.example/oauth/token"
