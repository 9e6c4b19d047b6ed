import sqlite3
from contextlib import closing
from pathlib import Path

from gameserver.accounts.tokens import digest
from tests.support.oauth import App, acting_for
from tests.support.sockets import socket


def test_an_apps_socket_keeps_to_its_scope_and_closes_when_its_token_expires(site, embedded):
    user = site.register()
    reader = acting_for(user, App(user).tokens(user, scope="read"))
    game = user.post("/games", opponent="local", private=True)
    folder = Path(embedded.options["env"]["BAGHBAKRI_DATA_DIR"])

    with socket(reader, f"/games/{game['id']}") as connection:
        assert connection.next()["game"]["id"] == game["id"]
        assert connection.command(type="move", move="c3")["code"] == "insufficient_scope"
        with closing(sqlite3.connect(folder / "baghbakri.sqlite3", timeout=30)) as db, db:
            db.execute(
                "UPDATE oauth2_provider_accesstoken SET expires = created WHERE token_checksum = ?",
                [digest(reader.token)],
            )
        assert connection.close_code() == 4401


def test_withdrawing_an_apps_access_closes_its_sockets(site):
    user = site.register()
    app = App(user)

    with socket(acting_for(user, app.tokens(user)), "/me") as connection:
        connection.next("snapshot")
        user.delete(f"/me/authorizations/{app.id}")
        assert connection.close_code() == 4401
