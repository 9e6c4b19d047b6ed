import re

from playwright.sync_api import expect

from tests.support.processes import eventually
from tests.support.tournaments import Cup

SMALL_PHONE = {"phone": True, "viewport": {"width": 360, "height": 640}}
NAME = "दशैं <b>कप</b>"


def test_an_evening_from_the_form_to_the_corrected_standings(visit, site):
    organiser = visit("/", user=(host := site.register()), **SMALL_PHONE)
    organiser.follow("Tournaments")
    organiser.follow("New tournament")
    organiser.fill("Name", NAME)
    organiser.fill("Rounds", "1")
    organiser.page.get_by_text("More options").click()
    organiser.fill("Entry code", "mango")
    organiser.page.get_by_label("Two games").uncheck()
    organiser.press("Create")
    organiser.follow("Edit")
    organiser.page.get_by_label("Clock").select_option("10+5")
    organiser.press("Save")
    organiser.sees("Nobody has joined yet.")
    path = re.search(r"/tournaments/\w+", organiser.page.url)[0]
    assert (host.get(path)["clock"]["initial_seconds"], host.get(path)["rounds"]) == (600, 1)

    player = visit(path, **SMALL_PHONE)
    player.press("Join")
    player.fill("Entry code", "Mango")
    player.press("Join")
    player.sees("You are in.")
    (rival := site.guest()).post(f"{path}/join", entry_code="mango")
    organiser.sees(rival.username)
    player.go("/tournaments")
    organiser.press("Start now")
    organiser.sees("You have not joined, so you won't play.")
    organiser.press("Start now")

    expect(player.page).to_have_url(re.compile("/games/"))
    player.sees("Without a move, the game is forfeited in")
    expect(player.button("Resign")).to_be_in_viewport(ratio=1)
    back = player.page.locator(".actions").get_by_role("link", name="Tournament")
    expect(back).to_be_in_viewport(ratio=1)
    expect(back).to_have_attribute("href", path)
    organiser.page.get_by_text("Boards").click()
    expect(organiser.page.locator(".games li")).to_have_count(1)
    rival.post(f"/games/{player.game['id']}/resign")

    organiser.page.get_by_text("Pairings").click()
    organiser.press("Correct")
    organiser.page.locator("dialog").get_by_text("Draw").click()
    organiser.press("Save")
    organiser.sees("Corrected")
    organiser.check_page()
    player.sees("Your rank: 1=. Your points: 0.5.")
    expect(player.page.locator(".standings .rank")).to_have_text(["1=", "1="])
    expect(player.page.locator(".winners")).to_contain_text("Joint winners")
    player.sees("BH: The points of all your opponents.")
    with player.page.expect_download() as download:
        player.follow("CSV")
    assert download.value.suggested_filename == "दशैं b कप b.csv"


def test_a_player_learns_what_happened_while_away(visit, site):
    host, away, other = site.register(), site.guest(), site.guest()
    cup = Cup(host, [host, other, away], name=NAME, rounds=1, games_per_pairing=1).start()
    host.post(f"{cup.path}/announcements", text="Tea")
    other.post(f"/games/{eventually(lambda: cup.running)[0]['id']}/resign")
    eventually(lambda: "finished" in cup.news_of(away))

    player = visit("/inbox", user=away, **SMALL_PHONE)

    for news in (" has finished.", ": you have no opponent", ": a message from the organiser."):
        player.sees(NAME + news)
    player.follow("Open")
    player.sees("Tea")
    expect(player.page.locator(".winners")).to_contain_text(away.username)
    expect(player.page.locator(".winners")).not_to_contain_text(other.username)
