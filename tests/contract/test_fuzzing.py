"""Schemathesis on every operation: logged in, with real ids, and on PostgreSQL."""

import socket

import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.specs.openapi import checks

from gameserver.contract.examples import REQUESTS
from tests.support.api import Table
from tests.support.tournaments import Cup

CONFORMANCE = [
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
EXAMPLES_AN_OPERATION = 8


@pytest.fixture(autouse=True)
def _no_name_resolves(monkeypatch):
    """The fuzzer invents webhook and push addresses, and none may even be looked up."""
    resolve = socket.getaddrinfo

    def only_loopback(host, *args, **kwargs):
        if host != "127.0.0.1":
            raise socket.gaierror("No such host")
        return resolve(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)


class World:
    """A user with one of everything."""

    def __init__(self, api):
        self.me, other = api.register(), api.register()
        me = self.me
        finished = Table(me, other)
        finished.play("c3", "a1-b2")
        me.post(f"{finished.path}/resign")
        self.ids = {
            "game_id": [
                Table(me, other).id,
                finished.id,
                me.post("/games", opponent="ai")["id"],
                me.post("/imports", **REQUESTS["ImportInput"])["results"][0]["id"],
            ],
            "room_id": [me.post("/rooms")["id"], other.post("/rooms", side="goat")["id"]],
            "analysis_id": [me.post("/analyses", **REQUESTS["AnalysisInput"])["id"]],
            "client_id": [me.post("/apps", **REQUESTS["AppInput"])["client_id"]],
            "challenge_id": [other.post("/challenges", username=me.username)["id"]],
            "seek_id": [me.post("/seeks", clock={"days_per_move": 3})["id"]],
            "webhook_id": [me.post("/webhooks", **REQUESTS["NewWebhookInput"])["id"]],
            "subscription_id": [
                me.post("/me/push-subscriptions", **REQUESTS["PushSubscriptionInput"])["id"]
            ],
            "token_id": [me.post("/me/tokens", **REQUESTS["PersonalTokenInput"])["id"]],
            "tournament_id": [Cup(me, [me, other]).id, Cup(other).id],
            "puzzle_id": [me.get("/puzzles/daily")["id"]],
            "leg_id": [1],
            "username": [me.username, other.username],
            "ruleset": ["bagh-chal", "aadu-puli"],
            "ruleset_id": ["bagh-chal"],
            "ai_level": [1],
        }


def fuzz(operation, world, statuses):
    cases = operation.as_strategy() | operation.as_strategy(generation_mode=GenerationMode.NEGATIVE)

    @seed(1)
    @settings(
        max_examples=EXAMPLES_AN_OPERATION,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(cases, st.integers(0, 4))
    def send(case, pick):
        if pick < 4:
            real = {
                name: world.ids[name][pick % len(world.ids[name])] for name in case.path_parameters
            }
            case.path_parameters = real
        case.headers.pop("Authorization", None)
        # Schemathesis asks for gzip, but its client for WSGI doesn't unpack it.
        response = case.call(headers={**world.me.headers, "Accept-Encoding": "identity"})
        case.validate_response(response, checks=CONFORMANCE)
        statuses.append(response.status_code)

    send()


def test_no_request_gets_a_500_or_an_answer_outside_the_schema(postgres_api):
    connection.settings_dict["CONN_MAX_AGE"] = None  # Or each request would connect anew.
    schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", WSGIHandler())
    world, statuses = World(postgres_api), []
    operations = [result.ok() for result in schema.get_all_operations()]

    # Deletions come last, so that the others find something to work on.
    for operation in sorted(operations, key=lambda operation: operation.method == "delete"):
        fuzz(operation, world, statuses)
        if world.me.request("GET", "/me").status_code == 401:
            world = World(postgres_api)

    # 500 is declared nowhere, so it would have failed above. This guards against a toothless run.
    assert sum(status < 300 for status in statuses) > len(operations)
