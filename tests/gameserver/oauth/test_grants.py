import pytest
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from django.db import connection
from oauth2_provider.models import AccessToken, Grant, RefreshToken
from oauth2_provider.oauth2_validators import OAuth2Validator

from gameserver.accounts import closing
from gameserver.accounts.models import User
from gameserver.oauth.models import TokenFamily
from gameserver.oauth.protocol import GRANTS, Validator
from rooms.core.callers import caller_with_token
from tests.support.accounts import NEW_PASSWORD, code_of, works
from tests.support.api import PASSWORD
from tests.support.oauth import App, acting_for
from tests.support.racing import race


def test_a_code_works_once_and_for_a_minute(time, app, alice):
    code, late = app.code(alice), app.code(alice)

    assert acting_for(alice, app.exchange(code)).get("/me")["id"] == alice.id
    assert app.exchange(code)["error"] == "invalid_grant"
    time.advance(60)
    assert app.exchange(late)["error"] == "invalid_grant"


@pytest.mark.parametrize(
    ("mistake", "error"),
    [
        ({"code_verifier": "w" * 50}, "invalid_grant"),
        ({"code_verifier": ""}, "invalid_request"),
        ({"code_verifier": "v" * 129}, "invalid_request"),
        ({"code_verifier": "v" * 49 + "!"}, "invalid_request"),
        ({"code_verifier": "\0"}, "invalid_request"),
        ({"redirect_uri": "https://other.example/"}, "invalid_request"),
        ({"client_id": "unknown"}, "invalid_client"),
        ({"client_secret": ""}, "invalid_client"),
        ({"client_secret": "bbs_wrong"}, "invalid_client"),
        ({"grant_type": "client_credentials"}, "unsupported_grant_type"),
        ({"grant_type": "password", "username": "alice"}, "unsupported_grant_type"),
        ({"grant_type": "urn:ietf:params:oauth:grant-type:device_code"}, "unsupported_grant_type"),
        ({"grant_type": "refresh_token"}, "invalid_request"),
        ({"grant_type": "openid"}, "unsupported_grant_type"),
    ],
)
def test_a_wrong_exchange_gets_an_oauth_error_and_no_token(alice, mistake, error):
    app = App(alice, confidential=True)

    assert app.exchange(app.code(alice), **mistake)["error"] == error
    assert not AccessToken.objects.exists()


@pytest.mark.parametrize("endpoint", ["token", "revoke"])
@pytest.mark.parametrize(
    "request_parts",
    [
        {"json": {"grant_type": "refresh_token"}},
        {"data": {"x": "y"}},
        *(
            {"data": {"grant_type": "refresh_token", "refresh_token": "x", "token": "x"}} | more
            for more in [
                {},
                {"headers": {"Authorization": b"Basic \xff"}},
                {"headers": {"Authorization": "Basic !"}},
                {"auth": ("%00", "%ff")},
            ]
        ),
    ],
)
def test_an_unreadable_request_gets_an_oauth_error(sites, endpoint, request_parts):
    api = sites[0]

    answer = api.http.post(f"{api.url}/oauth/{endpoint}", **request_parts)

    assert answer.status_code in (400, 401)
    assert answer.json()["error"]


def test_one_apps_code_and_tokens_are_useless_to_another(app, alice):
    other, tokens = App(alice), app.tokens(alice)

    assert other.exchange(app.code(alice))["error"] == "invalid_grant"
    assert other.refresh(tokens)["error"] == "invalid_grant"
    other.call("revoke", token=tokens["access_token"])
    assert works(acting_for(alice, tokens))


def test_an_expired_token_is_refreshed_but_never_to_more_scopes(time, app, alice):
    first = app.tokens(alice)
    time.sweep(first["expires_in"])
    assert not works(acting_for(alice, first))

    assert app.refresh(first, scope="account")["error"] == "invalid_scope"
    second = app.refresh(first)

    assert (second["scope"], works(acting_for(alice, second))) == ("read play", True)


@pytest.mark.parametrize("from_the_release", [False, True])
def test_a_narrower_refresh_narrows_only_its_access_token(app, alice, from_the_release):
    first = app.tokens(alice)
    if from_the_release:
        TokenFamily.objects.all().delete()

    narrow = app.refresh(first, scope="read")

    assert code_of(acting_for(alice, narrow), "/rooms") == "insufficient_scope"
    assert alice.get("/me/authorizations")["results"][0]["scopes"] == ["read", "play"]
    assert app.refresh(narrow, scope="account")["error"] == "invalid_scope"
    assert app.refresh(narrow)["scope"] == "read play"


def test_a_code_that_is_used_twice_ends_all_that_came_of_it(app, alice):
    code, other_device = app.code(alice), app.tokens(alice)
    latest = app.refresh(app.exchange(code))
    assert App(alice).exchange(code)["error"] == "invalid_grant"
    assert works(acting_for(alice, latest))

    assert app.exchange(code)["error"] == "invalid_grant"

    assert not works(acting_for(alice, latest))
    assert app.refresh(latest)["error"] == "invalid_grant"
    assert works(acting_for(alice, other_device))


@pytest.mark.parametrize(("length", "good"), [(1, False), (42, False), (43, True), (128, True)])
def test_a_verifier_must_be_long_enough_even_if_it_matches(app, alice, length, good):
    verifier = ("~._-" * 32)[:length]
    code = app.code(alice, code_challenge=create_s256_code_challenge(verifier))

    assert ("access_token" in app.exchange(code, code_verifier=verifier)) == good


