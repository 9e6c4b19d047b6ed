import re

from playwright.sync_api import expect

from tests.browser.pretending import hold_frames

SMALL_PHONE = {"phone": True, "viewport": {"width": 360, "height": 640}}


def tap(player, *points):
    for point in points:
        player.spot(point).tap()


def count_on(player, point):
    return player.page.locator(f".stage .stack-count[data-at={point}]")


def test_from_the_home_page_to_stacks_and_a_chain_by_touch(visit):
    player = visit("/", **SMALL_PHONE)
    player.follow("Sher Bakar")
    player.sees("A goat may also join goats that stand where a stack began.")
    player.sees("which cites Das Gupta 1926")
    player.follow("Two players")
    player.press("Start the game")
    expect(count_on(player, "b2")).to_have_text("4")
    expect(player.shed).to_have_text("19on the board")

    tap(player, "b2", "a2")
    player.waits_for_ply(1)
    tap(player, "c1", "a3")
    expect(player.status).to_contain_text("Jump again, or press Stop.")
    expect(count_on(player, "b2")).to_have_text("2")
    player.check_page()
    # The tiger is still in the hand, and choosing it again changes nothing.
    tap(player, "a3", "c5")
    player.sees("The tiger on a3 must jump again or stop.")
    tap(player, "a1")
    player.waits_for_ply(3)
    expect(player.button("Stop")).to_be_in_viewport(ratio=1)
    player.button("Stop").tap()
    expect(player.moves).to_have_text(["b2-a2", "c1xa3", "a3xa1", "Stop"])
    expect(player.button("Stop")).to_be_hidden()

    player.api.play(player.game, "d2-c3", "c5-b5")
    player.waits_for_ply(6)
    release = hold_frames(player)
    tap(player, "c3", "b2")
    expect(count_on(player, "b2")).to_have_text("3")
    release()
    player.waits_for_ply(7)
    assert player.pieces == player.game["board"]

    player.go(f"/games/{player.game['id']}/replay?ply=4")
    player.sees("Tiger stops jumping.")
    expect(count_on(player, "d2")).to_have_text("5")


def test_a_chain_is_told_to_a_screen_reader_and_stopped_by_keyboard(visit, site):
    user = site.guest()
    game = user.post("/games", opponent="local", ruleset="sher-bakar")
    user.play(game, "b2-a2", "c1xa3")
    player = visit(f"/games/{game['id']}", user=user)
    keyboard = player.page.keyboard
    expect(player.spot("d2")).to_have_accessible_name("d2, 5 goats")
    expect(player.spot("a1")).to_have_accessible_name("a1, empty, legal kill")

    player.spot("a3").focus()
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        keyboard.press(key)
    expect(player.status.get_by_role("status")).to_have_text(
        "Tiger jumps from a3 to a1 and kills a goat. Tigers to move Jump again, or press Stop. "
        "Kill 19 goats to win."
    )
    keyboard.press("Tab")
    expect(player.button("Stop")).to_be_focused()
    keyboard.press("Enter")

    expect(player.status.get_by_role("status")).to_contain_text("Tiger stops jumping. Goats to")
    expect(player.spot("a1")).to_be_focused()


def test_an_opponent_is_found_for_a_game_that_is_not_rated(visit, site):
    player = visit("/rules/huli-mane", user=site.register(), **SMALL_PHONE)
    player.follow("Play online")
    expect(player.page.get_by_label("Ruleset")).to_have_value("huli-mane")
    expect(player.page.get_by_label("Rated")).to_be_hidden()
    player.press("Find an opponent")
    player.sees("Looking for an opponent")
    expect(player.button("Play an easy bot")).to_be_hidden()

    clock = {"initial_seconds": 300, "increment_seconds": 3}
    site.guest().post("/seeks", ruleset="huli-mane", clock=clock)

    expect(player.page).to_have_url(re.compile("/games/"))
    expect(player.page.locator("h1")).to_have_text("Huli Mane")
    player.api.post(f"/games/{player.game['id']}/abort")
