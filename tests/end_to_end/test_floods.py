import socket as tcp
from contextlib import ExitStack
from functools import partial

import pytest

from rooms.core.limits.budgets import USER_WAITS
from tests.support.api import Api, Table
from tests.support.processes import Web, eventually, site_environment
from tests.support.sockets import socket


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    with Web(
        site_environment(tmp_path_factory.mktemp("limited"), BAGHBAKRI_RATE_LIMITS="on")
    ) as web:
        yield web
    assert "Traceback" not in web.output, web.output


def test_a_user_with_too_many_sockets_is_refused_another_but_can_still_move(limited):
    site = Api(limited.url)
    table = Table(site.guest(), site.guest())
    poll = f"{table.path}/events?after=99&wait_seconds=0.01"

    with ExitStack() as held:
        for _ in range(USER_WAITS.limit):
            held.enter_context(socket(table.goat, table.path)).next("snapshot")

        with socket(table.goat, table.path) as one_more:
            assert one_more.close_code() == 4429
        assert table.goat.refused("GET", poll)["limit"] == "user_waits"
        table.tiger.request("GET", poll, expect=200)
        assert table.play("c3", "a1-a2")["ply"] == 2
    eventually(lambda: table.goat.request("GET", poll).status_code == 200)


def test_opening_a_socket_counts_as_a_request_and_a_command_does_not(limited):
    site = Api(limited.url)
    table = Table(site.guest(), site.guest())

    def left(caller):
        headers = caller.request("GET", table.path).headers
        return int(headers["RateLimit-Remaining"]), int(headers["RateLimit-Reset"])

    def spent_on_a_socket(caller):
        before, reset_before = left(caller)
        with socket(caller, table.path) as opened:
            opened.command(type="move", move="a1")
        after, reset_after = left(caller)
        return reset_after <= reset_before and before - after  # Unless a new minute began.

    for caller in (table.goat, site):
        assert eventually(partial(spent_on_a_socket, caller)) == 2


def test_clients_that_stall_while_sending_or_reading_hold_up_no_move(limited):
    site = Api(limited.url)
    table = Table(site.guest(), site.guest())
    half_a_move = (
        f"POST /api/v1{table.path}/moves HTTP/1.1\r\nHost: x\r\nContent-Length: 50\r\n\r\n{{"
    )
    script = "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"
    a_large_file = f"GET {script} HTTP/1.1\r\nHost: x\r\n\r\n"

    with ExitStack() as held:
        for request in [half_a_move, a_large_file * 10] * 8:
            stalled = held.enter_context(tcp.create_connection(("127.0.0.1", limited.port)))
            stalled.sendall(request.encode())

        assert table.play("c3", "a1-a2")["ply"] == 2
