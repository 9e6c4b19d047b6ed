"""Every route in the URL configuration, against every kind of caller.

The rule: reading is public and takes the scope `read`; anything else takes a token with `play`.
A route that differs must be listed here, so a new one can't be opened by accident.
"""

import re
from contextlib import contextmanager
from typing import NamedTuple

import pytest
from django.contrib import admin
from django.db import transaction
from django.urls import URLResolver, get_resolver, reverse

from gameserver.accounts.closing import suspend
from gameserver.accounts.models import User
from gameserver.urls import socket_routes
from tests.support.accounts import personal, with_token
from tests.support.moderation import LOG, RECORDS, REPORTS, Moderator, appoint, report
from tests.support.oauth import App, Browser, acting_for
from tests.support.ranked import update_account
from tests.support.sockets import socket
from tests.support.tournaments import Cup

# These take a token with `account`, whatever the method.
ACCOUNT = [
    r"\w+ /(tokens|apps|webhooks|password-resets)(/.*)?",
    r"\w+ /me/(authorizations|bot|delete|email|export|password|push-subscriptions|tokens)(/.*)?",
    "POST /(guests|users)",
    "PATCH /me(/privacy)?",
]
# These need no token. One that is sent must still be valid, and have the scope.
PUBLIC_WRITES = ["POST /(guests|users|tokens|password-resets|password-resets/confirm)"]
PRIVATE_READS = [
    "GET /(games|tournaments)/x/messages",
    "GET /(me|challenges|seeks)(/.*)?",
    "GET /leaderboards/x/me",
    "GET /games/x/lesson",
]
ANY_TOKEN = ["DELETE /tokens/current"]
NOT_FOR_APPS = ["POST /me/(bot|push-subscriptions|tokens)", "(POST|PUT|DELETE) /apps(/.*)?"]
# These know nothing of tokens.
TOKENLESS = ["GET /openapi.json", "GET /asyncapi.json"]
# Outside the API, by the package of the view: pages and protocols that ignore bearer tokens.
SITE_PACKAGES = (
    "drf_spectacular",
    "gameserver.contract",
    "gameserver.languages",
    "gameserver.oauth",
    "gameserver.operations",
    "gameserver.web",
    "rooms.integrations.obx",
)
PRIVATE_SOCKETS = ["/me", "/.*/messages"]
# These close on anyone but the game's players, or the tournament's entrants.
MEMBERS_SOCKETS = ["/.*/messages"]

REFUSALS = ("token_required", "invalid_token", "insufficient_scope", "forbidden")
EVERY_SCOPE = ("read", "play", "account")
# Valid wherever the body is read before the caller is judged.
BODY = {"name": "x", "scopes": ["read"]}


class Kind(NamedTuple):
    client: object
    # None without a token, and empty for a token that is not valid.
    scopes: tuple[str, ...] | None
    is_app: bool = False


def listed(route, patterns):
    return any(re.fullmatch(pattern, route) for pattern in patterns)


def expected(route, kind):
    reads = route.startswith("GET")
    scope = "account" if listed(route, ACCOUNT) else "read" if reads else "play"
    public = listed(route, PUBLIC_WRITES) or (
        reads and scope == "read" and not listed(route, PRIVATE_READS)
    )
    if listed(route, TOKENLESS):
        return "admitted"
    if kind.scopes is None:
        return "admitted" if public else "token_required"
    if not kind.scopes:
        return "invalid_token"
    if scope not in kind.scopes and not listed(route, ANY_TOKEN):
        return "insufficient_scope"
    return "forbidden" if kind.is_app and listed(route, NOT_FOR_APPS) else "admitted"


def endpoints(patterns=None, prefix="/"):
    """Each path, with x for its parameters, and its view."""
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        path = prefix + re.sub(r"<[^>]+>", "x", str(entry.pattern))
        if isinstance(entry, URLResolver):
            yield from endpoints(entry.url_patterns, path)
        else:
            yield path, entry.callback


def api_routes():
    for path, view in endpoints():
        if path.startswith("/api/v1/"):
            methods = ("get", "post", "put", "patch", "delete")
            handlers = getattr(view, "view_class", None)
            for method in [name for name in methods if hasattr(handlers, name)] or ["get"]:
                yield f"{method.upper()} {path.removeprefix('/api/v1')}"


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def callers(site, user):
    """The kinds that can be made through the API alone."""
    app = App(user)
    revoked = personal(user, *EVERY_SCOPE)
    revoked.delete("/tokens/current")
    kinds = {
        "nobody": Kind(site, None),
        "guest": Kind(site.guest(), EVERY_SCOPE),
        "account": Kind(user, EVERY_SCOPE),
        "unknown token": Kind(with_token(user, "bb_unknown"), ()),
        "revoked token": Kind(revoked, ()),
    }
    for scope in EVERY_SCOPE:
        tokens = app.tokens(user, scope=scope)
        kinds[f"{scope} token"] = Kind(personal(user, scope), ("read", scope))
        kinds[f"{scope} app"] = Kind(acting_for(user, tokens), ("read", scope), is_app=True)
    return kinds | {"refresh token": Kind(with_token(user, tokens["refresh_token"]), ())}


