from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.processes import eventually
from tests.support.sockets import socket
from tests.support.tournaments import Cup

SMALL = {"phone": True, "viewport": {"width": 360, "height": 640}}


def test_a_player_finds_follows_watches_and_blocks_another(site, visit):
    user, friend = site.register(), site.register()
    friend.ok("PATCH", "/me", {"display_name": f"सीता {friend.username}"})
    friend.post(f"{Table(user, friend).path}/resign")
    playing = Table(friend, site.register())
    person = visit("/", user=user, **SMALL)

    with socket(friend, "/me"):
        person.follow("People")
        person.fill("Find a player", f"सीता {friend.username.upper()}")
        person.page.locator("search").get_by_role("link", name="सीता").last.click()
        person.sees("won 1, drawn 0, lost 0")
        eventually(lambda: user.get(f"/users/{friend.username}")["online"])
        person.press("Follow")
        expect(person.button("Unfollow")).to_be_visible()
        person.check_page()
        person.go("/people")
        expect(person.page.get_by_role("link", name="Watch")).to_have_attribute(
            "href", playing.path
        )
        person.check_page()

    person.go(f"/users/{friend.username}")
    person.press("Block")
    person.page.get_by_role("dialog").get_by_role("button", name="Block").click()
    expect(person.button("Unblock")).to_be_visible()
    assert user.get("/me/follows")["results"] == []

    person.go("/account")
    person.page.get_by_label("Who may challenge me").select_option("following")
    person.page.get_by_label("Show when I am online").uncheck()
    person.press("Save privacy")
    person.sees("Saved.")
    privacy = user.get("/me/privacy")
    assert (privacy["challenges"], privacy["appear_online"]) == ("following", False)


def test_players_chat_in_a_game_and_a_guest_in_a_tournament(site, visit):
    user, rival = site.register(), site.register()
    table = Table(user, rival)
    table.play("c3", "a1-a2", "c1")
    rival.post(f"{table.path}/messages", text="<b>नमस्ते</b>")
    person = visit("/inbox", user=user, **SMALL)
    unread, log = person.page.locator(".unread"), person.page.get_by_role("log")

    person.sees(f"{rival.username} wrote to you.")
    person.go(table.path)
    expect(unread).to_have_text("1")
    expect(person.button("Chat")).to_be_in_viewport(ratio=1)
    person.press("Chat")
    person.fill("Message", "hello")
    person.press("Send")
    expect(person.page.get_by_label("Message", exact=True)).to_have_value("")
    rival.post(f"{table.path}/messages", preset="good_luck")
    expect(log.locator("p")).to_have_text(["<b>नमस्ते</b>", "hello", "Good luck"])
    person.check_page()
    person.press("Close")
    expect(unread).to_have_text("")

    cup = Cup(rival, [rival])
    guest = visit(cup.path, **SMALL)
    guest.press("Join")
    guest.press("Chat")
    guest.sees("Create an account to write your own messages.")
    guest.press("Hello")
    expect(guest.page.get_by_role("log").locator("p")).to_have_text(["Hello"])
    [heard] = rival.get(f"{cup.path}/messages")["results"]
    assert (heard["preset"], heard["user"]["is_guest"]) == ("hello", True)
