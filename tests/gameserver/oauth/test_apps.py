import pytest

from gameserver.oauth.registry import APPS
from tests.support.accounts import code_of, works
from tests.support.oauth import CALLBACK, App, acting_for


def test_only_its_owner_sees_changes_or_deletes_an_app(app, alice, bob):
    change = {"name": "Shepherd", "redirect_uris": ["http://localhost:3000/done"]}
    for method, path in [("PUT", ""), ("DELETE", ""), ("POST", "/secret")]:
        alice.request(method, f"/apps/{app.id}{path}", change, expect=404)

    changed = bob.ok("PUT", f"/apps/{app.id}", change)

    assert changed == changed | change
    assert (bob.get("/apps")["results"], alice.get("/apps")["results"]) == ([changed], [])


def test_a_new_secret_replaces_the_old_one(alice):
    app = App(alice, confidential=True)
    tokens = app.tokens(alice)

    secret = alice.post(f"/apps/{app.id}/secret")["client_secret"]

    assert app.refresh(tokens)["error"] == "invalid_client"
    assert "access_token" in app.refresh(tokens, client_secret=secret)


@pytest.mark.parametrize(
    "uri",
    [
        "http://app.example/",
        "javascript:alert(1)",
        "data:text/html,x",
        "/callback",
        "https:///callback",
        "https://app.example/#part",
        "https://me@app.example/",
        "https://app.example/ https://other.example/",
        "https://app.example/\nx",
        "https://app.example:port/",
        "https://[app.example/",
        "https://\u0430pp.example/",
    ],
)
def test_an_unsafe_redirect_uri_is_refused(alice, uri):
    problem = alice.refused("POST", "/apps", {"name": "Herder", "redirect_uris": [uri]})

    assert list(problem["errors"]) == ["redirect_uris.0"]


def test_guests_register_no_apps_and_users_only_so_many(limits, api, alice):
    asked = {"name": "Herder", "redirect_uris": [CALLBACK]}
    for _ in range(APPS.limit):
        alice.post("/apps", **asked)

    assert code_of(alice, "/apps", **asked) == "cap_reached"
    assert code_of(api.guest(), "/apps", **asked) == "account_required"


def test_i_see_each_app_that_i_allowed_once_and_withdraw_one(time, app, alice, bob):
    other = App(bob, name="Other")
    app.tokens(alice, scope="play"), app.tokens(alice, scope="account")
    time.sweep(days=30)
    kept = [acting_for(alice, other.tokens(alice, scope="")), acting_for(bob, app.tokens(bob))]

    allowed = alice.get("/me/authorizations")["results"]
    assert [(one["app"]["name"], one["app"]["owner"], one["scopes"]) for one in allowed] == [
        ("Other", "bob", ["read"]),
        ("Herder", "bob", ["read", "play", "account"]),
    ]
    assert alice.get("/me/export")["authorizations"] == allowed
    alice.delete(f"/me/authorizations/{app.id}")

    assert alice.get("/me/authorizations")["results"] == allowed[:1]
    assert all(map(works, kept))
    alice.request("DELETE", f"/me/authorizations/{app.id}", expect=404)


def test_an_operator_deletes_an_app_with_its_tokens(client, django_user_model, app, alice):
    tokens = app.tokens(alice)
    client.force_login(django_user_model.objects.create_superuser("admin"))
    [row] = client.get("/admin/oauth2_provider/application/").context["cl"].result_list

    assert app.id in client.get(f"/admin/oauth2_provider/application/{row.pk}/change/").text
    client.post(f"/admin/oauth2_provider/application/{row.pk}/delete/", {"post": "yes"})

    assert not works(acting_for(alice, tokens))


def test_an_apps_webhooks_end_with_its_access_and_mine_stay(app, alice, bob):
    other = App(bob, name="Other")
    first, second = (
        acting_for(alice, each.tokens(alice, scope="account")) for each in (app, other)
    )
    mine, redirected = (alice.post("/webhooks", url="https://example.org/mine") for _ in "12")
    first.post("/webhooks", url="https://example.org/first")
    first.ok("PATCH", f"/webhooks/{redirected['id']}", {"url": "https://example.org/first"})
    others = second.post("/webhooks", url="https://example.org/second")

    def remaining():
        return {webhook["id"] for webhook in alice.get("/webhooks")["results"]}

    alice.delete(f"/me/authorizations/{app.id}")
    assert remaining() == {mine["id"], others["id"]}
    bob.delete(f"/apps/{other.id}")
    assert remaining() == {mine["id"]}
