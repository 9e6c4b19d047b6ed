from tests.support.api import Api
from tests.support.processes import Web, site_environment


def test_a_game_goes_on_after_the_server_is_killed_while_the_ai_thinks(tmp_path):
    with Web(site_environment(tmp_path)) as web:
        me = Api(web.url).guest()
        game = me.post("/games", opponent="ai", ai_level=8, side="tiger")
        web.kill()
        web.start()
        path = f"/games/{game['id']}"
        assert me.get(path)["ply"] < 4

        first_move = me.get(f"{path}/events", after=1, wait_seconds=60)["results"][0]

        assert (first_move["type"], first_move["side"]) == ("move", "goat")
