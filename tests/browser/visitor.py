"""A person at a browser."""

import re

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.support.api import Api

TOKEN_KEY = "baghbakri.token"
AXE_FINDINGS = "axe.run({resultTypes: ['violations']}).then(results => results.violations)"
GO = """address => {
    document.querySelector("main").replaceChildren();
    history.pushState(null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
}"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def points_of(move):
    """A placement starts at None, the shed."""
    return [None, *re.split("[-x]", move)][-2:]


class Visitor:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.errors, self._expected_errors = [], []
        self.status = page.locator(".status")
        self.shed, self.mouth = page.locator(".shed"), page.locator(".mouth")
        self.moves = page.locator(".scoresheet li")
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda note: note.type == "error" and self.errors.append(note.text))

    def expect_errors(self, pattern):
        """The browser itself logs each refused request and each failed connection."""
        self._expected_errors.append(pattern)

    @property
    def surprises(self):
        expected = self._expected_errors
        return [text for text in self.errors if not any(re.search(p, text) for p in expected)]

    @property
    def api(self):
        """A client of the API that is the same user."""
        token = self.page.evaluate("key => localStorage.getItem(key)", TOKEN_KEY)
        return Api(self.url).with_session({"token": token, "user": None})

    @property
    def game(self):
        """The game on show, as the server has it."""
        return self.api.get(re.search(r"/games/\w+", self.page.url)[0])

    def open(self, address):
        self.page.goto(self.url + address)
        expect(self.page.locator("h1")).to_be_visible()
        return self

    def go(self, address):
        """Shows an address as Back and Forward do, which is quicker than loading the client."""
        self.page.evaluate(GO, address)
        expect(self.page.locator("h1")).to_be_visible()

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{name}")).last

    def press(self, name):
        self.button(name).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name).first.click()

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).last.fill(text)

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def spot(self, point):
        return self.page.locator(f"[data-point={point}]") if point else self.shed

    def lift(self, point):
        self.spot(point).hover()
        self.page.mouse.down()

    def drag(self, move):
        origin, target = points_of(move)
        self.lift(origin)
        self.page.mouse.move(*centre(self.spot(target)), steps=2)
        self.page.mouse.up()

    def waits_for_ply(self, ply):
        expect(self.moves).to_have_count(ply)

    @property
    def pieces(self):
        return self.page.locator(".stage .piece").evaluate_all(
            "pieces => Object.fromEntries(pieces.map(({dataset}) => [dataset.at, dataset.side]))"
        )

    def check_page(self):
        """Nothing sticks out sideways, and axe-core finds nothing serious."""
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"], self.page.url
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        serious = [
            (finding["id"], [node["html"] for node in finding["nodes"]])
            for finding in self.page.evaluate(AXE_FINDINGS)
            if finding["impact"] in ("serious", "critical")
        ]
        assert serious == [], self.page.url
