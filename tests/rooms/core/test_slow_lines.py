"""What saves a client bytes, and round trips."""

from datetime import UTC, datetime, timedelta

from tests.support.sockets import socket


def test_a_large_answer_is_compressed_for_a_client_that_asks_and_can_still_be_revalidated(api):
    plain = api.request("GET", "/rulesets", headers={"Accept-Encoding": "identity"})
    packed = api.request("GET", "/rulesets", headers={"Accept-Encoding": "gzip"})

    assert "Content-Encoding" not in plain.headers
    assert packed.json() == plain.json()
    assert int(packed.headers["Content-Length"]) < len(plain.content) / 3
    assert "Accept-Encoding" in plain.headers["Vary"]
    api.request("GET", "/rulesets", headers={"If-None-Match": packed.headers["ETag"]}, expect=304)


def test_a_small_answer_and_a_picture_are_sent_as_they_are(api):
    picture = api.request(
        "GET", "/positions/picture.png", params={"position": "T3T/5/5/5/T3T g 20 0"}, expect=200
    )

    assert "Content-Encoding" not in picture.headers
    assert "Content-Encoding" not in api.request("POST", "/guests").headers


def test_a_socket_opens_with_the_servers_time_only_if_asked(site):
    with socket(site, "/lobby?server_time=true") as asked, socket(site, "/lobby") as other:
        first = asked.receive()

        assert asked.next()["type"] == other.receive()["type"] == "snapshot"
    age = datetime.now(UTC) - datetime.fromisoformat(first["server_time"])
    assert timedelta(0) <= age < timedelta(minutes=1)


def test_a_socket_that_waits_for_a_token_gives_the_time_meanwhile(site):
    with socket(site, "/me?server_time=true") as mine:
        assert mine.receive()["type"] == "heartbeat"
