import pytest

from rooms.play.clocks import outages
from tests.support.api import Table
from tests.support.ranked import BLITZ, DAILY, block


def names_in(game):
    return [game["players"][side]["username"] for side in ("goat", "tiger")]


def test_a_pairing_is_a_game_on_each_side_and_a_bye_is_worth_both(cup, alice, bob, carol, time):
    swiss = cup([alice, bob, carol], rounds=2, pause_seconds=30).start()
    [first] = swiss.running
    assert (first["tournament_id"], first["round"], names_in(first)) == (
        swiss.id,
        1,
        ["alice", "bob"],
    )

    swiss.lose(bob)
    time.sweep(5)
    [second] = swiss.running
    assert (second["round"], names_in(second)) == (1, ["bob", "alice"])
    swiss.draw(second)

    assert swiss.column("points") == {"carol": 2, "alice": 1.5, "bob": 0.5}
    assert swiss.column("buchholz") == {"carol": 0, "alice": 0.5, "bob": 1.5}
    assert swiss.column("sonneborn_berger") == {"carol": 0, "alice": 0.75, "bob": 0.75}
    assert swiss.news_of(carol) == ["started", "bye"]
    time.sweep(29)
    assert (swiss.running, swiss.state["next_round_at"]) == ([], "2030-01-01T12:00:37.000Z")
    time.sweep(1)
    assert set(names_in(*swiss.running)) == {"alice", "carol"}


def test_a_swiss_without_a_legal_round_ends_and_says_why(cup, alice, bob):
    swiss = cup([alice, bob], rounds=3, games_per_pairing=1).start()

    swiss.lose(bob)

    state = swiss.state
    assert (state["status"], state["end_reason"], state["round"]) == (
        "finished",
        "no_legal_round",
        1,
    )
    assert swiss.news_of(bob) == ["started", "finished"]
    assert [(event["id"], event["type"]) for event in swiss.listed("events", after=2)] == list(
        enumerate(["started", "round_started", "game_started", "result", "round_ended", "ended"], 3)
    )


def test_a_swiss_takes_late_entries_and_a_round_robin_does_not(cup, alice, bob, carol, dan):
    swiss = cup([alice, bob], rounds=2, games_per_pairing=1).start()
    robin = cup([carol, dan], format="round_robin", clock=DAILY).start()

    swiss.join(carol)
    swiss.lose(bob)

    assert set(names_in(*swiss.running)) == {"alice", "carol"}
    assert alice.refused("POST", f"{robin.path}/join")["code"] == "tournament_started"


def test_an_arena_doubles_after_two_wins_and_counts_nothing_after_its_time(cup, alice, bob, time):
    arena = cup([alice, bob], format="arena", minutes=1).start()
    points = []

    for _ in range(3):
        arena.lose(bob)
        points.append(arena.column("points")["alice"])
    arena.draw(*arena.running)
    arena.lose(bob)

    assert (points, arena.column("points")) == ([2, 4, 8], {"alice": 12, "bob": 1})
    assert [names_in(game)[0] for game in arena.listed("games")] == ["bob", "alice"] * 3
    time.advance(40)
    bob.play(*arena.running, "c3")
    time.sweep(15)
    arena.lose(alice)
    assert (arena.state["status"], arena.column("points")["bob"]) == ("finished", 1)
    assert arena.listed("pairings")[0]["status"] == "void"


def test_an_arena_counts_a_game_that_ended_at_the_last_moment(cup, alice, bob, time):
    arena = cup([alice, bob], format="arena", minutes=1).start()
    time.advance(40)
    alice.play(*arena.running, "c3")
    time.advance(19)
    bob.post(f"/games/{arena.game_of(bob)['id']}/resign")

    time.sweep(5)

    assert (arena.state["status"], arena.column("points")["alice"]) == ("finished", 2)


def test_an_arena_avoids_the_last_opponent_and_takes_pauses(cup, alice, bob, carol, dan, time):
    arena = cup([alice, bob], format="arena").start()
    arena.join(carol)
    arena.join(dan)
    time.sweep(1)

    arena.lose(bob)
    assert [set(names_in(game)) for game in arena.running] == [{"carol", "dan"}]
    arena.lose(dan)
    assert sorted(map(sorted, map(names_in, arena.running))) == [["alice", "carol"], ["bob", "dan"]]

    assert alice.post(f"{arena.path}/withdraw")["me"]["status"] == "paused"
    arena.lose(carol)
    time.sweep(1)
    assert alice.get(arena.path)["me"]["game_id"] is None
    arena.join(alice)
    arena.lose(dan)
    assert len(arena.running) == 2


