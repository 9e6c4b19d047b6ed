import re
from pathlib import Path

import pytest

import gameserver.web
from gameserver.web.urls import ADDRESSES

ROUTES = Path(gameserver.web.__file__).parent / "static/web/js/routes.js"
CLIENT_ADDRESSES = re.findall(r'^  "(/.*)": \w+,$', ROUTES.read_text(), re.MULTILINE)


def test_the_server_serves_each_of_the_clients_addresses_and_no_more(client):
    assert len(CLIENT_ADDRESSES) == len(ADDRESSES)
    for address in CLIENT_ADDRESSES:
        response = client.get(re.sub(r":\w+", "abc123", address))
        assert (response.status_code, response["Content-Type"][:9]) == (200, "text/html"), address


def test_the_page_may_run_only_this_sites_own_files(client):
    policy = client.get("/")["Content-Security-Policy"]

    sources = {source for rule in policy.split("; ") for source in rule.split()[1:]}
    assert sources == {"'none'", "'self'", "'script'"}
    assert policy.startswith("default-src 'none'")


@pytest.mark.parametrize(("method", "address"), [("GET", "/games/a/b"), ("POST", "/games/abc")])
def test_anything_else_is_a_problem(client, method, address):
    response = client.generic(method, address)

    assert (response.status_code, response["Content-Type"]) == (404, "application/problem+json")
