import pytest

from tests.support.ranked import BLITZ, DAILY, update_account

SWISS = {"name": "Cup", "format": "swiss", "clock": BLITZ}


@pytest.mark.parametrize(
    ("field", "wrong"),
    [
        ("name", {"name": "two\nlines"}),
        ("format", {"format": "knockout"}),
        ("clock", {"clock": None}),
        ("clock", {"format": "arena", "clock": DAILY}),
        ("starts_at", {"starts_at": "2029-01-01T00:00:00Z"}),
        ("starts_at", {"starts_at": "9999-12-31T23:59:59-23:00"}),
        ("starts_at", {"starts_at": 5}),
        ("rounds", {"rounds": 0}),
        ("games_per_pairing", {"games_per_pairing": 3}),
    ],
)
def test_a_refusal_names_the_field(host, field, wrong):
    assert list(host.refused("POST", "/tournaments", SWISS | wrong)["errors"]) == [field]


def test_a_guest_may_play_unrated_but_not_organise(api, cup, host):
    guest = api.guest()
    open_to_all = cup([guest])

    assert guest.refused("POST", "/tournaments", SWISS)["code"] == "account_required"
    assert guest.refused("POST", f"{cup(rated=True).path}/join")["code"] == "account_required"
    assert list(host.refused("PATCH", open_to_all.path, {"rated": True})["errors"]) == ["rated"]


def test_only_the_organiser_sees_the_entry_code(api, cup, alice):
    closed = cup(entry_code="Mango")

    assert alice.refused("POST", f"{closed.path}/join")["code"] == "wrong_entry_code"
    assert closed.join(alice, entry_code="mango")["entry_code"] is None
    assert closed.state["entry_code"] == "Mango"
    for path in (closed.path, "/tournaments", f"{closed.path}/events"):
        assert "mango" not in str(api.get(path)).lower()


def test_only_the_organiser_organises(cup, alice):
    path = cup([alice]).path
    for method, action in [
        ("PATCH", ""),
        ("POST", "/start"),
        ("POST", "/cancel"),
        ("POST", "/announcements"),
        ("DELETE", "/players/alice"),
        ("PUT", "/results/1"),
    ]:
        refusal = alice.refused(method, path + action, {"text": "x", "result": "draw"})
        assert refusal["code"] == "not_the_organiser"


def test_it_can_be_edited_until_it_starts_on_time(cup, host, alice, bob, time):
    swiss = cup([alice, bob], starts_at="2030-01-01T13:00:00Z", rounds=4)
    time.sweep()
    assert host.ok("PATCH", swiss.path, {"starts_at": None})["starts_at"] is None

    edited = host.ok(
        "PATCH", swiss.path, {"format": "arena", "starts_at": "2030-01-01T18:00+05:45"}
    )

    assert (edited["name"], edited["rounds"], edited["minutes"]) == ("Club evening", None, 60)
    time.sweep(minutes=14)
    assert swiss.state["status"] == "scheduled"
    time.sweep(minutes=1)
    assert (len(swiss.running), swiss.state["ends_at"]) == (1, "2030-01-01T13:15:00.000Z")
    assert host.refused("PATCH", swiss.path, {"name": "x"})["code"] == "tournament_started"
    assert swiss.news_of(bob) == ["rescheduled", "rescheduled", "started"]


def test_a_swiss_that_becomes_a_round_robin_keeps_what_both_have(cup, host):
    swiss = cup(rounds=4, games_per_pairing=1, pause_seconds=600)

    robin = host.ok("PATCH", swiss.path, {"format": "round_robin"})

    assert (robin["rounds"], robin["games_per_pairing"], robin["pause_seconds"]) == (None, 1, 600)


def test_one_that_cannot_start_is_cancelled(cup, host, alice, bob, time):
    timed, untimed = cup([alice, bob], starts_at="2030-01-01T13:00:00Z"), cup([alice])
    assert bob.post(f"{timed.path}/withdraw")["me"] is None
    assert host.refused("POST", f"{untimed.path}/start")["code"] == "too_few_players"

    time.sweep(days=90)

    assert [each.state["end_reason"] for each in (timed, untimed)] == [
        "too_few_players",
        "never_started",
    ]
    assert len(alice.get("/tournaments", status="cancelled", mine="true")["results"]) == 2
    assert bob.get("/tournaments", mine="true")["results"] == []


def test_one_whose_time_is_taken_away_waits_its_90_days_from_then(cup, host, alice, bob, time):
    swiss = cup([alice, bob], starts_at="2030-06-01T12:00:00Z")
    time.sweep(days=100)

    host.ok("PATCH", swiss.path, {"starts_at": None})

    time.sweep(days=89)
    assert swiss.state["status"] == "scheduled"
    time.sweep(days=1)
    assert swiss.state["end_reason"] == "never_started"


def test_an_announcement_reaches_every_entrant_once(api, cup, host, time):
    players = [api.guest() for _ in range(21)]
    swiss = cup(players)

    host.post(f"{swiss.path}/announcements", text="चिया पछि")
    time.sweep()
    time.sweep()

    assert swiss.state["announcement"] == swiss.listed("events")[-1]["text"] == "चिया पछि"
    assert [swiss.news_of(player) for player in players] == [["announcement"]] * 21


def test_a_removed_player_loses_their_rank_and_cannot_return(cup, host, alice, bob, carol, dan):
    robin = cup([alice, bob, carol, dan], format="round_robin")
    host.delete(f"{robin.path}/players/dan")
    robin.start()
    robin.lose(carol)

    host.delete(f"{robin.path}/players/bob")

    assert robin.column("rank") == {"alice": 1, "carol": 2, "bob": None}
    assert robin.news_of(dan) == ["removed"]
    for player in (bob, dan):
        player.post(f"{robin.path}/withdraw")
        assert player.refused("POST", f"{robin.path}/join")["code"] == "removed_from_tournament"


def test_a_correction_is_shown_and_changes_only_the_standings(cup, host, alice, bob):
    swiss = cup([alice, bob], games_per_pairing=1, rated=True).start()
    path = f"{swiss.path}/results/{swiss.listed('pairings')[0]['id']}"
    assert host.refused("PUT", path, {"result": "draw"})["code"] == "no_result"
    swiss.lose(bob)

    host.ok("PUT", path, {"result": "draw"})

    [leg], [game] = swiss.listed("pairings"), swiss.listed("games")
    assert (leg["result"], leg["corrected"], game["result"]["winner"]) == ("draw", True, "goat")
    assert [(row["rank"], row["tied"], row["points"]) for row in swiss.listed("standings")] == [
        (1, True, 0.5)
    ] * 2
    assert host.refused("PUT", f"{path}x", {"result": "draw"})["code"] == "not_found"


def test_cancelling_lets_running_games_go_on_uncounted(cup, host, alice, bob, carol):
    swiss = cup([alice, bob]).start()

    assert host.post(f"{swiss.path}/cancel")["status"] == "cancelled"
    swiss.lose(bob)

    assert (swiss.running, swiss.column("points")) == ([], {"alice": 0, "bob": 0})
    assert carol.refused("POST", f"{swiss.path}/join")["code"] == "tournament_over"


def test_a_marked_cheat_edits_no_rated_tournament(cup, host):
    swiss = cup(rated=True)
    update_account(host, is_cheat=True)

    assert host.refused("PATCH", swiss.path, {"name": "x"})["code"] == "forbidden"
