import re

from playwright.sync_api import expect

from engine import AADU_PULI

NAME = "<i>Our</i> village"


def test_house_rules_are_made_on_a_phone_played_and_removed(visit):
    maker = visit("/", phone=True)
    page = maker.page
    maker.follow("More options")
    maker.follow("House rules")
    maker.follow("New rules")
    page.get_by_label("Ruleset").select_option("aadu-puli")
    for point in ("c2", "d2", "a1"):
        page.get_by_role("checkbox", name=point, exact=True).tap()
    maker.press("Save")
    maker.sees("Place 1 to 8 tigers.")
    page.get_by_role("checkbox", name="a1", exact=True).tap()
    page.get_by_text("Purple lines").tap()
    page.get_by_role("checkbox", name="a5 b5 c5 d5").press("Space")
    page.get_by_label("Goats", exact=True).select_option("10")
    page.get_by_label("Goats placed at the start").select_option("2")
    page.get_by_label("Kills to win").select_option("8")
    maker.fill("Name (optional)", NAME)
    maker.check_page()
    maker.press("Save")

    expect(page.locator("h1")).to_have_text(NAME)
    maker.sees("1 tiger · 10 goats · 2 goats placed at the start · 8 kills to win")
    maker.sees("No tiger jumps along a purple line.")
    maker.check_page()
    maker.follow("Two players")
    maker.press("Start the game")
    maker.sees("Read the house rules")
    assert maker.pieces == {"a1": "tiger"}

    maker.go("/house-rules")
    maker.follow(NAME)
    maker.press("Remove from my list")
    maker.sees("Add to my list")
    assert maker.api.get("/me/rulesets")["results"] == []


def test_one_who_is_invited_reads_the_rules_and_finds_the_game_again(visit, site):
    host = site.guest()
    rules = host.post("/rulesets", **AADU_PULI.to_data() | {"name": NAME, "kills_to_win": 9})
    room = host.post("/rooms", ruleset=rules["id"], side="tiger")
    guest = visit(f"/rooms/{room['id']}", user=site.guest())
    guest.follow("Read the house rules")
    guest.sees("9 kills to win")
    guest.follow("Analysis board")
    expect(guest.page.get_by_label("Ruleset")).to_have_value(rules["id"])

    game_id = guest.api.post(f"/rooms/{room['id']}/join")["game_id"]
    guest.open("/history")
    expect(guest.page.locator(".summary .piece")).to_have_count(3)
    guest.open(f"/games/{game_id}")
    expect(guest.page.locator("h1")).to_have_text(re.compile(NAME))
    guest.spot("a2").click()
    guest.waits_for_ply(1)
