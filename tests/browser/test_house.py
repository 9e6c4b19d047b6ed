from playwright.sync_api import expect


def test_a_lone_player_gets_a_rating_from_the_bots(visit, site):
    player = visit("/", user=site.register(), phone=True)
    player.follow("Online")
    player.sees("They always accept")
    player.check_page()
    player.page.get_by_role("listitem").filter(has_text="ai-level-1").get_by_role("button").click()
    player.press("Send the challenge")
    expect(player.page.locator(".name", has_text="ai-level-1").first).to_contain_text("BOT")
    player.page.wait_for_url("**/games/*")
    player.api.post(f"/games/{player.game['id']}/abort")

    player.open("/online")
    player.press("Find an opponent")
    player.press("Play an easy bot")
    player.page.wait_for_url("**/games/*")
    player.sees("ai-level-1")
    assert player.api.post(f"/games/{player.game['id']}/resign")["rated"]

    player.go("/online")
    player.press("Find an opponent")
    player.press("Play a bot of my strength")
    player.page.wait_for_url("**/games/*")
    player.sees("ai-level-")
