import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.processes import eventually
from tests.support.ranked import BLITZ

# Each of its lines is short and forced, so that a search answers at once.
ENDING = {"ruleset": "bagh-chal", "position": "TG2T/5/5/5/T3T t 15 4"}


def address(page="/analysis", **query):
    return f"{page}?{urlencode(query)}"


def play(visitor, move):
    listed = visitor.page.locator(".move-lists > div:not([inert])")
    expect(listed.get_by_text(move, exact=True)).to_be_attached()
    visitor.drag(move)


def test_variations_branch_off_and_the_address_shares_the_line(visit):
    student = visit(address(**ENDING), phone=True)
    page, tried = student.page, student.page.locator(".variations button")
    student.sees("Tigers win · 1 move")
    expect(page.locator(".move-lists td")).to_have_text(
        ["Tigers win · 1 move +1"] + ["Unknown"] * 11
    )
    expect(page.locator(".values")).not_to_contain_text("?")
    expect(page.locator(".values .win.best")).to_have_text("+1")
    student.check_page()

    student.expect_errors("status of 422")
    student.drag("a1-b1")
    student.sees("b1 holds a goat")
    play(student, "e5-e4")
    play(student, "c1")
    student.press("The start")
    play(student, "a1xc1")
    student.sees("The tigers killed 5 goats.")
    expect(tried).to_have_text(["1 e5-e4", "1 a1xc1", "2 c1"])
    student.press("Delete from here")
    student.press("Next move")
    expect(page).to_have_url(re.compile("ply=1&moves=e5-e4,c1$"))

    page.reload()
    expect(tried).to_have_text(["1 e5-e4", "2 c1"])
    expect(page.locator(".variations [aria-current]")).to_have_text("1 e5-e4")
    student.press("Play on")
    student.press("Play against the AI")
    student.sees("Your move")
    assert student.game["position"] == "TG2T/5/5/4T/T4 g 15 4"


def test_moves_are_made_while_the_analysis_is_on_its_way(visit):
    student = visit("/learn", phone=True)
    student.page.route(re.compile("/positions/analysis"), lambda route: None)
    student.open(address(ruleset="bagh-chal"))
    student.sees("Thinking…")
    tried = student.page.locator(".variations button")

    student.spot("b1").tap()
    expect(tried).to_have_text(["1 b1"])
    student.spot("a1").tap()
    student.spot("c1").tap()

    expect(tried).to_have_text(["1 b1", "2 a1xc1"])
    student.sees("Thinking…")


def test_a_replay_leads_to_the_explorer_and_on_to_a_challenge(visit, site):
    position = "TG2T/5/2G2/5/T3T t 14 4"
    table = Table(site.register(), site.register(), position=position)
    table.play("a1xc1")
    eventually(lambda: site.get("/explorer", ruleset="bagh-chal", position=position)["games"])
    student = visit(f"{table.path}/replay", user=table.goat)

    student.press("Analyse")
    student.page.get_by_text("Explorer").click()
    expect(student.page.get_by_role("row", name="a1xc1")).to_have_text("a1xc11001+1")
    student.check_page()
    student.press("Challenge")
    student.fill("Username", table.tiger.username)
    student.press("Send the challenge")

    student.sees("From a set position")
    [challenge] = table.tiger.get("/challenges")["results"]
    assert (challenge["position"], challenge["rated"]) == (position, False)


def test_the_editor_explains_and_its_stacks_and_chains_can_be_played(visit):
    start = {"ruleset": "sher-bakar", "position": "4T/1G3/5/5/2T2 g 0 18"}
    student = visit(address("/analysis/editor", **start), phone=True)
    student.expect_errors("status of 422")

    for point in ("b2", "b4", "a1", "a1"):
        student.spot(point).tap()
    student.sees("No stack can stand on a1.")
    student.check_page()
    student.page.get_by_text("Remove").tap()
    student.spot("a1").tap()
    student.page.get_by_role("group", name="Side to move").get_by_text("Tigers").tap()
    student.press("Analyse")

    student.sees("Analysis board")
    expect(student.page).to_have_url(re.compile(r"position=4T/1%282%293/5/1G3/2T2\+t\+0\+16$"))
    play(student, "c5xa3")
    student.page.locator(".stage").get_by_role("button", name="Stop").tap()
    expect(student.page.locator(".variations button")).to_have_text(["1 c5xa3", "2 Stop"])


def test_the_board_closes_as_a_rated_game_begins(visit, site):
    player = site.register()
    student = visit(address(**ENDING), user=player)
    student.expect_errors("status of 409")
    student.sees("Tigers win · 1 move")

    Table(player, site.register(), rated=True, clock=BLITZ)

    student.sees("You are playing a rated game on a clock.")
    expect(student.page.locator(".values")).to_have_count(0)


def test_an_importer_shares_a_game_and_takes_it_back(visit, site):
    importer = site.register()
    [game] = importer.post("/imports", text="1. c3 {On paper} a1-a2")["results"]
    replay = f"/games/{game['id']}/replay?ply=1"
    owner = visit(replay, user=importer)

    owner.press("Make public")
    owner.press("Make public")
    expect(owner.button("Share")).to_be_visible()
    stranger = visit(replay)
    stranger.sees("On paper")
    expect(stranger.page.get_by_role("button", name=re.compile("Delete|Make"))).to_have_count(0)

    owner.press("Make private")
    expect(owner.button("Make public")).to_be_visible()
    assert site.refused("GET", f"/games/{game['id']}")["code"] == "not_found"
