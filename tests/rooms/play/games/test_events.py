from tests.support.api import Table


def test_events_are_numbered_from_one_and_listed_after_any_of_them(api, table):
    table.play("c3", "a1-b2")
    table.goat.post(f"{table.path}/resign")

    events = api.get(f"{table.path}/events")["results"]

    assert [(event["id"], event["type"]) for event in events] == [
        (1, "game_started"),
        (2, "move"),
        (3, "move"),
        (4, "game_ended"),
    ]
    assert api.get(f"{table.path}/events", after=2)["results"] == events[2:]
    assert api.get(f"{table.path}/events", after=4) == {"results": [], "next": None}


def test_a_long_log_is_paged(api, table, monkeypatch):
    monkeypatch.setattr("rooms.play.games.selectors.EVENTS_A_PAGE", 2)
    table.play("c3", "a1-b2")

    first = api.get(f"{table.path}/events")
    second = api.get(first["next"])

    assert [event["id"] for event in first["results"] + second["results"]] == [1, 2, 3]
    assert second["next"] is None


def test_my_own_events_say_when_a_game_starts_wants_my_move_and_ends(alice, bob):
    alice.post("/games", opponent="local")
    after = alice.get("/me")["last_event_id"]
    table = Table(alice, bob)
    table.play("c3", "a1-b2")
    bob.post(f"{table.path}/resign")

    mine = alice.get("/me/events", after=after)["results"]

    assert [event["type"] for event in mine] == [
        "game_started",
        "your_turn",
        "your_turn",
        "game_ended",
    ]
    assert [event["id"] for event in mine] == list(range(after + 1, after + 5))
    assert {(event["game_id"], event["side"]) for event in mine} == {(table.id, "goat")}
    assert [event["type"] for event in bob.get("/me/events")["results"]] == [
        "game_started",
        "your_turn",
        "game_ended",
    ]
