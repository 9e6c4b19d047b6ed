"""Runs the examples as a reader would: as programs, against a real server."""

import os
import sys

from tests.support.processes import ROOT, Command

EXAMPLES = ROOT / "examples"


def environment(**variables):
    inherited = {name: value for name, value in os.environ.items() if name != "BAGHBAKRI_TOKEN"}
    return {**inherited, "no_proxy": "*", "PYTHONPATH": str(ROOT / "clients/python"), **variables}


def python(script):
    return [sys.executable, EXAMPLES / script]


def bot_process(script, account, **variables):
    """The bot, with a token that can only play."""
    token = account.post("/me/tokens", name="bot", scopes=["play"])["token"]
    return Command(
        account.url,
        program=python(script),
        environment=environment(BAGHBAKRI_TOKEN=token, **variables),
        ready="is taking challenges",
    )


def challenge(user, bot, **asked):
    """The challenge, once it has been answered."""
    made = user.post("/challenges", username=bot.username, **asked)
    return user.get(f"/challenges/{made['id']}", wait_seconds=60)


def after_opponent(user, game_id, side):
    """The game, once it is this side's turn or has ended."""
    path = f"/games/{game_id}"
    while (game := user.get(path))["status"] == "active" and game["turn"] != side:
        news = user.get(f"{path}/events", after=game["last_event_id"], wait_seconds=60)
        assert news["results"], "The opponent did not move."
    return game


def play_out(user, game_id, side):
    while (game := after_opponent(user, game_id, side))["status"] == "active":
        user.play(game, game["legal_moves"][0])
    return game
