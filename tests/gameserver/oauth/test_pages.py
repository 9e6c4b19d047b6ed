import re
from copy import copy
from html import unescape

import httpx
import pytest

from gameserver.accounts.closing import suspend
from gameserver.accounts.models import User
from tests.support.accounts import NEW_PASSWORD, log_in, with_token
from tests.support.api import PASSWORD
from tests.support.oauth import CALLBACK, App, acting_for


def returned(answer):
    address, _, query = answer.headers["Location"].partition("?")
    assert address == CALLBACK
    return httpx.QueryParams(query)


def test_the_consent_page_says_who_asks_for_what_and_as_text(browser, alice, bob):
    app = App(bob, name="<script>alert(1)</script>")

    page = browser.consent_page(app.url(state='"><script>'), "alice")

    for words in ("&lt;script&gt;", "bob", "alice", "app.example", "See your games", "resign"):
        assert words in page.text
    assert "<script" not in page.text
    assert "email" not in page.text


def test_no_page_runs_scripts_or_can_be_framed_or_cached(browser, app, alice):
    for page in (
        browser.open(app.url()),
        browser.open(app.url(client_id="unknown")),
        browser.consent_page(app.url(), "alice"),
    ):
        policy = page.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none';")
        assert "frame-ancestors 'none'" in policy
        assert "script-src" not in policy
        assert page.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("answer", ["allow", "deny"])
def test_the_answer_returns_with_the_state_and_the_issuer(browser, app, alice, settings, answer):
    back = returned(browser.submit(browser.consent_page(app.url(), "alice"), answer=answer))

    assert (back["state"], back["iss"]) == ("s 1", settings.PUBLIC_URL)
    assert ("code" in back, back.get("error")) == (
        (True, None) if answer == "allow" else (False, "access_denied")
    )


def test_another_site_cannot_answer_for_the_user(browser, app, alice):
    browser.consent_page(app.url(), "alice")

    assert browser.http.post(app.url(), data={"answer": "allow"}).status_code == 403


def test_consent_is_asked_every_time(browser, app, alice):
    app.exchange(httpx.URL(browser.allow(app.url(), "alice")).params["code"])

    assert "Deny" in browser.open(app.url(approval_prompt="auto", prompt="none")).text


@pytest.mark.parametrize(
    "mistake",
    [
        {"client_id": "unknown"},
        {"client_id": "\0"},
        {"redirect_uri": "https://other.example/callback"},
        {"redirect_uri": f"{CALLBACK}/more"},
        {"redirect_uri": f"{CALLBACK}?next=other"},
        {"redirect_uri": "https://app.example:99999999/callback"},
        {"redirect_uri": "https://[app.example/callback"},
        {"redirect_uri": [CALLBACK, CALLBACK]},
        {"state": "line\r\nbreak"},
    ],
)
def test_a_request_that_cannot_be_trusted_is_redirected_nowhere(browser, app, alice, mistake):
    browser.consent_page(app.url(), "alice")

    page = browser.open(app.url(**mistake))

    assert page.status_code == 400
    assert "invalid_request" in page.text
    assert "Go back" not in page.text


@pytest.mark.parametrize(
    ("mistake", "error"),
    [
        ({"code_challenge": ""}, "invalid_request"),
        ({"code_challenge": "x" * 200}, "invalid_request"),
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"code_challenge_method": ""}, "invalid_request"),
        ({"scope": "admin"}, "invalid_scope"),
        ({"response_type": "token"}, "unsupported_response_type"),
    ],
)
def test_other_mistakes_go_back_to_the_app_after_a_log_in(browser, app, alice, mistake, error):
    page = browser.open(app.url(**mistake))
    assert (page.status_code, f"{CALLBACK}?error={error}" in page.text) == (400, True)

    browser.consent_page(app.url(), "alice")

    back = returned(browser.open(app.url(**mistake)))
    assert (back["error"], back["state"]) == (error, "s 1")


@pytest.mark.parametrize(
    ("registered", "used"),
    [
        ("http://127.0.0.1/done", "http://127.0.0.1:49152/done"),
        ("http://[::1]/done", "http://[::1]:49152/done"),
        *[(uri, uri) for uri in (f"com.example.herder:{s}done" for s in ("/", "//", "///"))],
        ("https://app.example:8443/done", "https://app.example:8443/done"),
    ],
)
def test_an_app_gets_its_answer_at_the_very_uri_that_it_gave(browser, alice, registered, used):
    app = App(alice, redirect_uris=[registered])

    address, _, query = browser.allow(app.url(redirect_uri=used), "alice").partition("?")

    assert address == used
    denied = browser.submit(browser.open(app.url(redirect_uri=used)), answer="deny")
    assert denied.headers["Location"].startswith(f"{used}?error=access_denied&")
    assert "access_token" in app.exchange(httpx.QueryParams(query)["code"], redirect_uri=used)