@pytest.mark.parametrize(("clock", "wait"), [(BLITZ, 45), (DAILY, 3 * 86_400)])
def test_not_showing_up_is_an_unrated_forfeit_and_a_pause(cup, alice, bob, time, clock, wait):
    swiss = cup([alice, bob], rated=True, clock=clock).start()
    game = alice.play(*swiss.running, "c3")

    time.sweep(wait + 1)

    game = alice.get(f"/games/{game['id']}")
    assert game["result"] == {"winner": "goat", "reason": "forfeit"}
    assert (game["unrated_reason"], game["ratings"]["goat"]["change"]) == ("forfeit", None)
    assert swiss.column("points") == {"alice": 2, "bob": 0}
    assert swiss.column("status") == {"alice": "active", "bob": "paused"}
    assert [leg["forfeit"] for leg in swiss.listed("pairings")] == [True, True]
    assert "paused" in swiss.news_of(bob)


def test_a_tournament_game_has_no_abort_takeback_or_rematch(cup, alice, bob):
    swiss = cup([alice, bob]).start()
    path = f"/games/{alice.play(*swiss.running, 'c3')['id']}"

    assert alice.get(path)["can_offer"] == {"goat": ["draw"], "tiger": ["draw"]}
    assert bob.refused("POST", f"{path}/abort")["code"] == "too_late_to_abort"
    assert alice.refused("POST", f"{path}/takeback")["code"] == "offer_not_allowed"
    bob.post(f"{path}/resign")
    assert bob.refused("POST", f"{path}/rematch")["code"] == "offer_not_allowed"


@pytest.mark.parametrize("comes", [True, False])
def test_a_player_in_another_live_game_is_waited_for(cup, alice, bob, carol, time, comes):
    elsewhere = Table(bob, carol, clock=BLITZ)
    elsewhere.play("c3", "a1-a2")
    swiss = cup([alice, bob], games_per_pairing=1).start()
    time.sweep(110)
    assert [leg["status"] for leg in swiss.listed("pairings")] == ["waiting"]

    if comes:
        carol.post(f"{elsewhere.path}/resign")
    time.sweep(10)

    assert len(swiss.running) == comes
    assert swiss.column("points")["alice"] == (not comes)
    assert swiss.column("status")["bob"] == ("active" if comes else "paused")


@pytest.mark.parametrize("worker_ran", [True, False])
def test_the_wait_for_a_busy_player_begins_again_after_an_outage(
    cup, alice, bob, carol, time, worker_ran
):
    Table(bob, carol, clock=BLITZ).play("c3", "a1-a2")
    swiss = cup([alice, bob], games_per_pairing=1).start()
    outages.beat(time.now)

    time.advance(minutes=10)
    if worker_ran:
        outages.known.serving = False
        time.sweep()
    outages.beat(time.now)

    def serve(seconds):
        for _ in range(seconds):
            time.advance(1)
            outages.beat(time.now)
        time.sweep()

    serve(118)
    assert swiss.column("status")["bob"] == "active"
    serve(2)
    assert swiss.column("status")["bob"] == "paused"


def test_an_arena_passes_over_the_busy_and_the_blocked(cup, alice, bob, carol, dan, host, time):
    elsewhere = Table(carol, dan, clock=BLITZ)
    block(alice, bob)
    arena = cup([alice, bob, carol], format="arena").start()
    time.sweep(1)
    assert arena.listed("pairings") == []

    dan.post(f"{elsewhere.path}/resign")
    time.sweep(1)

    assert "carol" in names_in(*arena.running)


def test_a_swiss_keeps_apart_those_who_block(cup, alice, bob, carol, dan):
    block(carol, alice)
    block(alice, bob)

    swiss = cup([alice, bob, carol, dan]).start()

    assert set(names_in(swiss.game_of(alice))) == {"alice", "dan"}


@pytest.mark.parametrize(("mutual", "points"), [(False, 2), (True, 0)])
def test_where_they_must_meet_a_block_forfeits(cup, alice, bob, mutual, points):
    block(alice, bob)
    if mutual:
        block(bob, alice)

    robin = cup([alice, bob], format="round_robin").start()

    assert (robin.state["status"], robin.listed("games")) == ("finished", [])
    assert robin.column("points") == {"alice": 0, "bob": points}
