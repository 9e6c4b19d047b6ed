"""Play Tigers and Goats in a terminal, against the AI, a friend or a bot."""

import argparse
import json
import os
import sys
from itertools import pairwise
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

WIDTH, HEIGHT = 48, 16


class Refused(Exception):
    pass


class Client:
    def __init__(self, url, token):
        self.api, self.token = url.rstrip("/") + "/api/v1", token

    def call(self, path, body=None):
        """GET, or POST if there is a body."""
        request = Request(self.api + path, None if body is None else json.dumps(body).encode())
        request.add_header("Content-Type", "application/json")
        if self.token:
            request.add_header("Authorization", f"Bearer {self.token}")
        try:
            with urlopen(request, timeout=40) as response:
                return json.load(response)
        except HTTPError as error:
            if error.headers.get_content_type() != "application/problem+json":
                raise
            raise Refused(json.load(error)["detail"]) from None


def draw(ruleset, game):
    """Any board, from its ruleset's points and lines."""
    at = {p["name"]: (round(p["x"] * WIDTH), round(p["y"] * HEIGHT)) for p in ruleset["points"]}
    rows = [[" "] * (WIDTH + 4) for _ in range(HEIGHT + 1)]
    for line in ruleset["lines"]:
        for (x, y), (end_x, end_y) in pairwise(at[name] for name in line["points"]):
            across, down = end_x - x, end_y - y
            mark = "-" if not down else "|" if not across else "\\" if across * down > 0 else "/"
            steps = abs(down or across)
            for step in range(1, steps):
                column = x + 1 + round(across * step / steps)
                rows[y + down * step // steps][column] = ":" if line["purple"] else mark
    for name, (x, y) in at.items():
        piece = {"tiger": "T", "goat": "G"}.get(game["board"].get(name))
        rows[y][x : x + 4] = f"{piece}:{name}" if piece else f" {name} "
    print("", *("".join(row).rstrip() for row in rows), sep="\n")
    last = f" Last move: {game['moves'][-1]}." if game["moves"] else ""
    print(f"\nGoats in the shed: {game['goats_in_shed']}, killed: {game['goats_killed']}.{last}")


def start(client, options):
    """The id of the game that the options ask for."""
    wish = {"ruleset": options.ruleset, "side": options.side}
    if options.challenge:
        return challenge(client, {**wish, "username": options.challenge})
    if options.join:
        room = client.call(f"/rooms/{quote(options.join)}/join", {})
    elif options.invite:
        room = client.call("/rooms", {**wish, "private": True})
        print(f"Waiting for your friend, who adds: --join {room['id']}", flush=True)
    else:
        return client.call("/games", {**wish, "opponent": "ai", "ai_level": options.ai_level})["id"]
    while not room["game_id"]:
        if room["status"] == "closed":
            raise Refused("The room has closed.")
        room = client.call(f"/rooms/{room['id']}?wait_seconds=30")
    return room["game_id"]


def challenge(client, wish):
    made = client.call("/challenges", wish)
    print(f"Waiting for {wish['username']} to accept.", flush=True)
    while made["status"] == "pending":
        made = client.call(f"/challenges/{made['id']}?wait_seconds=30")
    if not made["game_id"]:
        raise Refused(f"The challenge was {made['status']}.")
    return made["game_id"]


def take_turn(client, path, game):
    while True:
        typed = input(f"Your move as {game['turn']} (? lists them, or resign): ").strip()
        try:
            if typed in ("", "?"):
                print(" ".join(game["legal_moves"]))
            elif typed == "resign":
                return client.call(f"{path}/resign", {})
            else:
                return client.call(f"{path}/moves", {"move": typed, "revision": game["revision"]})
        except Refused as refusal:
            print(refusal)
            if (fresh := client.call(path))["last_event_id"] != game["last_event_id"]:
                return fresh


def play(client, options):
    client.token = client.token or client.call("/guests", {})["token"]
    my_id, path = client.call("/me")["id"], f"/games/{start(client, options)}"
    game = client.call(path)
    ruleset, drawn = client.call(f"/rulesets/{game['ruleset']}"), None
    print(f"Game {game['id']}")
    while True:
        if drawn != game["revision"]:
            drawn = game["revision"]
            draw(ruleset, game)
        if game["status"] != "active":
            break
        if game["players"][game["turn"]].get("id") == my_id:
            game = take_turn(client, path, game)
        else:
            client.call(f"{path}/events?after={game['last_event_id']}&wait_seconds=30")
            game = client.call(path)
    result = game["result"] or {"winner": None, "reason": game["status"]}
    print(f"Winner: {result['winner'] or 'nobody'} ({result['reason']})")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="You play as a guest, unless BAGHBAKRI_TOKEN is set."
    )
    parser.add_argument("url", nargs="?", default="http://127.0.0.1:8000")
    parser.add_argument("--ruleset", default="bagh-bakri", help="or bagh-chal, or aadu-puli")
    parser.add_argument("--side", default="goat", choices=["goat", "tiger", "random"])
    opponent = parser.add_mutually_exclusive_group()
    opponent.add_argument("--ai-level", type=int, default=3, help="from 1 to 8")
    opponent.add_argument("--invite", action="store_true", help="open a private room")
    opponent.add_argument("--join", metavar="ROOM", help="join a room")
    opponent.add_argument("--challenge", metavar="USERNAME", help="challenge a person or a bot")
    options = parser.parse_args()
    try:
        play(Client(options.url, os.environ.get("BAGHBAKRI_TOKEN")), options)
    except Refused as refusal:
        sys.exit(str(refusal))
    except (OSError, ValueError) as error:
        sys.exit(f"No answer from a game server at {options.url}: {error}")
    except (EOFError, KeyboardInterrupt):
        sys.exit("\nYou left the game.")


if __name__ == "__main__":
    main()