def test_a_redirect_uri_keeps_its_own_query(browser, alice):
    uri = f"{CALLBACK}?tenant=a%20b&flag"

    back = browser.allow(App(alice, redirect_uris=[uri]).url(), "alice")

    assert back.startswith(f"{uri}&")
    assert sorted(httpx.URL(back).params) == ["code", "flag", "iss", "state", "tenant"]


def test_a_second_tab_logs_in_too_and_the_first_never_answers_for_its_user(browser, app, alice):
    tabs = [browser.open(app.url()) for _ in range(2)]
    first = browser.submit(tabs[0], username="alice", password=PASSWORD)
    second = browser.submit(tabs[1], username="bob", password=PASSWORD)

    asked_again = browser.submit(first, answer="allow")

    assert (asked_again.status_code, "alice" in asked_again.text) == (200, False)
    tokens = app.exchange(returned(browser.submit(second, answer="allow"))["code"])
    assert acting_for(alice, tokens).get("/me")["username"] == "bob"


def test_a_form_whose_cookie_is_gone_offers_to_start_again(browser, app, alice):
    form = browser.open(app.url())
    browser.http.cookies.clear()

    page = browser.submit(form, username="alice", password=PASSWORD)

    assert (page.status_code, "CSRF" in page.text) == (403, False)
    again = unescape(re.search(r'href="(/oauth/[^"]+)"', page.text)[1])
    assert "code=" in browser.allow(again, "alice")


def test_the_admins_log_in_and_the_pages_are_apart(browser, app):
    User.objects.create_superuser("keeper", PASSWORD)
    browser.consent_page(app.url(), "keeper")
    form = browser.open("/admin/")
    assert form.url.path == "/admin/login/"

    browser.http.cookies.delete("oauth_log_in")
    assert (
        browser.submit(form, username="keeper", password=PASSWORD, next="/admin/").url.path
        == "/admin/"
    )
    assert browser.open(app.url()).url.path == "/oauth/login"


def test_the_log_in_page_says_what_is_wrong_and_limits_guesses(limits, time, browser, app, alice):
    def try_with(password):
        return browser.submit(browser.open(app.url()), username="alice", password=password)

    suspend(user=User.objects.get(pk=alice.id), now=time.now)
    assert "suspended" in try_with(PASSWORD).text
    assert all("password is wrong" in try_with("guess").text for _ in range(10))

    page = try_with(PASSWORD)
    assert (page.status_code, "Try again in" in page.text) == (429, True)


@pytest.mark.parametrize(
    "event",
    [
        "ten minutes",
        "new password",
        "suspension",
        "another account",
        "log-out",
        "an app's log-out",
        "a log-out from elsewhere",
        "somebody's log-in",
        "somebody's sign-up",
        "somebody's log-out",
        "a new guest",
    ],
)
def test_a_log_in_ends_after(time, api, browser, app, alice, bob, event):
    site = copy(api)  # The web client, in the same browser.
    site.http = browser.http
    page = browser.consent_page(app.url(), "alice")

    match event:
        case "ten minutes":
            time.advance(minutes=10)
        case "new password":
            alice.post("/me/password", current_password=PASSWORD, new_password=NEW_PASSWORD)
        case "suspension":
            suspend(user=User.objects.get(pk=alice.id), now=time.now)
        case "log-out":
            alice.delete("/tokens/current")
        case "an app's log-out":
            acting_for(alice, app.tokens(alice)).delete("/tokens/current")
        case "a log-out from elsewhere":
            [token] = alice.get("/tokens")["results"]
            log_in(api, "alice").delete(f"/tokens/{token['id']}")
        case "somebody's log-in":
            log_in(site, "bob")
        case "somebody's sign-up":
            site.register()
        case "somebody's log-out":
            with_token(site, bob.token).delete("/tokens/current")
        case "a new guest":
            site.guest()
        case "another account":
            browser.submit(page, action=app.url().replace("authorize", "logout"))

    assert browser.submit(page, answer="allow").url.path == "/oauth/login"
