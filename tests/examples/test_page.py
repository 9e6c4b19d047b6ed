import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.examples.programs import EXAMPLES
from tests.support.chromium import PATIENCE_MS, running_chromium

KEEP_SOCKETS = """
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); sockets.push(this); }
    };
"""


@pytest.fixture
def other_origin():
    handler = partial(SimpleHTTPRequestHandler, directory=EXAMPLES)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def tab():
    with running_chromium() as browser:
        tab, errors = browser.new_page(), []
        tab.on("pageerror", errors.append)
        tab.add_init_script(KEEP_SOCKETS)
        yield tab
    assert errors == []


def test_the_page_plays_from_another_origin_and_resumes_a_dropped_socket(site, other_origin, tab):
    tab.goto(f"{other_origin}/page.html?server={site.url}")
    status, playable = tab.get_by_role("status"), tab.locator(".playable")
    tab.get_by_label("Your side").select_option("tiger")
    with tab.expect_response(lambda r: r.url.endswith("/games") and r.status == 201) as created:
        tab.get_by_role("button", name="Play the AI").click()
    path = f"/games/{created.value.json()['id']}"

    for shed in (16, 15):
        expect(status).to_contain_text(f"Your move. Goats in the shed: {shed}", timeout=PATIENCE_MS)
        count = tab.evaluate("sockets.at(-1).close(), sockets.length")
        tab.wait_for_function(f"sockets[{count}]?.readyState === WebSocket.OPEN")
        playable.first.click()
        playable.first.click()
    expect(status).to_contain_text("Your move. Goats in the shed: 14", timeout=PATIENCE_MS)

    labels = tab.locator("#board button").evaluate_all("all => all.map(b => b.ariaLabel)")
    shown = dict(label.split(", ") for label in labels if "empty" not in label)
    game = site.get(path)
    assert (game["ply"], game["board"]) == (8, shown)
