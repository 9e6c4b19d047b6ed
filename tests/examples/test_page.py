"""Other people's pages, on the JavaScript library and its board."""

import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import Visitor, points_of
from tests.examples.programs import EXAMPLES
from tests.support.chromium import PATIENCE_MS, running_chromium
from tests.support.processes import ROOT

KEEP_SOCKETS = """
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); sockets.push(this); }
    };
"""
SHOW_A_CHAIN = """async (server) => {
    const ruleset = await (await fetch(`${server}/api/v1/rulesets/sher-bakar`)).json();
    const board = document.querySelector("bagh-bakri-board");
    window.tried = [];
    board.addEventListener("move", ({ detail }) => tried.push(detail));
    board.show(ruleset, {
        board: { a3: "tiger", b4: "goat" }, stacks: { b4: 5 }, turn: "tiger",
        goats_in_shed: 0, goats_killed: 1, legal_moves: ["a3xc5", "stop"],
    });
}"""


@pytest.fixture
def other_origin(site, tmp_path):
    shutil.copy(EXAMPLES / "page.html", tmp_path)
    [page] = re.findall(r"```html\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    (tmp_path / "readme.html").write_text(page.replace("http://127.0.0.1:8000", site.url))
    (tmp_path / "favicon.ico").touch()
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="module")
def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with running_chromium() as browser:
        yield browser


@pytest.fixture
def visitor(chromium, other_origin):
    with chromium.new_page(viewport={"width": 360, "height": 740}) as tab:
        tab.add_init_script(KEEP_SOCKETS)
        visitor = Visitor(tab, other_origin)
        yield visitor
    assert visitor.surprises == []


def game_started_by(visitor, action):
    def is_new_game(response):
        return response.url.endswith("/games") and response.status == 201

    with visitor.page.expect_response(is_new_game, timeout=PATIENCE_MS) as created:
        action()
    return f"/games/{created.value.json()['id']}"


def test_the_readmes_page_plays_a_game_and_explains_a_refusal(site, visitor):
    path = game_started_by(visitor, lambda: visitor.page.goto(f"{visitor.url}/readme.html"))
    visitor.sees("Your move")

    visitor.spot("a1").click()
    expect(visitor.page.get_by_role("alert")).to_contain_text("a1")
    for shed, point in [(19, "c3"), (18, "c2"), (17, "b3"), (16, "c4")]:
        visitor.drag(point)
        expect(visitor.shed).to_have_accessible_name(f"{shed} goats in the shed")
    visitor.sees("Your move")

    game = site.get(path)
    assert (game["ply"], game["board"]) == (5, visitor.pieces)


def test_the_example_plays_any_ruleset_and_resumes_a_dropped_socket(site, visitor):
    tab = visitor.open(f"/page.html?server={site.url}").page
    tab.get_by_label("Ruleset").select_option("aadu-puli")
    expect(tab.locator("[data-point]")).to_have_count(23)
    tab.get_by_label("Your side").select_option("tiger")
    path = game_started_by(visitor, lambda: visitor.press("Play the AI"))

    for shed in (14, 13):
        expect(visitor.shed).to_have_accessible_name(f"{shed} goats in the shed")
        visitor.sees("Your move")
        tab.evaluate("sockets.at(-1).close()")
        for point in points_of(site.get(path)["legal_moves"][0]):
            visitor.spot(point).click()
    expect(visitor.shed).to_have_accessible_name("12 goats in the shed")

    game = site.get(path)
    assert (game["ply"], game["board"]) == (5, visitor.pieces)
    visitor.check_page()


def test_without_a_live_game_the_board_hands_its_moves_to_the_page(site, visitor):
    tab = visitor.open(f"/page.html?server={site.url}").page
    visitor.sees("Goats to move")

    tab.evaluate(SHOW_A_CHAIN, site.url)
    visitor.spot("c5").click()
    visitor.press("Stop")

    assert tab.evaluate("tried") == ["a3xc5", "stop"]
