"""On both databases, since PostgreSQL refuses text that SQLite would store."""

import pytest

from tests.support.api import Table
from tests.support.sockets import socket

DEEP = "[" * 1500 + "]" * 1500
NOT_JSON = [
    b"{",
    b"\xff\xfe",
    b"[]",
    b"null",
    b'{"move": NaN}',
    b'{"move": "\\ud800"}',
    DEEP.encode(),
]
BAD_MOVES = [
    '"move": 7',
    '"move": null',
    '"move": ["c3"]',
    '"move": "c3\\u0000"',
    '"move": "c3", "revision": "0"',
    '"move": "c3", "revision": false',
    '"move": "c3", "revision": -1',
    '"move": "c3", "revision": 0.5',
    '"move": "c3", "revision": 1e300',
    '"move": "c3", "revision": ' + "9" * 100,
]
BAD_ROOMS = [
    {"name": "a\x00b"},
    {"name": "two\nlines"},
    {"name": "x" * 61},
    {"name": {}},
    {"ruleset": ["bagh-chal"]},
    {"ruleset": "\x00"},
    {"side": {}},
    {"side": "lion"},
    {"private": "yes"},
    {"clock": []},
]
BAD_QUERIES = [
    "after=x",
    "after=-1",
    f"after={10**30}",
    "after=%00",
    "wait_seconds=nan",
    "wait_seconds=1e9",
]


@pytest.fixture
def table(sites):
    table = Table(sites[0].guest(), sites[0].guest())
    yield table
    assert table.game["revision"] == 0


def test_bad_bodies_are_refused_by_name(table):
    def refusal(content):
        return table.goat.refused("POST", f"{table.path}/moves", content=content)

    for content in NOT_JSON:
        assert refusal(content)["code"] == "malformed_json", content
    for fields in BAD_MOVES:
        assert list(refusal(f"{{{fields}}}")["errors"]) == [
            "revision" if "rev" in fields else "move"
        ]
    for room in BAD_ROOMS:
        assert list(table.goat.refused("POST", "/rooms", room)["errors"]) == list(room)


def test_an_oversized_body_is_refused_whether_or_not_its_length_is_declared(table):
    for content in (b" " * 70_000, iter([b" " * 40_000] * 5)):
        assert (
            table.goat.refused("POST", f"{table.path}/moves", content=content)["code"]
            == "too_large"
        )


def test_bad_ids_queries_and_tokens_are_refused(table):
    for odd in ("nothing", "%00", "%ff", "%ed%a0%80", "x" * 5000, "%27%22"):
        for collection in ("games", "rooms", "users", "rulesets", "analyses"):
            assert table.goat.refused("GET", f"/{collection}/{odd}")["code"] == "not_found"
        assert "cursor" in table.goat.refused("GET", f"/rooms?cursor={odd}")["errors"]
    for query in BAD_QUERIES:
        assert list(table.goat.refused("GET", f"{table.path}/events?{query}")["errors"]) == [
            query.split("=")[0]
        ]
    for header in (b"Bearer", b"Basic abc", b"Bearer \xff\xfe", b"Bearer " + b"x" * 5000):
        assert (
            table.goat.refused("GET", "/me", headers={"Authorization": header})["code"]
            == "invalid_token"
        )


@pytest.mark.parametrize("parameter", ["charset=hex", "charset=utf-16", "a*=bad''%41"])
def test_a_content_types_odd_parameter_changes_nothing(site, parameter):
    me = site.guest()
    form = f"multipart/form-data; boundary=b; {parameter}"
    upload = '--b\r\nContent-Disposition: form-data; name="text"\r\n\r\n1. c3\r\n--b--\r\n'
    as_text = {"Content-Type": f"text/plain; {parameter}"}

    imported = me.request("POST", "/imports", content=upload, headers={"Content-Type": form})
    listed = me.request("GET", "/rooms?limit=0", headers=as_text)

    assert imported.json()["results"][0]["moves"] == ["c3"]
    assert list(listed.json()["errors"]) == ["limit"]


@pytest.mark.parametrize("path", ["/api/v1/imports", "/oauth/token", "/admin/login/"])
@pytest.mark.parametrize(
    "head", ["name=\"file\"; filename*=bad''%41", "name=\"text\"\r\nContent-Type: a; b*=hex''%41"]
)
def test_an_uploads_odd_part_is_refused(site, path, head):
    upload = f"--b\r\nContent-Disposition: form-data; {head}\r\n\r\nnonsense\r\n--b--\r\n"
    form = {"Content-Type": "multipart/form-data; boundary=b", "Cookie": f"csrftoken={'a' * 32}"}

    answer = site.guest().request("POST", site.url + path, content=upload, headers=form)

    assert 400 <= answer.status_code < 500


def test_a_bad_frame_gets_an_error_and_the_socket_goes_on(table):
    frames = {
        b"binary": "malformed_json",
        "{": "malformed_json",
        DEEP: "malformed_json",
        '{"type": "move", "move": "\\ud800"}': "malformed_json",
        " " * 100_000: "too_large",
        "{}": "unknown_command",
        '{"type": ["move"]}': "unknown_command",
        '{"type": "auth", "token": 7}': "invalid_request",
        '{"type": "resign", "request_id": {}}': "invalid_request",
        **{f'{{"type": "move", {fields}}}': "invalid_request" for fields in BAD_MOVES},
    }
    with socket(table.goat, table.path) as mine:
        for frame, code in frames.items():
            mine.connection.send(frame)
            assert mine.next("error", "ack")["code"] == code, frame[:50]
        assert mine.command(type="draw", request_id="last")["request_id"] == "last"
