import pytest

from rooms.core.limits import budgets
from rooms.core.limits.budgets import network_of


def test_a_trailing_slash_is_accepted_without_a_redirect(alice):
    alice.request("POST", "/games/", {"opponent": "local"}, expect=201)


def test_curls_default_content_type_is_read_as_json(alice):
    form = {"Content-Type": "application/x-www-form-urlencoded"}

    assert alice.ok("POST", "/rooms", {"name": "a&b=c"}, headers=form)["name"] == "a&b=c"


@pytest.mark.parametrize(
    ("method", "path", "code"),
    [
        ("GET", "/nothing", "not_found"),
        ("POST", "http://testserver/api/v2/games", "not_found"),
        ("PUT", "/games", "method_not_allowed"),
        ("GET", "/me", "token_required"),
    ],
)
def test_every_error_is_a_problem_that_another_origin_can_read(api, method, path, code):
    response = api.request(
        method, path, headers={"Origin": "https://example.org", "Accept": "text/html"}
    )

    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert (response.json()["code"], response.json()["status"]) == (code, response.status_code)


def test_a_browser_may_send_a_token_from_any_origin(api):
    asking = {"Origin": "https://example.org", "Access-Control-Request-Method": "POST"}

    response = api.request("OPTIONS", "/games", headers=asking, expect=200)

    assert "authorization" in response.headers["Access-Control-Allow-Headers"]


def test_a_response_tells_the_servers_time(api, time):
    assert api.request("GET", "/rulesets").headers["Server-Time"] == "2030-01-01T12:00:00.000Z"


def test_a_ruleset_is_enough_to_draw_its_board(api):
    ruleset = api.get("/rulesets/aadu-puli")

    assert ruleset in api.get("/rulesets")["results"]
    assert (len(ruleset["points"]), ruleset["points"][0]) == (23, {"name": "a1", "x": 0.5, "y": 0})
    assert {"points": ["a2", "a3", "a4"], "purple": False} in ruleset["lines"]


def test_browsing_to_the_limit_leaves_moves_their_own_budget(table, limits):
    for _ in range(budgets.REQUESTS.limit):
        budgets.REQUESTS.spend(table.goat.id)

    refusal = table.goat.request("GET", table.path, expect=429)
    move = table.goat.request("POST", f"{table.path}/moves", {"move": "c3"}, expect=201)

    assert refusal.headers["Retry-After"] == "60"
    assert move.headers["RateLimit-Remaining"] == str(budgets.MOVES.limit - 1)
    table.tiger.request("GET", table.path, expect=200)


def test_limits_are_published(api):
    limits = api.get("/limits")

    assert {"moves", "log_ins_by_name"} <= {budget["name"] for budget in limits["budgets"]}
    assert "active_games" in {cap["name"] for cap in limits["caps"]}


def test_one_ipv6_network_counts_as_one_address():
    assert (
        network_of("2001:db8::1") == network_of("2001:db8::ffff:2") != network_of("2001:db8:1::1")
    )
    assert network_of("::ffff:192.0.2.1") == network_of("192.0.2.1") == "192.0.2.1"
