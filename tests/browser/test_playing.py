from playwright.sync_api import expect

from tests.browser.pretending import from_now, hold_frames, pretend
from tests.browser.visitor import centre
from tests.support.api import Table


def local_game(site, visit, position, **options):
    user = site.guest()
    game = user.post("/games", opponent="local", position=position)
    return visit(f"/games/{game['id']}", user=user, **options)


def test_one_click_starts_a_game_that_is_played_to_its_end_by_dragging(visit):
    player = visit("/", reduced_motion="no-preference")
    player.page.get_by_label("AI level").select_option("2")  # Level 0 may never kill.
    player.press("Play as goats")
    expect(player.status).to_contain_text("Place 4 goats. Trap every tiger to win.")
    player.drag("c3")
    expect(player.status).to_contain_text("Place 3 goats")
    expect(player.shed).to_have_accessible_name("19 goats in the shed")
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
    player.press("Rematch as tigers")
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
    expect(page.locator(".refusal[role=alert]")).to_contain_text(
        "only jumps a goat, and e2 is empty"
    )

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
    expect(player.button("Take back")).to_be_disabled()
    player.page.locator("main").focus()
    player.page.keyboard.press("Tab")
    while player.page.locator(".plate :focus").count():
        player.page.keyboard.press("Tab")
    expect(player.page.locator(".point:focus-visible")).to_have_accessible_name(
        "c3, empty, legal move"
    )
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
    expect(player.status).to_contain_text("Hint: Tiger")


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

    expect(player.page.locator(".stage.untouchable")).to_have_count(0)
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


# Notes what the second half of a double tap would hit, as soon as there is a board under it.
TAP_ON_ARRIVAL = """() => new MutationObserver((_, observer) => {
    const point = document.querySelector(".stage [data-point=c3]");
    if (!point) return;
    observer.disconnect();
    const {x, y, width} = point.getBoundingClientRect();
    window.tapped = document.elementFromPoint(x + width / 2, y + width / 2);
}).observe(document.querySelector("main"), {childList: true})"""


def test_a_double_tap_places_no_goat_and_four_taps_on_a_slow_line_place_four(visit):
    player = visit("/", phone=True)
    player.page.evaluate(TAP_ON_ARRIVAL)
    player.press("Play as goats")
    player.sees("Place 4 goats")
    assert player.page.evaluate("tapped.closest('.stage')") is None

    release = hold_frames(player)
    for point in ("c1", "a3", "e3", "c5"):
        player.spot(point).tap()
    expect(player.page.locator(".piece.unconfirmed")).to_have_count(4)
    expect(player.status).to_contain_text("Move not sent yet")
    release()

    player.waits_for_ply(5)
    expect(player.page.locator(".piece.unconfirmed")).to_have_count(0)
    assert player.game["moves"][:4] == ["c1", "a3", "e3", "c5"]


def test_a_move_made_offline_is_not_shown_as_played_or_lost_in_silence(site, visit):
    player = local_game(site, visit, "T3T/G4/5/4G/TG2T g 17 0")
    player.expect_errors("WebSocket connection .* failed|ERR_INTERNET_DISCONNECTED")
    page, address = player.page, f"/games/{player.game['id']}"
    player.go("/rules")  # Its modules can't be fetched later.
    player.go(address)
    page.context.set_offline(True)
    player.sees("Connection lost")

    player.drag("c3")
    expect(player.status).to_contain_text("Move not sent yet")
    expect(page.locator(".piece.unconfirmed")).to_have_attribute("data-at", "c3")
    page.go_back()
    player.sees("Your last move may not have been sent.")
    page.context.set_offline(False)

    player.open(address)
    expect(player.status).to_contain_text("Your last move was not sent.")
    assert player.pieces == player.game["board"]


def test_take_back_only_asks_and_a_refused_offer_cannot_be_repeated(site, visit):
    table = Table(site.guest(), site.guest(), private=True, clock={"days_per_move": 3})
    table.play("c3", "a1-b1")
    player = visit(table.path, user=table.goat)
    player.expect_errors("409")

    release = hold_frames(player)
    player.press("Take back")
    table.tiger.post(f"{table.path}/takeback")
    player.sees("Your opponent asks to take back a move.")
    release()
    expect(player.page.locator(".refusal")).not_to_be_empty()
    expect(player.button("Take back")).to_be_disabled()
    assert table.game["ply"] == 2

    player.press("Decline")
    player.press("Draw")
    player.sees("You offered a draw.")
    table.tiger.post(f"{table.path}/draw", action="decline")
    player.sees("Your opponent declined.")
    expect(player.button("Draw")).to_be_disabled()

    table.tiger.post(f"{table.path}/resign")
    table.tiger.post(f"{table.path}/rematch")
    player.sees("Rematch? You would play the tigers.")
    expect(player.button("Share")).to_have_count(0)


def test_the_page_says_what_did_and_did_not_happen(site, visit):
    user, rival = site.register(), site.register()
    for _ in range(10):
        table = Table(user, rival, rated=True, clock={"days_per_move": 3})
        table.play("c3", "a1-b1")
        if rival.post(f"{table.path}/resign")["unrated_reason"]:
            break
    player = visit(table.path, user=user)
    expect(player.status).to_contain_text("Not rated: these two players have had too many")
    expect(player.page.locator(".heading")).to_contain_text("Online · Not rated")
    expect(player.button("Share")).to_be_visible()

    table = Table(user, rival, clock={"days_per_move": 3})
    claim = {"by": "goat", "at": from_now(-60), "outcome": "abort"}
    player.open(pretend(player, table.play("c3"), claim=claim))
    player.sees("the game is aborted in")
    expect(player.button("Claim")).to_have_count(0)

    player.open(pretend(player, user.post(f"{table.path}/abort")))
    expect(player.button("Rematch as goats")).to_be_enabled()

    [level, *_] = user.get("/campaign", side="goat")["results"]
    game = user.post("/games", opponent="ai", campaign_level=1, side="goat")
    player.open(pretend(player, game, turn="tiger", ai_unavailable=True))
    expect(player.status).to_contain_text("The AI is unavailable.")
    expect(player.page.locator("h1")).to_have_text(level["name"])
