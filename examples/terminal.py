"""Play Tigers and Goats in a terminal, against the AI, a friend or a bot."""

import argparse
import os
import sys
from itertools import pairwise

from baghbakri_client import Client, ClientError, Problem

WIDTH, HEIGHT = 48, 16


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
        return challenge(client, options.challenge, wish)
    if options.join:
        room = client.join_room(options.join)
    elif options.invite:
        room = client.create_room(**wish, private=True)
        print(f"Waiting for your friend, who adds: --join {room['id']}", flush=True)
    else:
        return client.create_game(**wish, opponent="ai", ai_level=options.ai_level)["id"]
    while not room["game_id"]:
        if room["status"] == "closed":
            sys.exit("The room has closed.")
        room = client.get_room(room["id"], wait_seconds=30)
    return room["game_id"]


def challenge(client, username, wish):
    made = client.create_challenge(username=username, **wish)
    print(f"Waiting for {username} to accept.", flush=True)
    while made["status"] == "pending":
        made = client.get_challenge(made["id"], wait_seconds=30)
    return made["game_id"] or sys.exit(f"The challenge was {made['status']}.")


def take_turn(live, game):
    typed = input(f"Your move as {game['turn']} (? lists them, or resign): ").strip()
    try:
        if typed in ("", "?"):
            print(" ".join(game["legal_moves"]))
        elif typed == "resign":
            live.command("resign")
        else:
            live.move(typed, game["revision"])
    except Problem as refusal:
        print(refusal)


def play(client, options):
    client.token = client.token or client.create_guest()["token"]
    with client.follow_game(start(client, options)) as live:
        ruleset, drawn = client.get_ruleset(live.state["ruleset"]), None
        print(f"Game {live.state['id']}")
        for game in live.turns():
            if drawn != game["revision"]:
                drawn = game["revision"]
                draw(ruleset, game)
            take_turn(live, game)
        draw(ruleset, live.state)
        result = live.state["result"] or {"winner": None, "reason": live.state["status"]}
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
        with Client(options.url, os.environ.get("BAGHBAKRI_TOKEN")) as client:
            play(client, options)
    except (ClientError, ValueError) as error:
        sys.exit(str(error))
    except (EOFError, KeyboardInterrupt):
        sys.exit("\nYou left the game.")


if __name__ == "__main__":
    main()
