import threading
import time as clock
from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.records.obx import read_obx_move, read_obx_position
from rooms.integrations.obx.executor import OBX_EXECUTOR, seconds_queued
from rooms.integrations.obx.models import ObxRequest
from rooms.integrations.obx.services import LONGEST_THOUGHT_MS, MOST_WAITING
from tests.support.api import Api, InProcess
from tests.support.processes import Redis, Web, site_environment

START = "TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0 -"
FIFTH_GOAT_HANGS = "TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @15 c4 mB1 #g5"
TIGERS_TRAPPED = "TGGGT/GGXGG/GXGXG/GGXGG/TGGGT t @3 c0 mC3"


def ask(client, obx, path="/obx", **options):
    return client.request("GET", client.url + path, params={"obx": obx}, **options)


def test_a_position_comes_in_the_query_in_the_body_of_a_get_or_in_a_post(sites):
    client, _ = sites
    url, body = f"{client.url}/obx", {"obx": FIFTH_GOAT_HANGS}

    replies = [ask(client, FIFTH_GOAT_HANGS).json(), client.ok("GET", url, body)]
    replies.append(client.ok("POST", f"{url}/", body))

    after = "XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @15 c5 mA1C1(B1) #t5"
    assert replies == [{"input": FIFTH_GOAT_HANGS, "obx": after, "move": "mA1C1(B1)"}] * 3


def test_the_older_form_is_answered_in_the_older_form(site):
    reply = ask(site, "TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t c4 mB1 #g5").json()

    assert reply["obx"] == "XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g c5 mA1C1(B1) #t5"


def test_each_reply_can_be_sent_back_for_the_next_move(site):
    obx = START
    for _ in range(45):
        before, reply = read_obx_position(obx).position, ask(site, obx, "/obx/2").json()
        if before.result:
            break
        obx = reply["obx"]
        after = before.after(read_obx_move(reply["move"], before))
        assert read_obx_position(obx).position == after

    assert before.result or before.goats_in_shed == 0


def test_a_page_of_another_origin_may_ask(site):
    origin = {"Origin": "https://front-end.example"}
    asked = {
        "Access-Control-Request-Method": "GET",
        "Access-Control-Request-Headers": "content-type",
    }

    preflight = site.http.options(f"{site.url}/obx", headers=origin | asked)
    reply = ask(site, START, "/obx/1", headers=origin, expect=200)

    assert "content-type" in preflight.headers["Access-Control-Allow-Headers"]
    assert reply.headers["Access-Control-Allow-Origin"] == "*"


def test_a_finished_game_comes_back_unchanged(api, ai):
    reply = ask(api, TIGERS_TRAPPED, expect=200).json()

    assert reply == {"input": TIGERS_TRAPPED, "obx": TIGERS_TRAPPED, "move": "-"}
    assert ai.jobs == []


@pytest.mark.parametrize(
    ("obx", "status", "code"),
    [
        ("", 400, "invalid_request"),
        ("\0", 400, "invalid_request"),
        ("TXXXT/XXXXX g c0 -", 400, "invalid_position"),
        ("TXXXT/XXXXX/XXXXX/XXXXX/TXXXT x c0 -", 400, "invalid_position"),
        ("TTXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0 -", 422, "impossible_position"),
        ("TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @20 c0 -", 422, "impossible_position"),
    ],
)
def test_a_bad_position_is_refused_and_never_reaches_the_ai(api, ai, obx, status, code):
    assert ask(api, obx, expect=status).json()["code"] == code
    assert ai.jobs == []


@pytest.mark.parametrize("body", [None, {}, {"obx": 3}, {"obx": None}])
def test_a_missing_position_is_named(api, body):
    assert "obx" in api.refused("GET", f"{api.url}/obx", body, expect=400)["errors"]


def test_the_path_names_the_level_which_is_otherwise_the_highest(api, ai):
    ask(api, START, "/obx/3")
    ask(api, START)

    assert [job.payload["ai_level"] for job in ai.jobs] == [3, 8]
    assert "/obx/1 to /obx/8" in ask(api, START, "/obx/9", expect=404).json()["detail"]


def test_an_address_has_a_budget_of_its_own(api, limits):
    statuses = [ask(api, TIGERS_TRAPPED).status_code for _ in range(121)]

    assert statuses == [200] * 120 + [429]
    ask(Api(transport=InProcess("127.0.0.2")), TIGERS_TRAPPED, expect=200)


def test_a_flood_puts_less_than_a_second_of_work_ahead_of_a_live_game(api, ai, time):
    replies = [ask(api, START) for _ in range(MOST_WAITING + 5)]

    assert len(ai.jobs) == MOST_WAITING
    assert sum(job.payload["time_ms"] for job in ai.jobs) < 1000
    assert "too many" in replies[-1].json()["detail"]


def test_the_executor_tells_how_long_a_request_has_queued(db):
    ahead = threading.Event()
    OBX_EXECUTOR.submit(ahead.wait)
    queued = OBX_EXECUTOR.submit(seconds_queued)
    clock.sleep(0.05)
    ahead.set()

    assert queued.result() >= 0.05


def test_a_request_that_has_queued_too_long_is_refused_at_once(api, ai, monkeypatch):
    monkeypatch.setattr("rooms.integrations.obx.views.seconds_queued", lambda: 0.6)

    assert "Retry-After" in ask(api, START, expect=503).headers
    assert ai.jobs == []


def test_questions_that_were_never_answered_make_room_and_are_forgotten(api, ai, time):
    for _ in range(MOST_WAITING):
        ask(api, START)
    ai.jobs.clear()

    time.sweep(61)
    ask(api, START)

    assert [job.payload["time_ms"] for job in ai.jobs] == [LONGEST_THOUGHT_MS]
    assert ObxRequest.objects.count() == 1


def test_without_the_ai_service_all_who_wait_are_told_so_in_time(tmp_path):
    with Redis() as redis, Web(site_environment(tmp_path, REDIS_URL=redis.url)) as web:
        client, began = Api(web.url), clock.monotonic()
        with ThreadPoolExecutor(10) as threads:
            replies = list(threads.map(lambda _: ask(client, START, expect=503), range(10)))
        seconds = clock.monotonic() - began

    assert all("busy or down" in reply.json()["detail"] for reply in replies)
    # The route has one thread. Had each kept it while waiting, they would have taken 30 seconds.
    assert seconds < 15
