"""A bot that takes challenges, and outlasts outages: BAGHBAKRI_TOKEN=... python bot.py [URL]"""

import json
import os
import random
import sys
import time
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

API = (sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000").rstrip("/") + "/api/v1"
TOKEN = os.environ.get("BAGHBAKRI_TOKEN") or sys.exit("Set BAGHBAKRI_TOKEN to the bot's token.")
HEADERS = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}


def choose_move(game):
    """Your engine goes here."""
    kills = [move for move in game["legal_moves"] if "x" in move]
    return random.choice(kills or game["legal_moves"])


def call(path, body=None):
    """GET, or POST if there is a body. Tries until the server gives an answer or a refusal."""
    request = Request(API + path, None if body is None else json.dumps(body).encode(), HEADERS)
    while True:
        try:
            with urlopen(request, timeout=40) as response:
                return json.load(response)
        except (OSError, HTTPException) as error:
            if isinstance(error, HTTPError) and error.code < 500:
                problem = json.load(error)
                print(f"{path}: {problem['detail']}", flush=True)
                if problem["code"] in ("invalid_token", "insufficient_scope"):
                    sys.exit(1)
                if problem["code"] != "rate_limited":
                    return None  # Too late, for instance: the game ended while we thought.
                time.sleep(problem["retry_after_seconds"])
            else:
                print(f"Reconnecting: {error}", flush=True)
                time.sleep(random.uniform(0.5, 1.5))


def run(choose_move, accepts=lambda challenge: True):
    me = call("/me")
    print(f"{me['username']} is taking challenges.", flush=True)
    while True:
        # Noted before we look, so that whatever happens meanwhile ends the wait below at once.
        after = call("/me")["last_event_id"]
        for challenge in call("/challenges?direction=incoming")["results"]:
            answer = "accept" if accepts(challenge) else "decline"
            call(f"/challenges/{challenge['id']}/{answer}", {})
        for game in call("/me/games?status=active&limit=200")["results"]:
            if game["players"][game["turn"]].get("id") == me["id"]:
                # With the revision, a move that is sent twice is played once.
                move = {"move": choose_move(game), "revision": game["revision"]}
                call(f"/games/{game['id']}/moves", move)
        call(f"/me/events?after={after}&wait_seconds=30")


if __name__ == "__main__":
    run(choose_move)