@pytest.fixture
def kinds(time, api, alice, bob):
    app = App(alice)
    expired = personal(alice, *EVERY_SCOPE, expires_in_seconds=1)
    expired_app = acting_for(alice, app.tokens(alice, scope=" ".join(EVERY_SCOPE)))
    time.advance(days=1)
    suspend(user=User.objects.get(pk=bob.id), now=time.now)
    browser, with_cookie = Browser(api), with_token(alice, None)
    browser.consent_page(app.url(), "alice")
    with_cookie.http = browser.http
    return callers(api, alice) | {
        "bot": Kind(api.register(is_bot=True), EVERY_SCOPE),
        "moderator": Kind(appoint(api.register()), EVERY_SCOPE),
        "expired token": Kind(expired, ()),
        "expired app": Kind(expired_app, ()),
        "suspended account": Kind(bob, ()),
        "log-in page's cookie": Kind(with_cookie, None),
    }


def test_every_route_admits_just_those_whom_the_rule_admits(kinds):
    wrong = []
    for route in api_routes():
        method, path = route.split()
        for name, kind in kinds.items():
            with undone():
                answer = kind.client.http.request(
                    method,
                    f"{kind.client.url}/api/v1{path}",
                    headers=kind.client.headers,
                    json=BODY,
                )
            code = answer.json()["code"] if answer.is_error else None
            outcome = code if code in REFUSALS or answer.is_server_error else "admitted"
            if outcome != expected(route, kind):
                wrong.append(f"{route} by {name}: {outcome}, not {expected(route, kind)}")

    assert not wrong, "\n".join(wrong)


def test_every_exception_to_the_rule_names_a_route():
    for pattern in ACCOUNT + PUBLIC_WRITES + PRIVATE_READS + ANY_TOKEN + NOT_FOR_APPS + TOKENLESS:
        assert any(listed(route, [pattern]) for route in api_routes()), pattern


def test_every_route_outside_the_api_is_accounted_for():
    others = {
        path: view.__module__
        for path, view in endpoints()
        if not path.startswith(("/api/v1/", "/admin"))
    }

    assert "/oauth/token" in others
    assert [path for path, module in others.items() if not module.startswith(SITE_PACKAGES)] == []


def test_no_kind_of_caller_gets_into_the_admin(kinds):
    for name, (client, *_) in kinds.items():
        for page in ("/admin/accounts/user/", REPORTS, LOG, RECORDS):
            answer = client.http.get(client.url + page, headers=client.headers)
            assert answer.headers["Location"].startswith("/admin/login/"), (name, page)


@pytest.mark.parametrize("is_moderator", [True, False])
def test_a_moderator_opens_three_lists_of_the_admin_and_other_staff_none(
    alice, bob, api, is_moderator
):
    user = (
        appoint(api.register()) if is_moderator else update_account(api.register(), is_staff=True)
    )
    browser, opened = Moderator(user).browser, set()
    case = f"{REPORTS}{report(alice, bob)['id']}/"

    pages = [f"{case}{page}/" for page in ("change", "delete")]
    pages += [f"/admin/accounts/user/{bob.id}/{page}/" for page in ("change", "password")]
    pages += [f"{REPORTS}?user__email__startswith=b", f"{REPORTS}?user__email=b"]
    for model in admin.site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        pages += [reverse(f"{name}_changelist"), reverse(f"{name}_add")]
    for page in pages:
        if browser.open(page).status_code == 200:
            opened.add(page)

    assert opened == ({REPORTS, LOG, RECORDS, f"{case}change/"} if is_moderator else set())


def test_every_socket_admits_just_those_whom_the_rule_admits(site):
    user = site.register()
    ids = {
        "game_id": user.post("/games", opponent="local")["id"],
        "tournament_id": Cup(user, [user]).id,
    }
    patterns = [str(route.pattern)[1:].removesuffix("/?$") for route in socket_routes]
    paths = [
        re.sub(r"\(\?P<(\w+)>.*\)", lambda name: ids[name[1]], f"/{pattern}")
        for pattern in patterns
    ]
    assert all(any(listed(path, [pattern]) for path in paths) for pattern in PRIVATE_SOCKETS)

    for name, kind in callers(site, user).items():
        for path in paths:
            with socket(kind.client, path) as connection:
                if kind.scopes == ():
                    assert connection.close_code() == 4401, (name, path)
                elif kind.scopes is None and listed(path, PRIVATE_SOCKETS):
                    with pytest.raises(TimeoutError):
                        connection.receive(seconds=0.5)
                elif name == "guest" and listed(path, MEMBERS_SOCKETS):
                    assert connection.close_code() == 4403, path
                else:
                    assert connection.next()["type"] == "snapshot", (name, path)
