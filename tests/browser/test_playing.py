from playwright.sync_api import expect

from tests.browser.visitor import centre


def local_game(site, visit, position, **options):
    user = site.guest()
    game = user.post("/games", opponent="local", position=position)
    return visit(f"/games/{game['id']}", user=user, **options)


def test_one_click_starts_a_game_that_is_played_to_its_end_by_dragging(visit):
    player = visit("/", reduced_motion="no-preference")
    player.press("Play as goats")
    expect(player.status).to_contain_text("Place 4 goats")
    player.drag("c3")
    expect(player.status).to_contain_text("Place 3 more goats")
    expect(player.shed).to_have_accessible_name("Goat shed: 19 goats")
    player.page.emulate_media(reduced_motion="reduce")

    while (game := player.game)["status"] == "active":
        if game["turn"] == "goat":
            player.waits_for_ply(game["ply"])
            assert player.pieces == game["board"]
            player.drag(game["legal_moves"][len(game["legal_moves"]) // 2])
        expect(player.moves.nth(game["ply"])).to_be_attached()

    expect(player.button("Rematch")).to_be_visible()
    assert player.pieces == game["board"]
    assert game["goats_killed"] > 0
    expect(player.mouth.locator(".eaten > *")).to_have_count(game["goats_killed"])
    expect(player.mouth).to_contain_text(f"{game['goats_killed']}/5")
    player.press("Rematch")
    player.sees("Tigers · you")


def test_a_refusal_names_the_rule_and_an_abandoned_drag_leaves_no_ghost(site, visit):
    player = local_game(site, visit, "TG2T/G4/2G2/4G/T3T t 16 0")
    page, before = player.page, player.pieces
    shed, mouth, board = (
        part.bounding_box() for part in (player.shed, player.mouth, player.spot("e3"))
    )
    assert min(shed["x"], mouth["x"]) > board["x"]
    assert mouth["y"] < board["y"] < shed["y"]

    player.drag("e1-e3")
    expect(page.get_by_role("alert")).to_contain_text("only jumps a goat, and e2 is empty")

    for abandon in (lambda: page.keyboard.press("Escape"), lambda: page.mouse.move(3, 400)):
        player.lift("a1")
        page.mouse.move(*centre(player.spot("b2")), steps=2)
        expect(page.locator(".ghost")).to_have_count(1)
        expect(page.locator(".target")).to_have_count(3)
        expect(page.locator(".target.kills")).to_have_count(2)
        abandon()
        page.mouse.up()
        expect(page.locator(".ghost, .lifted, .target")).to_have_count(0)
    assert player.pieces == before == player.game["board"]


def test_the_keyboard_plays_and_a_hint_and_a_takeback_help(site, visit):
    player = local_game(site, visit, "TGG1T/GG3/G4/5/T3T g 15 0")
    player.page.locator(".point[tabindex='0']").focus()
    player.page.keyboard.press("Enter")
    expect(player.spot("a1")).to_have_accessible_name("a1, tiger, trapped")

    for key in ("ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Space", "ArrowUp"):
        player.page.keyboard.press(key)
    expect(player.page.locator(":focus")).to_have_accessible_name("e4, empty, legal move")
    player.page.keyboard.press("Enter")
    expect(player.status).to_contain_text("Tiger slides from e5 to e4.")

    player.press("Take back")
    player.waits_for_ply(1)
    player.press("Hint")
    expect(player.page.locator(".arrow")).to_be_visible()
    assert player.page.locator(".arrow").get_attribute("data-move") in player.game["legal_moves"]


def test_a_phone_plays_by_touch(site, visit):
    player = local_game(site, visit, "T3T/G4/5/4G/TG2T g 17 0", phone=True)
    touch = player.page.context.new_cdp_session(player.page)

    def swipe(origin, target, ending="touchEnd"):
        for kind, point in (("touchStart", origin), ("touchMove", "c3"), ("touchMove", target)):
            x, y = centre(player.spot(point))
            touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        expect(player.page.locator(".ghost")).to_have_count(1)
        touch.send("Input.dispatchTouchEvent", {"type": ending, "touchPoints": []})
        expect(player.page.locator(".ghost")).to_have_count(0)

    for part in (player.mouth, player.shed, player.status):
        expect(part).to_be_in_viewport(ratio=1)
    swipe(None, "d4", ending="touchCancel")
    swipe(None, "c1")
    player.waits_for_ply(1)
    player.spot("a1").tap()
    player.spot("a3").tap()
    expect(player.mouth).to_contain_text("1/5")
    player.spot("c3").tap()
    player.waits_for_ply(3)

    assert player.game["moves"] == ["c1", "a1xa3", "c3"]
    assert player.page.evaluate("scrollY") == 0
