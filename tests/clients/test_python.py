"""What the scenarios leave out of the Python library."""

import asyncio
import json
import pickle
import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from standardwebhooks import Webhook

from baghbakri_client import (
    App,
    AsyncClient,
    BadSignature,
    Client,
    LoginFailed,
    Patience,
    Problem,
    Unreachable,
    problems,
    verify_webhook,
)
from baghbakri_client.server_clock import ServerClock
from tests.clients.proxy import BROKEN, BUSY, CUT, DELAY, DROP
from tests.support.api import Api, Table
from tests.support.oauth import CALLBACK, Browser
from tests.support.processes import ROOT, eventually

HASTY = Patience(answer_seconds=5, longest_pause_seconds=0.05, give_up_seconds=0.3)


@pytest.fixture
def client(site):
    with Client(site.url, site.guest().token) as client:
        yield client


def test_every_route_has_a_method_in_both_forms():
    paths = json.loads((ROOT / "docs/openapi.json").read_text())["paths"]
    ids = {
        operation["operationId"].lower() for path in paths.values() for operation in path.values()
    }

    for form in (Client, AsyncClient):
        assert ids <= {name.replace("_", "") for name in dir(form)}


def test_answers_come_as_json_text_bytes_or_nothing(client):
    game = client.create_game(opponent="local", ruleset="bagh-chal")
    client.play_move(game["id"], move="c3")

    assert "c3" in client.export_game(game["id"], format="pgn")
    assert client.get_game_png(game["id"], width=160).startswith(b"\x89PNG")
    assert [event["id"] for event in client.list_game_events(game["id"], after=1)] == [2]
    assert client.log_out() is None


def test_a_posts_fields_go_to_its_query_and_its_body(site, proxy):
    with Client(proxy.url, site.guest().token) as client, pytest.raises(problems.InvalidPosition):
        client.create_analysis(position="nonsense", wait_seconds=1)

    assert re.match(
        rb'POST \S+\?wait_seconds=1 .*\n\{"position": ?"nonsense"\}$', proxy.seen[0], re.S
    )


def test_a_mistake_is_named_before_anything_is_sent(proxy):
    with Client(proxy.url) as client:
        with pytest.raises(TypeError, match=r"'ai_levle'.*ai_level"):
            client.create_game(opponent="ai", ai_levle=3)
        with pytest.raises(ValueError, match="needs ids"):
            client.get_game("")
    with pytest.raises(ValueError, match="starts with http"):
        Client("127.0.0.1:8000")

    assert proxy.seen == []


def test_a_refusal_is_raised_by_its_code_in_the_clients_language(site):
    table = Table(site.guest(), site.guest())
    table.play("c3")

    with Client(site.url, table.tiger.token, language="ne") as client:
        with pytest.raises(problems.StaleRevision) as stale:
            client.play_move(table.id, move="a1-a2", revision=0)
        with client.follow_game(table.id) as live, pytest.raises(problems.StaleRevision):
            live.move("a1-a2", revision=0)

    assert stale.value.body["game"]["moves"] == ["c3"]
    assert not stale.value.message.isascii()
    assert pickle.loads(pickle.dumps(stale.value)).code == "stale_revision"
    assert type(Problem.of({"code": "from_a_later_version", "detail": "New."})) is Problem


def test_it_gives_up_and_says_why(site, proxy):
    with Client(proxy.url, patience=HASTY) as client:
        proxy.plan("^GET", BUSY)
        with pytest.raises(problems.Unavailable):
            client.get_limits()

        proxy.go_down()
        for attempt in (client.get_limits, client.follow_lobby):
            with pytest.raises(Unreachable, match=proxy.url):
                attempt()


def test_a_move_that_is_never_answered_is_given_up_and_the_game_stays_current(site, proxy):
    table = Table(site.guest(), site.guest())
    with Client(proxy.url, table.goat.token, patience=Patience(0.5, 0.05, 3)) as client:
        live = client.follow_game(table.id)
        proxy.plan('"type": "move"', DROP, DROP, DROP, DROP)
        with pytest.raises(Unreachable):
            live.move("c3")
        table.play("c2")

        assert live.until(lambda game: game["moves"], timeout=60)["moves"] == ["c2"]
        with pytest.raises(TimeoutError):
            live.until(lambda game: game["result"], timeout=0.01)


def test_a_live_object_ends_with_the_reason_when_its_token_is_revoked(client):
    with client.follow_inbox() as inbox:
        client.log_out()

        with pytest.raises(problems.InvalidToken):
            list(inbox)


@pytest.mark.parametrize("fault", [BUSY, BROKEN])
def test_a_tournament_outlasts_a_failure_to_read_an_edit(site, proxy, fault):
    organiser, clock = site.register(), {"initial_seconds": 600, "increment_seconds": 0}
    made = organiser.post("/tournaments", name="Evening", format="swiss", clock=clock)
    proxy.plan("^GET /api/v1/tournaments", fault)

    with Client(proxy.url, patience=Patience(5, 0.05, 0.9)) as client:
        live = client.follow_tournament(made["id"])
        organiser.ok("PATCH", f"/tournaments/{made['id']}", {"name": "Late evening"})

        live.until(lambda tournament: tournament["name"] == "Late evening", timeout=60)
        assert (next(iter(live))["type"], proxy.is_done) == ("edited", True)


