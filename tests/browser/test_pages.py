import pytest
from playwright.sync_api import expect

from tests.support.api import Table

# Shows an address as Back and Forward do, which is quicker than loading the client again.
GO = """address => {
    document.querySelector("main").replaceChildren();
    history.pushState(null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
}"""


@pytest.mark.parametrize(("phone", "scheme"), [(False, "light"), (True, "dark")])
def test_every_page_fits_and_has_no_serious_axe_finding(visit, rated_game, phone, scheme):
    user, rival = rated_game.goat, rated_game.tiger
    room = user.post("/rooms", side="goat", name="W" * 40)
    seek = user.post("/seeks", clock={"days_per_move": 13 + phone})
    live = Table(user, rival, clock={"initial_seconds": 600})
    live.play("b1", "a1xc1")
    rival.post(f"{live.path}/draw")
    person = visit("/", phone=phone, color_scheme=scheme)

    def check(*addresses):
        for address in addresses:
            person.page.evaluate(GO, address)
            expect(person.page.locator("h1")).to_be_visible()
            expect(person.page.locator("h1")).not_to_have_text(["That didn't work"])
            person.check_page()

    check("/login", "/register", "/forgot-password", "/reset-password#token=x", "/import")
    person = visit("/", user=user, phone=phone, color_scheme=scheme)
    check("/new", "/campaign", "/online", "/leaderboard", "/rules", "/history", "/account", "/")
    check(f"/rooms/{room['id']}", f"/seeks/{seek['id']}", live.path, f"{rated_game.path}/replay")
    check(f"/users/{user.username}")
    expect(person.page.get_by_role("img", name="Rating from 1500")).to_be_visible()
    user.delete(f"/rooms/{room['id']}")
    user.delete(f"/seeks/{seek['id']}")


def test_back_forward_and_reload_keep_to_the_address(visit):
    person = visit("/")
    heading = person.page.locator("h1")
    person.follow("Rules")
    expect(heading).to_have_text("How to play")
    person.follow("Leaders")
    expect(heading).to_have_text("Leaderboard")

    person.page.go_back()
    expect(heading).to_have_text("How to play")
    person.page.reload()
    expect(heading).to_have_text("How to play")
    person.page.go_forward()
    expect(heading).to_have_text("Leaderboard")

    person.expect_errors("status of 404")
    person.open("/games/nosuchgame").sees("Nothing here")
