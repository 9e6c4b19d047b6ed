"""Random commands from both players, the AI, time and the sweeper."""

from functools import reduce

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from engine import Game, get_ruleset
from tests.support.api import Table, apply_event

CLOCKS = [None, {"initial_seconds": 60, "increment_seconds": 2}, {"days_per_move": 1}]
OFFERS = st.sampled_from(["draw", "takeback", "rematch"])
ONLY_A_REMATCH_CHANGES = ("offers", "can_offer", "rematch_id", "last_event_id")


@pytest.mark.parametrize("database", ["api", "postgres_api"])
def test_events_rebuild_the_game_and_a_finished_game_never_changes(request, database, db, time, ai):
    alice, bob = map(request.getfixturevalue(database).register, ["alice", "bob"])
    players = st.sampled_from([alice, bob])
    seen = set()

    class Play(RuleBasedStateMachine):
        @initialize(
            clock=st.sampled_from(CLOCKS),
            kind=st.sampled_from(["online", "online", "ai"]),
            ruleset=st.sampled_from(["bagh-chal", "sher-bakar"]),
        )
        def start(self, clock, kind, ruleset):
            if kind == "online":
                self.game = Table(alice, bob, clock=clock, ruleset=ruleset).game
            else:
                self.game = alice.post(
                    "/games", opponent="ai", ai_level=1, clock=clock, ruleset=ruleset
                )
            self.path = f"/games/{self.game['id']}"
            self.first, self.events = self.game, []

        @precondition(lambda self: self.game["legal_moves"])
        @rule(choices=st.lists(st.integers(0, 30), min_size=1, max_size=3))
        def play(self, choices):
            game = self.game
            for choice in choices:
                if moves := game["legal_moves"]:
                    mover = alice if game["turn"] == "goat" else bob
                    mover.request(
                        "POST", f"{self.path}/moves", {"move": moves[choice % len(moves)]}
                    )
                    game = alice.get(self.path)

        @rule(player=players, revision=st.integers(0, 3))
        def move_blindly(self, player, revision):
            player.request("POST", f"{self.path}/moves", {"move": "c3", "revision": revision})

        @rule(player=players, kind=OFFERS, answer=st.sampled_from([None, "accept", "decline"]))
        def negotiate(self, player, kind, answer):
            player.request("POST", f"{self.path}/{kind}")
            if answer:
                (bob if player is alice else alice).request(
                    "POST", f"{self.path}/{kind}", {"action": answer}
                )

        @precondition(lambda self: self.game["ply"] > 0)
        @rule()
        def agree_on_a_takeback(self):
            for player in (alice, bob):
                player.request("POST", f"{self.path}/takeback")

        @precondition(lambda self: self.game["ply"] > 0)
        @rule(player=players, command=st.sampled_from(["abort", "claim", "claim", "resign"]))
        def leave(self, player, command):
            player.request("POST", f"{self.path}/{command}")

        @rule(seconds=st.sampled_from([1, 21, 44, 700]), swept=st.booleans())
        def wait(self, seconds, swept):
            (time.sweep if swept else time.advance)(seconds)
            ai.work()

        @invariant()
        def the_log_explains_the_game(self):
            before, self.game = self.game, alice.get(self.path)
            news = alice.get(f"{self.path}/events", after=before["last_event_id"])["results"]
            self.events += news
            seen.update(event["type"] for event in news)

            assert [event["id"] for event in self.events] == list(
                range(2, self.game["last_event_id"] + 1)
            )
            assert reduce(apply_event, self.events, self.first) == self.game
            replayed = Game.start(get_ruleset(self.game["ruleset"])).play(*self.game["moves"])
            assert str(replayed.position) == self.game["position"]
            if before["status"] != "active":
                assert {
                    **self.game,
                    **{name: before[name] for name in ONLY_A_REMATCH_CHANGES},
                } == before

        def teardown(self):
            for game in alice.get("/me/games", status="active")["results"]:
                alice.request("POST", f"/games/{game['id']}/resign")

    run_state_machine_as_test(Play, settings=settings(max_examples=20, stateful_step_count=20))

    assert seen >= {"move", "offer", "takeback", "presence", "game_ended"}
