"""Reviews, imports, downloads and pictures on a real embedded server.

Run `baghbakri solve` first, then `python -m benchmarks.replays`.
"""

import argparse
import random
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import psutil

from engine import BAGH_CHAL, Game
from engine.data_folder import data_folder
from engine.records import Record, write_record
from engine.solution import Solutions, solution_path
from tests.support.positions import random_game
from tests.support.processes import Web, site_environment
from tests.support.records import baghchal_package

REVIEW_PLIES = 60


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def guest(url):
    token = httpx.post(f"{url}/api/v1/guests", trust_env=False).json()["token"]
    return httpx.Client(
        base_url=f"{url}/api/v1",
        headers={"Authorization": f"Bearer {token}"},
        event_hooks={"response": [httpx.Response.raise_for_status]},
        timeout=120,
        trust_env=False,
    )


def as_text(games):
    return "\n".join(write_record(Record.from_game(game)) for game in games)


def long_game(seed):
    """Random moves, but none that ends the game."""
    chance, game = random.Random(seed), Game.start(BAGH_CHAL)
    while len(game.moves) < REVIEW_PLIES:
        going_on = [after for move in game.legal_moves() if not (after := game.play(move)).result]
        game = chance.choice(going_on) if going_on else Game.start(BAGH_CHAL)
    return game


def measure_review(client):
    def review(game):
        client.post(f"/games/{game['id']}/review")
        answer = client.get(f"/games/{game['id']}/review?wait_seconds=60").json()
        assert answer["exact"]
        assert len(answer["moves"]) == REVIEW_PLIES

    games = client.post("/imports", content=as_text(map(long_game, range(5)))).json()["results"]
    ours = [seconds(lambda game=game: review(game)) for game in games]
    package = baghchal_package()
    theirs = seconds(lambda: package.engine.Engine(depth=5).get_best_move(package.env.Board()))
    print(
        f"Exact review of {REVIEW_PLIES} plies: median {statistics.median(ours):.2f} s, "
        f"slowest {max(ours):.2f} s. baghchal's first move at depth 5: {theirs:.2f} s. "
        f"Slowest review / baghchal: {max(ours) / theirs:.3f} (target: below 1)."
    )


def cpu_seconds(web):
    server = psutil.Process(web.popen.pid)
    return sum(sum(process.cpu_times()[:2]) for process in (server, *server.children()))


def measure_import(client, web, games):
    """The same games in tenths and whole, with half the tenths on either side of the whole."""

    def cost(some):
        text, before = as_text(some), cpu_seconds(web)
        elapsed = seconds(lambda: client.post("/imports", content=text))
        return elapsed, cpu_seconds(web) - before

    cost(games[:20])  # Starts the process that reads long texts.
    size = len(games) // 10
    parts = [games[index * size : (index + 1) * size] for index in range(10)]
    tenths = [cost(part) for part in parts[:5]]
    whole = cost(games)
    tenths += [cost(part) for part in parts[5:]]
    for index, name in enumerate(("elapsed", "CPU")):
        small, large = statistics.mean(tenth[index] for tenth in tenths), whole[index]
        print(
            f"Import, {name} time: {size} games {small:.2f} s, {len(games)} games {large:.2f} s. "
            f"Ratio {large / small:.1f} (linear: 10)."
        )


def measure_download(client, web):
    server = psutil.Process(web.popen.pid)
    before = peak = server.memory_info().rss
    size = 0
    with client.stream("GET", "/me/games/export") as response:
        for chunk in response.iter_bytes():
            size, peak = size + len(chunk), max(peak, server.memory_info().rss)
    print(f"Download of {size / 1e6:.1f} MB: the server grew by {(peak - before) / 1e6:.1f} MB.")


def move_times(player, keep_going):
    times = []
    while keep_going(len(times)):
        game = player.post("/games", json={"opponent": "local"}).json()
        while game["legal_moves"] and keep_going(len(times)):
            start = time.perf_counter()
            move = {"move": random.choice(game["legal_moves"])}
            game = player.post(f"/games/{game['id']}/moves", json=move).json()
            times.append((time.perf_counter() - start) * 1000)
    p95 = statistics.quantiles(times, n=20)[-1]
    return f"median {statistics.median(times):.1f} ms, p95 {p95:.1f} ms"


def measure_moves(client, player, games):
    text = as_text(games[:300])
    gif = f"/games/{client.get('/me/games?limit=1').json()['results'][0]['id']}/picture.gif"
    loads = {
        "GIFs are drawn": lambda: [client.get(gif) for _ in range(8)],
        "games are imported": lambda: client.post("/imports", content=text),
    }
    print(f"Moves on an idle server: {move_times(player, lambda count: count < len(games) // 3)}.")
    with ThreadPoolExecutor(1) as thread:
        for name, load in loads.items():
            job = thread.submit(load)
            print(f"Moves while {name}: {move_times(player, lambda _, job=job: not job.done())}.")
            job.result()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="the larger import, 30 to 1000")
    count = parser.parse_args().games
    if Solutions(data_folder()).find(BAGH_CHAL) is None:
        sys.exit("This needs the solution: run `baghbakri solve` first.")
    games = [random_game(BAGH_CHAL, seed) for seed in range(count)]
    with tempfile.TemporaryDirectory() as folder:
        link = solution_path(Path(folder), BAGH_CHAL)
        link.parent.mkdir()
        link.symlink_to(solution_path(data_folder(), BAGH_CHAL))
        with Web(site_environment(folder)) as web:
            client = guest(web.url)
            measure_review(client)
            measure_import(client, web, games)
            measure_download(client, web)
            measure_moves(client, guest(web.url), games)


if __name__ == "__main__":
    main()
