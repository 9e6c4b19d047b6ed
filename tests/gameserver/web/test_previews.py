import re

from tests.support.api import Table


def preview_of(api, address):
    page = api.request("GET", api.url + address, expect=200).text
    return dict(re.findall(r'<meta property="og:(\w+)" content="(.*?)">', page))


def test_a_link_to_a_public_game_shows_its_players_and_its_picture(api, settings):
    settings.PUBLIC_URL = api.url
    table = Table(api.register("sita"), api.register("ram"))
    table.play("c3")

    preview = preview_of(api, table.path)

    assert (preview["title"], preview["url"]) == ("sita v ram", api.url + table.path)
    assert preview["image"] == f"{api.url}/api/v1{table.path}/picture.png?ply=1"
    assert preview_of(api, f"{table.path}/replay") == preview


def test_a_private_or_imported_game_has_the_page_of_no_game_even_for_its_player(api):
    user = api.register()
    private = Table(user, api.register(), private=True)
    [imported] = user.post("/imports", text="1. G12 Bx1113 2. G33")["results"]

    pages = {
        user.request("GET", f"{api.url}/games/{game_id}").text
        for game_id in (private.id, imported["id"], "nosuchgame")
    }

    assert len(pages) == 1
    assert "og:" not in pages.pop()
