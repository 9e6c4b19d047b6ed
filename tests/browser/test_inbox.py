import re

from playwright.sync_api import expect

from tests.support.api import Table

DAILY = {"days_per_move": 3}


def expect_count(person, count):
    expect(person.page.locator("#waiting-count")).to_have_text(str(count or ""))
    expect(person.page).to_have_title(re.compile(rf"^\({count}\) " if count else r"^[^(]"))


def test_what_waits_and_what_happened_while_away_is_counted_until_it_is_seen(site, visit):
    user, rival = site.register(), site.register()
    ended = Table(user, rival, clock=DAILY)
    ended.play("b1", "a1xc1")
    rival.post(f"{ended.path}/resign")
    declined = user.post("/challenges", username=rival.username)
    rival.post(f"/challenges/{declined['id']}/decline")
    awaited = Table(user, rival, clock=DAILY)
    awaited.play("c3")
    for _ in range(6):
        user.post("/games", opponent="ai", side="goat")

    person = visit("/", user=user)
    expect_count(person, 3)
    person.follow("Inbox")
    person.sees(f"You won against {rival.username}.")
    person.sees(f"{rival.username} declined your challenge.")
    person.sees(f"Your game with {rival.username} has started.")
    expect_count(person, 0)

    person.open("/")
    awaited.play("a1-a2")
    rival.post("/challenges", username=user.username)
    urgent = person.page.locator("section", has_text="Waiting for you")
    expect(urgent.locator(".summary")).to_have_attribute("href", awaited.path)
    expect_count(person, 2)

    person.follow("Inbox")
    person.sees(f"Your move against {rival.username}.")
    person.press("Decline")
    expect_count(person, 1)
    person.follow("Open")
    person.waits_for_ply(2)
    person.drag("c1")
    person.waits_for_ply(3)
    person.follow("Inbox")
    person.sees("Nothing is waiting for you")
    expect_count(person, 0)


def test_a_challenge_by_name_opens_the_game_once_accepted(site, visit):
    rival = site.register()
    player = visit("/online", user=site.register())
    sockets = []
    player.page.on("websocket", lambda socket: sockets.append(socket.url))
    player.open("/online").expect_errors("status of 404")
    player.press("Challenge a player")
    player.fill("Username", "nobody_at_all")
    player.press("Send the challenge")
    player.sees("Nobody has that username")
    player.fill("Username", f"@{rival.username}")
    player.press("Send the challenge")
    player.sees(f"You challenged {rival.username}")

    [challenge] = rival.get("/challenges", direction="incoming")["results"]
    game_id = rival.post(f"/challenges/{challenge['id']}/accept")["game_id"]

    expect(player.page).to_have_url(f"{site.url}/games/{game_id}")
    assert {"presence=false" in url for url in sockets if "/ws/v1/me" in url} == {True}
