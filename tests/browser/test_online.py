import re

from playwright.sync_api import expect

from tests.support.api import PASSWORD, Table
from tests.support.processes import Web, site_environment


def test_two_browsers_finish_a_game_through_a_reload_and_a_restart(visit, whole_game, tmp_path):
    with Web(site_environment(tmp_path)) as server:
        goat, tiger = visit("/online", url=server.url), visit("/online", url=server.url)
        goat.press("Open a room")
        goat.fill("Name (optional)", "<img src=x>")
        goat.page.locator("dialog").get_by_text("Goats", exact=True).click()
        goat.press("Open the room")
        goat.sees("Waiting for an opponent")
        tiger.sees("<img src=x>")
        tiger.press("Play as tigers")
        tiger.sees("Tigers · you")
        goat.sees("Goats · you")

        def mover(ply):
            return tiger if ply >= 4 and ply % 2 == 0 else goat

        def play(plies):
            for ply in plies:
                mover(ply).waits_for_ply(ply)
                mover(ply).drag(whole_game[ply])
            for player in (goat, tiger):
                player.waits_for_ply(plies.stop)

        play(range(6))
        tiger.page.reload()
        play(range(6, 9))

        server.kill()
        for player in (goat, tiger):
            player.expect_errors("WebSocket connection .* failed")
            player.sees("Connection lost")
        goat.drag(whole_game[9])
        server.start()
        for player in (goat, tiger):
            expect(player.page.get_by_text("Connection lost")).to_have_count(0)
        play(range(10, len(whole_game)))

        expect(tiger.status).to_contain_text("You win!")
        expect(goat.status).to_contain_text("Tigers win")
        assert goat.moves.all_text_contents() == goat.game["moves"] == whole_game
        assert goat.pieces == tiger.pieces == goat.game["board"]


def test_an_invitation_leads_to_a_game_with_takeback_draw_and_rematch(visit):
    host = visit("/online")
    host.press("Invite a friend")
    host.page.locator("dialog").get_by_text("Goats", exact=True).click()
    host.press("Make a link")
    link = host.page.get_by_label("Invitation link").input_value()
    friend = visit(link.removeprefix(host.url), phone=True)
    friend.press("Play as tigers")
    host.sees("Your move")

    host.drag("c3")
    host.waits_for_ply(1)
    host.press("Take back")
    friend.sees("asks to take back a move")
    friend.press("Accept")
    host.waits_for_ply(0)
    friend.press("Draw")
    host.press("Accept")
    friend.sees("Both players agreed")
    friend.press("Rematch")
    host.press("Accept")
    friend.sees("Goats · you")
    host.sees("Tigers · you")


def test_a_rated_quick_game_has_clocks_and_moves_the_ratings(site, visit):
    user, rival = site.register(), site.register()
    player = visit("/online", user=user)
    player.page.get_by_label("Clock").select_option("30+0")
    player.press("Find an opponent")
    player.sees("Looking for an opponent")
    rival.post("/seeks", clock={"initial_seconds": 1800}, rated=True, side="goat")
    player.sees("Tigers · you")

    rival.play(player.game, "c1", "a3", "e3", "c5")
    player.waits_for_ply(4)
    player.drag("a1-b2")
    expect(player.page.locator(".plate.goat .clock.running")).to_have_text(re.compile("^29:"))
    player.press("Resign")
    player.press("Resign")

    player.sees("The tigers resigned")
    change = player.game["ratings"]["goat"]["change"]
    expect(player.page.locator(".plate.goat")).to_contain_text(f"+{change}")


def test_a_watcher_sees_bots_labelled_and_misses_nothing_while_offline(site, visit):
    bot = site.register()
    bot.post("/me/bot")
    table = Table(bot, site.guest())
    unstarted = site.guest().post("/games", opponent="ai", side="goat")
    table.play("b1")
    watcher = visit("/online")
    expect(watcher.page.locator(f"[href='/games/{unstarted['id']}']")).to_have_count(0)
    watcher.expect_errors("WebSocket connection .* failed")
    watcher.follow(f"{bot.username} BOT")
    expect(watcher.page.locator(".plate.goat")).to_contain_text("BOT")
    watcher.waits_for_ply(1)

    watcher.page.context.set_offline(True)
    watcher.sees("Connection lost")
    game = table.play("a1xc1", "c3")
    watcher.page.context.set_offline(False)

    expect(watcher.moves).to_have_text(["b1", "a1xc1", "c3"])
    assert watcher.pieces == game["board"]


def test_a_room_is_found_again_and_closed_and_logging_in_leads_back_to_it(site, visit):
    host = visit("/online", user=site.register())
    host.press("Invite a friend")
    host.press("Make a link")
    link = host.page.get_by_label("Invitation link").input_value()
    [room] = host.api.get("/me/rooms")["results"]
    assert (room["start_when_present"], room["close_when_empty"]) == (True, True)

    friend = visit(link.removeprefix(host.url))
    friend.follow("Log in")
    friend.follow("New here?")
    friend.follow("Have an account?")
    expect(friend.page.locator("h1")).to_have_text("Log in")
    friend.fill("Username", site.register().username)
    friend.fill("Password", PASSWORD)
    friend.press("Log in")
    friend.sees("Take a free seat")
    expect(friend.page).to_have_url(link)

    host.follow("Inbox")
    expect(host.page.get_by_role("heading", name="Inbox")).to_be_visible()
    host.press("Close the room")
    expect(host.page.get_by_role("link", name="Invitation")).to_have_count(0)
    friend.sees("This room has closed")

    # Twenty seconds of absence are too long to wait for.
    away = {**room, "away": [side for side, player in room["seats"].items() if player]}
    friend.page.route(f"**/api/v1/rooms/{room['id']}*", lambda route: route.fulfill(json=away))
    friend.page.reload()
    expect(friend.page.locator(".seat.taken")).to_contain_text("Away")