@pytest.mark.parametrize("endpoint", ["token", "revoke"])
def test_failed_basic_authentication_is_challenged_with_basic(alice, endpoint):
    app = App(alice, confidential=True)
    token = app.tokens(alice)["refresh_token"]
    form = {"grant_type": "refresh_token", "refresh_token": token, "token": token}

    def call(secret):
        return alice.http.post(f"{alice.url}/oauth/{endpoint}", data=form, auth=(app.id, secret))

    refused = call("bbs_wrong")

    assert (refused.status_code, refused.json()["error"]) == (401, "invalid_client")
    assert refused.headers["WWW-Authenticate"].startswith("Basic realm=")
    assert call(app.secret).status_code == 200


def test_the_api_challenges_as_rfc_6750_says(api, app, alice):
    reader, unknown = acting_for(alice, app.tokens(alice, scope="read")), {"access_token": "bbo_x"}

    assert [
        caller.request("POST", "/rooms").headers["WWW-Authenticate"]
        for caller in (api, acting_for(alice, unknown), reader)
    ] == ["Bearer", 'Bearer error="invalid_token"', 'Bearer error="insufficient_scope"']


def test_the_validator_overrides_only_what_the_toolkit_publishes():
    ours = [name for name, member in vars(Validator).items() if callable(member)]

    assert ours
    assert [n for n in ours if n.startswith("_") or not hasattr(OAuth2Validator, n)] == []


def test_a_refresh_token_that_is_used_twice_ends_its_successors(app, alice):
    first, other_device = app.tokens(alice), app.tokens(alice)
    second = app.refresh(first)

    assert app.refresh(first)["error"] == "invalid_grant"

    assert not works(acting_for(alice, second))
    assert app.refresh(second)["error"] == "invalid_grant"
    assert works(acting_for(alice, other_device))


@pytest.mark.parametrize(
    "ending",
    ["revocation", "log-out", "withdrawal", "new password", "suspension", "deletion", "disuse"]
    + [f"the app's {ending}" for ending in ("deletion", "owner's suspension", "owner's deletion")],
)
def test_access_and_refresh_tokens_both_end_on(time, app, alice, bob, ending):
    tokens, pending = app.tokens(alice), app.code(alice)
    user = User.objects.get(pk=(bob if "owner" in ending else alice).id)

    match ending:
        case "revocation":
            app.call("revoke", token=tokens["access_token"])
        case "log-out":
            acting_for(alice, tokens).delete("/tokens/current")
        case "withdrawal":
            alice.delete(f"/me/authorizations/{app.id}")
        case "new password":
            alice.post("/me/password", current_password=PASSWORD, new_password=NEW_PASSWORD)
        case "suspension" | "the app's owner's suspension":
            closing.suspend(user=user, now=time.now)
        case "deletion" | "the app's owner's deletion":
            closing.delete_account(user=user, now=time.now)
        case "the app's deletion":
            bob.delete(f"/apps/{app.id}")
        case "disuse":
            time.sweep(days=181)
            assert not any(
                model.objects.exists() for model in (AccessToken, RefreshToken, Grant, TokenFamily)
            )

    assert not works(acting_for(alice, tokens))
    assert "error" in app.refresh(tokens)
    assert ("error" in app.exchange(pending)) == (ending not in ("revocation", "log-out"))


def test_the_database_holds_no_token_or_secret(alice):
    app = App(alice, confidential=True)
    tokens = app.tokens(alice)

    stored = "\n".join(connection.connection.iterdump())

    assert app.id in stored
    for secret in (app.secret, tokens["access_token"], tokens["refresh_token"]):
        assert secret[4:] not in stored


def test_an_apps_token_is_checked_in_one_statement(app, alice, django_assert_num_queries):
    token = app.tokens(alice)["access_token"]

    with django_assert_num_queries(1):
        assert caller_with_token(token).user.username == "alice"


def test_an_app_cannot_keep_access_by_making_a_token(app, alice):
    manager = acting_for(alice, app.tokens(alice, scope="account"))

    assert code_of(manager, "/me/tokens", name="spare", scopes=["read"]) == "forbidden"
    assert code_of(manager, "/me/delete") == "wrong_password"


def test_a_refresh_that_is_over_the_limit_loses_nothing(limits, settings, app, alice):
    tokens = app.tokens(alice)
    for _ in range(GRANTS.limit - 1):
        GRANTS.spend(f"{AccessToken.objects.get().application_id} {alice.id}")

    assert app.refresh(tokens)["error"] == "temporarily_unavailable"

    settings.RATE_LIMITS = False
    assert "access_token" in app.refresh(tokens)


def test_racing_uses_of_a_code_or_a_refresh_token_have_one_winner(postgres_api):
    alice = postgres_api.register()
    app = App(alice)
    code = app.code(alice)

    [tokens] = [won for won in race(*[lambda: app.exchange(code)] * 4) if "error" not in won]
    assert not works(acting_for(alice, tokens))
    tokens = app.tokens(alice)
    answers = race(*[lambda: app.refresh(tokens)] * 4)

    assert sorted(answer.get("error", "") for answer in answers) == [""] + ["invalid_grant"] * 3


def test_no_refresh_outruns_a_withdrawal(postgres_api):
    alice = postgres_api.register()
    app = App(alice)

    def refresh_while_withdrawing(tokens):
        race(lambda: app.refresh(tokens), lambda: alice.delete(f"/me/authorizations/{app.id}"))

    for _ in range(5):
        refresh_while_withdrawing(app.tokens(alice))
        assert not AccessToken.objects.exists()