def test_an_inbox_starts_after_the_event_that_it_is_given(client):
    games = [client.create_game(opponent="ai", side="goat")["id"] for _ in range(2)]
    first, *later = client.list_my_events(after=0)

    with client.follow_inbox(after=first["id"]) as inbox:
        heard = [event for _, event in zip(later, inbox, strict=False)]

    assert (heard, heard[-1]["game_id"]) == (later, games[-1])


def test_two_asyncio_clients_play_each_other(site):
    table = Table(site.guest(), site.guest())

    async def play(user):
        async with (
            AsyncClient(site.url, user.token) as client,
            client.follow_game(table.id) as live,
        ):
            async for game in live.turns():
                if game["ply"] < 5:
                    await live.move(game["legal_moves"][0])
                else:
                    await live.command("resign")
            return live.my_side, live.state["moves"], live.state["result"]["winner"]

    async def both():
        return await asyncio.wait_for(asyncio.gather(play(table.goat), play(table.tiger)), 60)

    assert asyncio.run(both()) == [
        (side, table.game["moves"], "goat") for side in ("goat", "tiger")
    ]


def test_a_late_reading_does_not_set_the_clock_back():
    clock, noon = ServerClock(), datetime(2030, 1, 1, 12, tzinfo=UTC)

    clock.hear(noon.isoformat())
    clock.hear((noon - timedelta(seconds=30)).isoformat())

    assert noon <= clock.now() < noon + timedelta(minutes=5)


@pytest.fixture(scope="module")
def herder(embedded):
    """An app, and a way for its user to allow it."""
    user = Api(embedded.url).register()
    app = App(user.post("/apps", name="Herder", redirect_uris=[CALLBACK])["client_id"], CALLBACK)
    browser = Browser(user)
    return (
        app,
        user,
        lambda login: browser.allow(login.url[login.url.index("/oauth") :], user.username),
    )


def test_an_app_logs_its_user_in_and_renews_its_token(proxy, herder):
    app, user, allow = herder
    renewed = []
    with Client(proxy.url, on_refresh=renewed.append) as client:
        login = client.begin_login(app)
        grant = client.finish_login(login, allow(login))
        assert client.get_me()["id"] == user.id

        client.token = replace(grant, access_token="expired")
        assert client.get_me()["id"] == user.id
        client.token = replace(client.token, access_token="expired")
        with client.follow_inbox() as inbox:
            assert inbox.is_connected

    assert len({each.refresh_token for each in (grant, *renewed)}) == 3
    assert grant.access_token not in repr(grant)


def test_a_refresh_token_is_never_sent_twice(proxy, herder):
    app, _, allow = herder
    with Client(proxy.url) as client:
        login = client.begin_login(app)
        client.token = replace(client.finish_login(login, allow(login)), access_token="expired")
        proxy.plan('"refresh_token"', CUT)

        with pytest.raises(Unreachable):
            client.get_me()
        with pytest.raises(problems.InvalidToken):
            client.get_me()

    assert b"".join(proxy.seen).count(b"grant_type=refresh_token") == 1


def test_a_renewal_outlives_the_request_that_began_it(proxy, herder):
    app, user, allow = herder

    async def cancel_and_ask_again():
        async with AsyncClient(proxy.url) as client:
            login = client.begin_login(app)
            grant = await client.finish_login(login, await asyncio.to_thread(allow, login))
            client.token = replace(grant, access_token="expired")
            proxy.plan('"refresh_token"', DELAY)
            asking = asyncio.create_task(client.get_me())
            await asyncio.to_thread(eventually, lambda: proxy.is_done)
            asking.cancel()
            return await client.get_me()

    assert asyncio.run(cancel_and_ask_again())["id"] == user.id


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("code=1&state=another", "wrong_state"),
        ("error=access_denied&state={}", "access_denied"),
        ("code=1&state={}", "invalid_grant"),
    ],
)
def test_a_log_in_that_fails_says_why(client, herder, query, code):
    login = client.begin_login(herder[0])

    with pytest.raises(LoginFailed, match=code):
        client.finish_login(login, f"{CALLBACK}?{query.format(login.state)}")


def test_a_webhooks_message_must_be_signed_fresh_and_unchanged():
    secret, body, now = "whsec_" + "c2VjcmV0" * 4, '{"type": "ping"}', datetime.now(UTC)

    def signed(at):
        signature = Webhook(secret).sign("m1", at, body)
        stamp = str(int(at.timestamp()))
        return {"Webhook-Id": "m1", "Webhook-Timestamp": stamp, "Webhook-Signature": signature}

    assert verify_webhook(secret, body.encode(), signed(now)) == {"type": "ping"}
    for text, headers in [
        (body + " ", signed(now)),
        (body, signed(now - timedelta(hours=1))),
        (body, signed(now) | {"Webhook-Signature": "nonsense"}),
        (body, {}),
    ]:
        with pytest.raises(BadSignature):
            verify_webhook(secret, text, headers)
