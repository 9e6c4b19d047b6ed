"""A tournament, driven through the API."""

from tests.support.ranked import BLITZ


class Cup:
    """With `time`, it also runs the sweeps."""

    def __init__(self, organiser, players=(), time=None, **options):
        self.organiser, self.time, self.players = organiser, time, {}
        usual = {"name": "Club evening", "format": "swiss", "ruleset": "bagh-chal", "clock": BLITZ}
        self.id = organiser.post("/tournaments", **{**usual, "pause_seconds": 0, **options})["id"]
        self.path = f"/tournaments/{self.id}"
        for player in players:
            self.join(player, entry_code=options.get("entry_code"))

    def join(self, player, **body):
        self.players[player.id] = player
        return player.post(f"{self.path}/join", **body)

    def start(self):
        self.organiser.post(f"{self.path}/start")
        if self.time:
            self.time.sweep()
        return self

    @property
    def state(self):
        return self.organiser.get(self.path)

    def listed(self, what, **query):
        return self.organiser.get(f"{self.path}/{what}", **query)["results"]

    def column(self, name):
        """Of the standings, by username."""
        return {row["user"].get("username"): row[name] for row in self.listed("standings")}

    @property
    def running(self):
        return self.listed("games", status="active")

    def game_of(self, player):
        return player.get(f"/games/{player.get(self.path)['me']['game_id']}")

    def seated(self, game):
        return [self.players[game["players"][side]["id"]] for side in ("goat", "tiger")]

    def lose(self, player):
        player.post(f"/games/{self.game_of(player)['id']}/resign")
        self.time.sweep(1)

    def draw(self, game):
        for player in self.seated(game):
            player.post(f"/games/{game['id']}/draw")
        self.time.sweep(1)

    def news_of(self, player):
        events = player.get("/me/events")["results"]
        return [
            event["action"]
            for event in events
            if event.get("tournament_id") == self.id and event["type"] == "tournament"
        ]
