"""A client as the guide describes it: it retries, and turns to another web process."""

import asyncio
import secrets
from itertools import cycle

import httpx

RETRY_SECONDS = 0.3


class Client:
    """`first` chooses the web process that it begins with."""

    def __init__(self, urls, records, first=0):
        self.records = records
        self.headers, self.user = {}, None
        self._urls = cycle([*urls[first % len(urls) :], *urls[: first % len(urls)]])
        self.url = next(self._urls)
        # No TLS is used, and loading the certificates would take longer than a game.
        self.http = httpx.AsyncClient(timeout=150, trust_env=False, verify=False)

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.http.aclose()

    def adopt(self, session):
        self.headers, self.user = {"Authorization": f"Bearer {session['token']}"}, session["user"]
        return self

    async def sign_up(self, username=None):
        account = {"username": username, "password": "a-long-walk-to-the-well"}
        session = await (self.post("/users", **account) if username else self.post("/guests"))
        self.records.sessions.append(session)
        return self.adopt(session)

    async def fail_over(self):
        self.url = next(self._urls)
        await asyncio.sleep(RETRY_SECONDS)

    async def once(self, method, path, headers=None, **options):
        url = f"{self.url}/api/v1{path}" if path.startswith("/") else path
        return await self.http.request(
            method, url, headers={**self.headers, **(headers or {})}, **options
        )

    async def request(self, method, path, **options):
        """The first answer that is not the server's own failure."""
        while True:
            try:
                response = await self.once(method, path, **options)
            except httpx.TransportError:
                self.records.counts["requests cut off or refused"] += 1
            else:
                if response.status_code < 500:
                    return response
                self.records.counts[f"answers {response.status_code}"] += 1
                if not asks_to_retry(response):
                    self.records.surprises.append(describe(response))
            await self.fail_over()

    async def get(self, path, **params):
        return _json_of(await self.request("GET", path, params=params or None))

    async def post(self, path, **body):
        """With a key, or a lost answer would start a second game, which a live one forbids."""
        key = {"Idempotency-Key": secrets.token_hex(16)} if self.headers else {}
        return _json_of(await self.request("POST", path, json=body, headers=key))

    async def list(self, path):
        results = []
        while path:
            page = await self.get(path)
            results, path = results + page["results"], page["next"]
        return results


def asks_to_retry(response):
    return response.status_code == 503 and response.headers.get("Retry-After", "").isdecimal()


def describe(response):
    request = response.request
    return f"{request.method} {request.url.path} was {response.status_code}: {response.text[:200]}"


def _json_of(response):
    assert response.is_success, describe(response)
    return response.json()
