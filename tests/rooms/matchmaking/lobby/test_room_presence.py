from rooms.core.realtime.visits import Visit, report_visits
from rooms.matchmaking.lobby.selectors import ROOM_WAIT_OVER
from rooms.play.inbox.log import ELSEWHERE
from tests.support.api import Table

BLITZ = {"initial_seconds": 300}


def left_room(player, time, **options):
    room_id = player.post("/rooms", side="goat", **options)["id"]
    time.sweep(20)
    return f"/rooms/{room_id}", ROOM_WAIT_OVER.topic(room_id)


def test_a_room_shows_who_is_away_and_by_default_starts_anyway(time, alice, bob):
    path, topic = left_room(alice, time)
    assert bob.get(path)["away"] == ["goat"]

    for _ in range(2):
        report_visits([Visit(alice.id, topic)], time.now)
        time.sweep(15)
    assert bob.get(path)["away"] == []

    time.sweep(5)
    assert bob.post(f"{path}/join")["status"] == "playing"


def test_an_invitation_starts_only_when_both_are_there(time, alice, bob):
    path, topic = left_room(alice, time, start_when_present=True, private=True)

    assert bob.post(f"{path}/join")["game_id"] is None
    (event,) = alice.get("/me/events")["results"]
    assert (event["type"], event["opponent"]["username"]) == ("opponent_waiting", "bob")
    time.sweep(20)
    report_visits([Visit(alice.id, topic), Visit(bob.id, ELSEWHERE)], time.now)
    assert bob.get(path).items() >= {"status": "open", "away": ["tiger"]}.items()

    report_visits([Visit(bob.id, topic)], time.now)
    assert bob.get(path)["status"] == "playing"


def test_a_room_waits_for_a_player_who_is_in_another_live_game(api, time, alice, bob):
    path, topic = left_room(alice, time, start_when_present=True, private=True, clock=BLITZ)
    bob.post(f"{path}/join")
    other = Table(alice, api.guest(), clock=BLITZ)

    report_visits([Visit(alice.id, topic)], time.now)
    assert bob.get(path)["status"] == "open"

    alice.post(f"{other.path}/abort")
    report_visits([Visit(alice.id, topic)], time.now)
    assert bob.get(path)["status"] == "playing"


def test_a_joiner_who_goes_away_frees_a_public_room(time, alice, bob):
    path, _ = left_room(alice, time, start_when_present=True)
    bob.post(f"{path}/join")
    assert bob.get("/rooms")["results"] == []

    time.sweep(20)

    assert [room["seats"]["tiger"] for room in bob.get("/rooms")["results"]] == [None]


def test_a_blocked_user_cannot_wait_in_my_room(time, alice, bob):
    path, _ = left_room(alice, time, start_when_present=True)
    alice.request("PUT", "/me/blocks/bob")

    assert bob.refused("POST", f"{path}/join")["code"] == "forbidden"


def test_i_find_my_open_rooms_and_one_can_close_as_i_leave(alice, bob):
    kept = alice.post("/rooms", side="goat", private=True)
    closing = alice.post("/rooms", side="goat", close_when_empty=True)
    bob.post("/rooms", side="goat")

    for room in (kept, closing):
        alice.post(f"/rooms/{room['id']}/leave")

    mine = alice.get("/me/rooms")["results"]
    assert [(room["id"], room["creator_id"]) for room in mine] == [(kept["id"], alice.id)]
