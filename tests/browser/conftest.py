import json

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import TOKEN_KEY, Visitor
from tests.support.api import Table
from tests.support.chromium import PATIENCE_MS, running_chromium
from tests.support.processes import ROOT

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


# Not for the session: Playwright keeps an event loop running, in which Django refuses queries.
@pytest.fixture(scope="module")
def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with running_chromium() as browser:
        yield browser


@pytest.fixture
def visit(chromium, embedded):
    """Opens an address in a browser of its own. An error in any console fails the test.

    `script` runs before each page's own.
    """
    visitors = []

    def visit(address, *, user=None, phone=False, url=embedded.url, script=None, **options):
        if user is not None:
            stored = [{"name": TOKEN_KEY, "value": user.token}]
            options["storage_state"] = {"origins": [{"origin": url, "localStorage": stored}]}
        device = PHONE if phone else DESKTOP
        usual = {"reduced_motion": "reduce", "service_workers": "block", **device}
        context = chromium.new_context(**usual | options)
        context.set_default_timeout(PATIENCE_MS)
        if script is not None:
            context.add_init_script(script)
        visitors.append(Visitor(context.new_page(), url))
        return visitors[-1].open(address)

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.surprises] == []


@pytest.fixture(scope="session")
def whole_game():
    """The moves of a short game of bagh-bakri, which the tigers win by five kills."""
    games = map(json.loads, (ROOT / "tests/vectors/games.jsonl").read_text().splitlines())
    won = [g for g in games if (g["ruleset"], g["reason"]) == ("bagh-bakri", "goats_killed")]
    return min((game["moves"].split() for game in won), key=len)


@pytest.fixture
def rated_game(site, whole_game):
    """A finished table."""
    clock = {"initial_seconds": 600}
    table = Table(site.register(), site.register(), ruleset="bagh-bakri", rated=True, clock=clock)
    table.play(*whole_game)
    return table
