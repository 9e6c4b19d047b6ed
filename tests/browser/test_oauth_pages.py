"""Only a real browser enforces the pages' content security policy."""

import ssl

import httpx
import trustme

from tests.support.api import PASSWORD
from tests.support.oauth import App, acting_for
from tests.support.receiver import Receiver


def test_a_user_logs_in_and_allows_an_app_on_another_origin(site, visit):
    user = site.register()
    callback = f"{site.url.replace('127.0.0.1', 'localhost')}/rules"
    app = App(user, redirect_uris=[callback])

    visitor = visit(app.url(), phone=True)
    visitor.check_page()
    visitor.fill("Username", user.username)
    visitor.fill("Password", PASSWORD)
    visitor.press("Log in")
    visitor.sees("Allow Herder?")
    visitor.check_page()
    with visitor.page.expect_request(lambda request: request.url.startswith(callback)) as back:
        visitor.press("Allow")

    tokens = app.exchange(httpx.URL(back.value.url).params["code"])
    assert acting_for(user, tokens).get("/me")["id"] == user.id


def test_tabs_return_to_https_and_to_a_native_app_until_the_browser_changes_hands(site, visit):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(tls)
    with Receiver(tls=tls) as web_app:
        user = site.register()
        uris = [f"https://127.0.0.1:{web_app.port}/done", "com.example.herder:///done"]
        app = App(user, redirect_uris=uris)
        context = visit("/rules", ignore_https_errors=True).page.context
        tabs = {uri: context.new_page() for uri in uris}
        for uri, tab in tabs.items():
            tab.goto(site.url + app.url(redirect_uri=uri))

        for uri, tab in tabs.items():
            tab.fill("#username", user.username)
            tab.fill("#password", PASSWORD)
            tab.get_by_role("button", name="Log in").click()
            with tab.expect_request(lambda request, uri=uri: request.url.startswith(uri)) as back:
                tab.get_by_role("button", name="Allow").click(no_wait_after=True)
            code = httpx.QueryParams(back.value.url.partition("?")[2])["code"]
            assert "access_token" in app.exchange(code, redirect_uri=uri)

    tab = context.new_page()
    tab.goto(site.url + app.url(redirect_uri=uris[0]))
    assert "/oauth/authorize" in tab.url
    context.pages[0].evaluate("fetch('/api/v1/guests', {method: 'POST'}).then((r) => r.status)")
    tab.reload()
    assert "/oauth/login" in tab.url
