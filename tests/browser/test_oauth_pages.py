"""Only a real browser enforces the pages' content security policy."""

import httpx

from tests.support.api import PASSWORD
from tests.support.oauth import App, acting_for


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
