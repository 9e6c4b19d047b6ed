"""Lets test_scenarios.py work the Python library, as driver.mjs does the JavaScript one.

Each line of input is a request in JSON, whose `do` names a method below. Each line of output is
its `result`, or the code of its refusal as `error`.
"""

import json
import sys
import threading

from baghbakri_client import Client, Patience, Problem


class Driver:
    client = None

    def connect(self, url, token, patience_seconds):
        if self.client:
            self.client.close()
        self.client = Client(url, token, patience=Patience(patience_seconds, 0.1, None))
        self.views, self.events = {}, {}

    def follow(self, kind, id=None):
        view = self.views[kind] = getattr(self.client, f"follow_{kind}")(*filter(None, [id]))
        events = self.events[kind] = []

        def collect():
            for event in view:
                events.append(event.get("id"))

        threading.Thread(target=collect, daemon=True).start()

    def state(self, kind):
        view = self.views[kind]
        state = {"rooms" if kind == "lobby" else kind: view.state, "events": self.events[kind]}
        if kind == "game":
            remaining = {side: view.remaining_ms(side) for side in ("goat", "tiger")}
            state["remaining_ms"] = view.state["clock"] and remaining
            state |= {"my_side": view.my_side, "my_turn": view.my_turn}
        return state

    def move(self, move):
        self.views["game"].move(move)

    def command(self, type, action=None):
        self.views["game"].command(type, action)

    def create_game(self, body):
        return self.client.create_game(**body)

    def my_games(self, limit):
        return [game["id"] for game in self.client.list_my_games(limit=limit)]

    def server_time(self):
        return self.client.server_time().timestamp() * 1000


if __name__ == "__main__":
    driver = Driver()
    for request in map(json.loads, sys.stdin):
        try:
            answer = {"result": getattr(driver, request.pop("do"))(**request)}
        except Problem as problem:
            answer = {"error": problem.code}
        print(json.dumps(answer), flush=True)
