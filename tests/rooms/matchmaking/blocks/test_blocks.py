from tests.support.api import Table
from tests.support.ranked import block, exported


def test_a_block_is_listed_once_and_only_to_its_owner(alice, bob):
    first = block(alice, bob)

    assert block(alice, bob) == first
    assert first["user"]["id"] == bob.id
    assert alice.get("/me/blocks")["results"] == exported(alice, "blocks") == [first]
    assert bob.get("/me/blocks")["results"] == exported(bob, "blocks") == []


def test_neither_can_join_the_others_room_until_the_blocker_relents(alice, bob):
    block(alice, bob)
    bob.delete("/me/blocks/alice")

    for host, visitor in [(alice, bob), (bob, alice)]:
        path = f"/rooms/{host.post('/rooms', side='goat')['id']}"
        visitor.refused("POST", f"{path}/join", expect=403)
        assert host.get(path)["seats"]["tiger"] is None

    alice.delete("/me/blocks/bob")
    assert Table(alice, bob).game["status"] == "active"


def test_a_running_game_goes_on_but_has_no_rematch(alice, bob, table):
    block(alice, bob)
    assert table.play("c3", "a1-b1")["ply"] == 2
    bob.post(f"{table.path}/resign")
    bob.post(f"{table.path}/rematch", action="offer")

    alice.refused("POST", f"{table.path}/rematch", {"action": "accept"}, expect=403)

    assert table.game["rematch_id"] is None


def test_one_blocks_neither_oneself_nor_a_name_that_nobody_has(alice):
    alice.refused("PUT", "/me/blocks/alice", expect=400)
    alice.refused("PUT", "/me/blocks/nobody", expect=404)
