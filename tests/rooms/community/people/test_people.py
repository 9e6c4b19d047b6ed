import pytest

from rooms.core.realtime.visits import Visit, report_visits
from rooms.matchmaking.house import open_the_house
from rooms.play.inbox.log import ELSEWHERE
from rooms.play.sightings.models import Sighting
from tests.support.api import Table
from tests.support.processes import eventually
from tests.support.ranked import DAILY, block, exported
from tests.support.sockets import socket


def visits(*user_ids):
    return [Visit(user_id, ELSEWHERE) for user_id in user_ids]


def names(api, **query):
    return {user["username"] for user in api.get("/users", **query)["results"]}


def choose(player, **privacy):
    return player.ok("PATCH", "/me/privacy", privacy)


def follows(player, **query):
    listed = player.get("/me/follows", **query)["results"]
    return {each["user"]["username"]: (each["online"], each["game_id"]) for each in listed}


def test_users_are_online_until_they_are_no_longer_seen(time, api, alice, bob):
    carol = api.register("carol")
    report_visits(visits(alice.id, carol.id), time.now)
    report_visits(visits(alice.id, bob.id), time.now)
    assert names(api, online=True) == {"alice", "bob", "carol"}

    for _ in range(4):
        time.advance(5)
        report_visits(visits(alice.id), time.now)

    assert (names(api, online=True), names(api, online=False)) == ({"alice"}, {"bob", "carol"})
    time.sweep(minutes=1)
    assert not Sighting.objects.exists()


def test_house_bots_are_always_online(api, settings):
    settings.HOUSE_BOTS = True
    open_the_house()

    assert names(api, online=True, bots=True) == {f"ai-level-{n}" for n in range(1, 8)}


def test_one_who_appears_offline_looks_the_same_whether_there_or_not(time, api, alice, bob):
    choose(bob, appear_online=False)
    Table(bob, api.register("carol"))
    paths = ["/users", "/users/bob", "/me/follows", "/me/relations/bob"]
    paths += [f"{path}?online={value}" for path in paths[::2] for value in ("true", "false")]

    def all_that_alice_sees():
        return [alice.ok("PUT", "/me/follows/bob"), *map(alice.get, paths)]

    away = all_that_alice_sees()
    report_visits(visits(bob.id), time.now)
    assert all_that_alice_sees() == away

    choose(bob, appear_online=True)
    assert all(now != then for now, then in zip(all_that_alice_sees(), away, strict=True))


def test_follows_say_who_is_online_and_which_game_can_be_watched(time, api, alice, bob):
    carol, dev, eva = map(api.register, ["carol", "dev", "eva"])
    for name in ("bob", "carol", "dev", "BOB"):
        alice.ok("PUT", f"/me/follows/{name}")
    public = Table(bob, dev)
    Table(carol, eva, private=True)
    Table(carol, eva, clock=DAILY)
    report_visits(visits(bob.id, carol.id), time.now)

    assert follows(alice) == {"bob": (True, public.id), "carol": (True, None), "dev": (False, None)}
    assert set(follows(alice, online=True)) == {"bob", "carol"}
    assert alice.get("/me/relations/bob")["game_id"] == public.id
    assert follows(bob) == {}
    alice.delete("/me/follows/bob")
    assert {each["user"]["username"] for each in exported(alice, "follows")} == {"carol", "dev"}
    alice.refused("PUT", "/me/follows/alice", expect=400)
    alice.refused("PUT", "/me/follows/nobody", expect=404)


def test_a_block_ends_follows_both_ways_and_refuses_new_ones(alice, bob):
    alice.ok("PUT", "/me/follows/bob")
    bob.ok("PUT", "/me/follows/alice")

    block(alice, bob)

    assert follows(alice) == follows(bob) == {}
    bob.refused("PUT", "/me/follows/alice", expect=403)
    mine, theirs = alice.get("/me/relations/bob"), bob.get("/me/relations/alice")
    assert (mine["blocked"], theirs["blocked"], theirs["may_challenge"]) == (True, False, False)


def test_our_score_counts_finished_games_between_us_on_either_side(api, alice, bob):
    def begun(goat, tiger):
        table = Table(goat, tiger)
        table.play("c3", "a1-a2")
        return table.path

    for path, loser in [
        (begun(alice, bob), bob),
        (begun(bob, alice), bob),
        (begun(bob, alice), alice),
    ]:
        loser.post(f"{path}/resign")
    drawn = begun(alice, bob)
    alice.post(f"{drawn}/draw")
    bob.post(f"{drawn}/draw")
    alice.post(f"{Table(alice, bob).path}/abort")
    alice.post(f"{begun(alice, api.register())}/resign")
    begun(alice, bob)

    assert alice.get("/me/relations/bob")["score"] == {"wins": 2, "draws": 1, "losses": 1}
    assert bob.get("/me/relations/alice")["score"] == {"wins": 1, "draws": 1, "losses": 2}


@pytest.mark.parametrize(
    ("audience", "admitted"),
    [("everyone", [True, True]), ("following", [True, False]), ("nobody", [False, False])],
)
def test_a_player_chooses_who_may_challenge_them(api, alice, bob, audience, admitted):
    stranger = api.register()
    stranger.ok("PUT", "/me/follows/alice")
    alice.ok("PUT", "/me/follows/bob")
    choose(alice, challenges=audience)

    for player, expected in zip([bob, stranger], admitted, strict=True):
        assert player.get("/me/relations/alice")["may_challenge"] == expected
        player.request(
            "POST", "/challenges", {"username": "alice"}, expect=201 if expected else 403
        )


def test_privacy_starts_open_and_changes_a_field_at_a_time(alice):
    usual = {"challenges": "everyone", "messages": "everyone", "appear_online": True}
    assert alice.get("/me/privacy") == {**usual, "muted_until": None}

    choose(alice, messages="nobody")
    changed = choose(alice, appear_online=False)

    assert changed == {**usual, "messages": "nobody", "appear_online": False, "muted_until": None}
    assert exported(alice, "privacy") == changed
    alice.refused("PATCH", "/me/privacy", {"messages": "friends"}, expect=400)


def test_a_socket_at_one_process_shows_its_user_online_at_another(sites):
    here, there = sites
    user = here.register()
    assert not there.get(f"/users/{user.username}")["online"]

    with socket(user, "/me?presence=false"):
        eventually(lambda: user.username in names(there, online=True, search=user.username))
