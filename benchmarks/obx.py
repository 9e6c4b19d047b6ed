"""How a flood of OBX requests delays the AI's replies in a live game, on the embedded server."""

import statistics
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.support.processes import Web, site_environment

POSITION = "TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0 mC3 #g1"
CLIENTS = 50
SECONDS = 5


def live_replies(http: httpx.Client) -> list[float]:
    """The time from sending a move to having the answer of level 3."""
    headers = {"Authorization": f"Bearer {http.post('/api/v1/guests').json()['token']}"}
    asked, times = {"opponent": "ai", "ruleset": "bagh-chal", "ai_level": 3}, []
    end = time.monotonic() + SECONDS
    while time.monotonic() < end:
        game = http.post("/api/v1/games", json=asked, headers=headers).json()
        path, began = f"/api/v1/games/{game['id']}", time.monotonic()
        game = http.post(f"{path}/moves", json={"move": "c3"}, headers=headers).json()
        wait = {"after": game["last_event_id"], "wait_seconds": 30}
        assert http.get(f"{path}/events", params=wait).json()["results"]
        times.append(time.monotonic() - began)
    return times


def obx_reply(http: httpx.Client) -> tuple[int, float]:
    began = time.monotonic()
    return http.get("/obx", params={"obx": POSITION}).status_code, time.monotonic() - began


def flood(http: httpx.Client, stop: threading.Event) -> list[tuple[int, float]]:
    replies = []
    while not stop.is_set():
        replies.append(obx_reply(http))
    return replies


def report(name: str, times: list[float]) -> None:
    median, worst = statistics.median(times) * 1000, max(times) * 1000
    print(f"{name:20} median {median:5.0f} ms, worst {worst:5.0f} ms, of {len(times)}")


def measure(url: str) -> None:
    with (
        httpx.Client(base_url=url, timeout=60, trust_env=False) as player,
        httpx.Client(base_url=url, timeout=60, trust_env=False) as crowd,
        ThreadPoolExecutor(CLIENTS) as threads,
    ):
        alone, quiet = [obx_reply(crowd)[1] for _ in range(5)], live_replies(player)
        stop = threading.Event()
        floods = [threads.submit(flood, crowd, stop) for _ in range(CLIENTS)]
        try:
            busy = live_replies(player)
        finally:
            stop.set()
        replies = [reply for future in floods for reply in future.result()]
    report("OBX, alone", alone)
    report("OBX, in the flood", [seconds for _, seconds in replies])
    report("live, alone", quiet)
    report("live, in the flood", busy)
    print("OBX statuses:", dict(Counter(status for status, _ in replies)))
    print(
        f"The flood slows a live reply {statistics.median(busy) / statistics.median(quiet):.1f}x."
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Web(site_environment(folder)) as web:
        measure(web.url)
