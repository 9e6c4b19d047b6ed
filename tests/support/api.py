"""A client of the API, for Django in this process or for a real server."""

import json
from copy import copy
from itertools import count

import httpx
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, connection
from django.test import TestCase

from tests.support.contract import check_response

PASSWORD = "a-long-walk-to-the-well"
_names = count(1)


def committing():
    """Runs `on_commit` work at the end, although the test's own transaction never commits."""
    return TestCase.captureOnCommitCallbacks(execute=connection.in_atomic_block)


class InProcess(httpx.WSGITransport):
    def __init__(self, address="127.0.0.1"):
        super().__init__(app=WSGIHandler(), remote_addr=address, raise_app_exceptions=False)

    def handle_request(self, request):
        for signal in (request_started, request_finished):
            signal.disconnect(close_old_connections)
        try:
            with committing():
                response = super().handle_request(request)
                content = b"".join(response.iter_raw())
            return httpx.Response(response.status_code, headers=response.headers, content=content)
        finally:
            for signal in (request_started, request_finished):
                signal.connect(close_old_connections)


class Api:
    """Paths are relative to /api/v1, unless they are whole URLs. `expect` asserts the status."""

    token = None
    user = None

    def __init__(self, url="http://testserver", transport=None):
        self.url = url
        self.http = httpx.Client(transport=transport, timeout=70, trust_env=False)

    @property
    def id(self):
        return self.user["id"]

    @property
    def username(self):
        return self.user["username"]

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def request(self, method, path, body=None, *, expect=None, headers=None, **options):
        url = path if path.startswith("http") else f"{self.url}/api/v1{path}"
        headers = {**self.headers, **(headers or {})}
        if body is not None:
            options["content"] = json.dumps(body)
            headers.setdefault("Content-Type", "application/json")
        response = self.http.request(method, url, headers=headers, **options)
        if expect is not None:
            assert response.status_code == expect, response.text
        content_type = response.headers.get("Content-Type", "")
        check_response(method, url, response.status_code, content_type, response.content)
        return response

    def ok(self, method, path, body=None, **options):
        """The JSON of an answer that must be a success."""
        response = self.request(method, path, body, **options)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def get(self, path, **params):
        return self.ok("GET", path, params=params or None)

    def post(self, path, **body):
        return self.ok("POST", path, body)

    def delete(self, path):
        return self.ok("DELETE", path)

    def refused(self, method, path, body=None, **options):
        """The problem of an answer that must be a refusal."""
        response = self.request(method, path, body, **options)
        assert response.headers["Content-Type"] == "application/problem+json", response.text
        return response.json()

    def with_session(self, session):
        other = copy(self)
        other.token, other.user = session["token"], session["user"]
        return other

    def guest(self):
        return self.with_session(self.post("/guests"))

    def register(self, username=None, **fields):
        fields = {"username": username or f"player{next(_names)}", "password": PASSWORD, **fields}
        return self.with_session(self.post("/users", **fields))

    def play(self, game, *moves):
        for move in moves:
            game = self.post(f"/games/{game['id']}/moves", move=move)
        return game


class Table:
    """Two people in a game, started through a room."""

    def __init__(self, goat, tiger, **room):
        self.goat, self.tiger = goat, tiger
        self.room = goat.post("/rooms", side="goat", **{"ruleset": "bagh-chal", **room})
        self.id = tiger.post(f"/rooms/{self.room['id']}/join")["game_id"]
        self.path = f"/games/{self.id}"

    @property
    def game(self):
        return self.goat.get(self.path)

    def play(self, *moves):
        game = self.game
        for move in moves:
            game = getattr(self, game["turn"]).play(game, move)
        return game


def apply_event(game, event):
    """What a client does to keep its snapshot current."""
    fresh = {name: value for name, value in event.items() if name in game and name != "id"}
    played = {"moves": [*game["moves"], event["move"]]} if event["type"] == "move" else {}
    return {**game, **fresh, **played, "last_event_id": event["id"]}
