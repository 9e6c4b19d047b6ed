import json

from playwright.sync_api import expect

from tests.support.processes import ROOT


def test_winning_a_campaign_level_opens_the_next(visit):
    moves = json.loads((ROOT / "tests/rooms/competition/campaign/wins.json").read_text())["tiger"][
        0
    ].split()
    player = visit("/campaign?side=tiger")
    player.sees("Win level 1 first")
    player.press("Play Level 1")
    player.sees("Your move")
    started = player.page.url
    player.go("/campaign?side=tiger")
    player.follow("Continue Level 1")
    expect(player.page).to_have_url(started)

    while (game := player.game)["status"] == "active":
        if game["turn"] == "tiger":
            player.waits_for_ply(game["ply"])
            player.drag(moves[game["ply"]])
        expect(player.moves.nth(game["ply"])).to_be_attached()

    expect(player.status).to_contain_text("You win!")
    player.press("Next level")
    player.sees("Campaign level 2")
    player.open("/campaign?side=tiger").sees(f"Best: {len(moves)} moves")
