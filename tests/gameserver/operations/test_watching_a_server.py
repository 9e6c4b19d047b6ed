"""Request ids, logs, metrics, probes and proxies, on one real server."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.api import PASSWORD, Api
from tests.support.processes import Web, eventually, site_environment
from tests.support.sockets import socket
from tests.support.watching import METRICS_TOKEN, log_entries, metric

PROXY = "127.0.0.2"


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    environment = site_environment(
        tmp_path_factory.mktemp("watched"),
        BAGHBAKRI_LOG_LEVEL="info",
        BAGHBAKRI_METRICS_TOKEN=METRICS_TOKEN,
        BAGHBAKRI_TRUSTED_PROXIES=PROXY,
        BAGHBAKRI_RATE_LIMITS="on",
    )
    with Web(environment) as web:
        yield web


@pytest.fixture(scope="module")
def me(web):
    return Api(web.url).register()


def logged(web, request_id, **wanted):
    return eventually(lambda: log_entries(web, request_id=request_id, **wanted), 10)[0]


@pytest.mark.parametrize(
    "path", ["/api/v1/rulesets", "/api/v1/me", "/nowhere", "/admin/", "/healthz", "/livez"]
)
def test_every_response_has_a_request_id_of_its_own(web, me, path):
    answers = [me.http.get(web.url + path, headers={"X-Request-Id": "mine"}) for _ in range(2)]

    assert len({"mine", *(answer.headers["X-Request-Id"] for answer in answers)}) == 3


def test_a_move_is_logged_with_its_request_id_and_its_game(web, me):
    game = me.post("/games", opponent="local")

    answer = me.request("POST", f"/games/{game['id']}/moves", {"move": "c3"})

    entry = logged(web, answer.headers["X-Request-Id"])
    assert (entry["game_id"], entry["status"]) == (game["id"], 201)
    assert (entry["method"], entry["route"]) == ("POST", "/api/v1/games/{game_id}/moves")


def test_a_socket_is_logged_with_its_request_id_and_its_game(web, me):
    game = me.post("/games", opponent="local")

    with socket(me, f"/games/{game['id']}") as listener:
        request_id = listener.connection.response.headers["X-Request-Id"]

    entry = logged(web, request_id)
    assert (entry["game_id"], entry["route"]) == (game["id"], "/ws/v1/games/{game_id}")


def test_a_failure_is_logged_under_the_id_that_the_client_got(web, me):
    game = me.post("/games", opponent="local")
    database = Path(web.options["env"]["BAGHBAKRI_DATA_DIR"]) / "baghbakri.sqlite3"
    with closing(sqlite3.connect(database, timeout=30)) as connection, connection:
        connection.execute("UPDATE games_game SET offers = '[]' WHERE id = ?", [game["id"]])

    answer = me.http.get(f"{web.url}/api/v1/games/{game['id']}")

    assert answer.status_code == 500
    entry = logged(web, answer.headers["X-Request-Id"], level="error")
    assert entry["game_id"] == game["id"]
    assert "Traceback" in entry["exception"]


def test_the_log_holds_no_token_password_or_invitation(web, me):
    room = me.post("/rooms", private=True)
    me.get(f"/rooms/{room['id']}")
    with socket(Api(web.url), f"/me?token={me.token}") as listener:
        listener.command(type="auth", token=me.token)

    last = me.http.get(f"{web.url}/api/v1/{me.token}?access_token={me.token}")

    assert logged(web, last.headers["X-Request-Id"])["route"] == "other"
    assert [secret for secret in (me.token, PASSWORD, room["id"]) if secret in web.output] == []


def test_metrics_are_off_by_default(site):
    answer = site.http.get(f"{site.url}/metrics", headers={"Authorization": "Bearer"})

    assert (answer.status_code, answer.json()["code"]) == (404, "not_found")


def test_metrics_take_their_own_token_and_no_other(web, me):
    for headers in ({}, me.headers, {"Authorization": b"Bearer \xff"}):
        assert me.http.get(f"{web.url}/metrics", headers=headers).status_code == 401


def test_metrics_count_moves_by_http_by_socket_and_by_the_ai(web, me):
    read = partial(metric, web.url)
    before = read("moves_total", player="user"), read("moves_total", player="ai")
    game = me.post("/games", opponent="ai", ai_level=1, ruleset="bagh-chal")
    path = f"/games/{game['id']}"

    with socket(me, f"{path}?after=1") as mine:
        me.play(game, "c3")
        reply = [mine.next("move"), mine.next("move")][1]
        mine.send(type="move", move=reply["legal_moves"][0])
        eventually(lambda: read("ai_wait_seconds_count") == before[1] + 2, 30)

    assert read("moves_total", player="ai") == before[1] + 2
    assert read("moves_total", player="user") == read("move_seconds_count") == before[0] + 2
    assert read("request_seconds_sum", route="/api/v1/games/{game_id}/moves") > 0
    assert read("queue_depth", queue="ai") == 0
    assert read("ai_workers") == 1


def test_metrics_show_who_waits_and_keep_long_polls_out_of_the_latencies(web, me):
    read = partial(metric, web.url)
    game = me.post("/games", opponent="local")
    path = f"/games/{game['id']}"

    with socket(me, path), ThreadPoolExecutor() as background:
        poll = background.submit(me.get, f"{path}/events", after=1, wait_seconds=30)
        eventually(lambda: (read("sockets"), read("long_polls")) == (1, 1), 10)
        me.play(game, "c3")
        poll.result()

    eventually(lambda: (read("sockets"), read("long_polls")) == (0, 0), 10)
    assert read("requests_total", route="/api/v1/games/{game_id}/events", status="200") == 1
    assert read("request_seconds_count", route="/api/v1/games/{game_id}/events") is None


def test_the_embedded_server_is_ready_by_itself(web, me):
    checks = me.http.get(f"{web.url}/readyz").raise_for_status().json()["checks"]

    assert checks == {"database": True, "broker": True, "ai_worker": True}


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        pytest.param("127.0.0.1", "127.0.0.9", "127.0.0.1", id="forged"),
        pytest.param(PROXY, "127.0.0.9", "127.0.0.9", id="proxied"),
        pytest.param(PROXY, "127.0.0.8, 127.0.0.9", "127.0.0.9", id="forged-then-proxied"),
        pytest.param(PROXY, f"127.0.0.9, {PROXY}", "127.0.0.9", id="proxied-twice"),
    ],
)
def test_only_a_trusted_proxy_names_the_client_of_a_request_or_socket(web, peer, forwarded, client):
    headers = {"X-Forwarded-For": forwarded}

    with httpx.Client(transport=httpx.HTTPTransport(local_address=peer)) as http:
        by_http = http.get(f"{web.url}/api/v1/limits", headers=headers).headers
    with connect(
        f"ws://127.0.0.1:{web.port}/ws/v1/lobby",
        additional_headers=headers,
        source_address=(peer, 0),
        proxy=None,
    ) as lobby:
        by_socket = lobby.response.headers

    assert logged(web, by_http["X-Request-Id"])["client"] == client
    assert logged(web, by_socket["X-Request-Id"])["client"] == client


def test_a_forged_header_dodges_no_limit(web):
    def most_charged_to_one_client(peer):
        with httpx.Client(transport=httpx.HTTPTransport(local_address=peer)) as http:
            claims = [{"X-Forwarded-For": f"127.0.1.{number}"} for number in range(20)]
            seen = [http.get(f"{web.url}/api/v1/limits", headers=claim).headers for claim in claims]
        return max(int(each["RateLimit-Limit"]) - int(each["RateLimit-Remaining"]) for each in seen)

    # Half of them, in case the limit's window ends meanwhile.
    assert most_charged_to_one_client("127.0.0.3") >= 10
    assert most_charged_to_one_client(PROXY) == 1
