"""Tokens on real sockets. In production the socket is on another process than the request."""

from tests.support.accounts import NEW_PASSWORD, personal, with_token
from tests.support.api import PASSWORD
from tests.support.sockets import socket


def elsewhere(site, client):
    return with_token(site, client.token)


def test_a_revoked_tokens_socket_closes_and_the_others_stay(sites):
    me = sites[0].guest()
    script = personal(me, "play")

    with (
        socket(elsewhere(sites[1], script), "/me") as ending,
        socket(elsewhere(sites[1], me), "/me") as staying,
    ):
        ending.next("snapshot"), staying.next("snapshot")
        script.delete("/tokens/current")

        assert ending.close_code() == 4401
        me.post("/games", opponent="local")
        assert staying.next()["type"] == "game_started"


def test_an_expired_tokens_socket_closes(site):
    with socket(personal(site.guest(), "read", expires_in_seconds=2), "/me") as connection:
        assert connection.close_code() == 4401


def test_a_new_password_closes_other_sockets_and_deletion_closes_the_last(sites):
    me = sites[0].register()

    with (
        socket(elsewhere(sites[1], personal(me, "play")), "/me") as other,
        socket(elsewhere(sites[1], me), "/me") as mine,
    ):
        other.next("snapshot"), mine.next("snapshot")
        me.post("/me/password", current_password=PASSWORD, new_password=NEW_PASSWORD)
        assert other.close_code() == 4401
        assert mine.command(type="auth", token=me.token)["type"] == "ack"
        me.post("/me/delete", password=NEW_PASSWORD)
        assert mine.close_code() == 4401


def test_only_a_token_that_may_play_moves_on_a_socket(site):
    me = site.guest()
    path = f"/games/{me.post('/games', opponent='local')['id']}"

    for scope in ("read", "account"):
        with socket(personal(me, scope), path) as connection:
            assert connection.command(type="move", move="c3")["code"] == "insufficient_scope"
            assert connection.command(type="resign")["code"] == "insufficient_scope"
    with socket(personal(me, "play"), path) as connection:
        assert connection.command(type="move", move="c3")["type"] == "ack"
