import re

import pytest
from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.tournaments import Cup

SMALL_PHONE = {"width": 360, "height": 640}
BEFORE_LOGGING_IN = ("/login", "/register", "/forgot-password", "/reset-password#token=x")
CUT_SHORT = "all => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.outerHTML)"

# A catalogue that has every text: the English one, in Cyrillic letters.
PSEUDO_LANGUAGE = r"""
const shift = (letter) => String.fromCharCode(0x430 + (letter.toLowerCase().charCodeAt(0) - 97));
const disguise = (text) => text.replace(/%\(\w+\)s|[a-z]/gi, (it) => (it[1] ? it : shift(it)));
const translate = (key) =>
    key.endsWith("\0") ? [disguise(key.slice(0, -1))] : disguise(key.split("\x04").pop());
const texts = new Proxy({}, {
    get: (_, key) => translate(key),
    getOwnPropertyDescriptor: () => ({ configurable: true }),
});
Object.defineProperty(globalThis, "catalogue", { value: { texts, pluralForm: () => 0 } });
"""
# All that scripts have written. test_addresses.py checks the template's own texts.
WRITTEN_TEXTS = """() => {
    const labels = ["aria-label", "aria-valuetext", "title", "alt", "placeholder"];
    const textsOf = (element) => [
        ...[...element.childNodes].map((node) => node.data ?? ""),
        ...labels.map((name) => element.getAttribute(name) ?? ""),
    ];
    const written = ":is(main, #account, #toasts, #connection, #logged-out) *";
    const elements = [...document.querySelectorAll(written)];
    const translated = elements.filter((element) => !element.closest("[translate=no]"));
    return [document.title, ...translated.flatMap(textsOf)];
}"""


def disguised(text):
    return re.sub("[a-z]", lambda letter: chr(0x430 + ord(letter[0]) - 97), text.lower())


@pytest.fixture
def busy_user(site, rated_game):
    """A user with something of every kind to show, and the addresses that show it."""
    user, rival = rated_game.goat, rated_game.tiger
    rival.ok("PATCH", "/me", {"display_name": "முருகன் " * 3})
    room = user.post("/rooms", side="goat", name="Ш" * 40)
    seek = user.post("/seeks", clock={"days_per_move": 13})
    live = Table(user, rival, clock={"days_per_move": 3})
    live.play("b1", "a1xc1")
    rival.post(f"{live.path}/draw")
    declined = user.post("/challenges", username=rival.username)
    rival.post(f"/challenges/{declined['id']}/decline")
    rival.post("/challenges", username=user.username, side="goat")
    user.post("/imports", text="1. G12 Bx1113 2. G33")
    user.post("/games", opponent="ai", campaign_level=1, side="goat")
    user.post("/me/tokens", name="Ш", scopes=["play"])
    cup = Cup(user, [user, rival], name="Ш" * 40, entry_code="Ш")
    addresses = [
        *("/learn", "/tournaments", "/tournaments/new", cup.path),
        "/rules/bagh-bondi",
        *("/puzzles", "/puzzles/daily"),
        *("/new", "/campaign", "/online", "/leaderboard", "/rules", "/history", "/import"),
        *("/account", "/inbox", "/", "/nowhere", f"/rooms/{room['id']}", f"/seeks/{seek['id']}"),
        *(live.path, rated_game.path, f"{rated_game.path}/replay", f"/users/{user.username}"),
    ]
    yield user, addresses
    user.delete(f"/rooms/{room['id']}")
    user.delete(f"/seeks/{seek['id']}")


@pytest.mark.parametrize(("phone", "scheme"), [(False, "light"), (True, "dark")])
def test_every_page_fits_and_has_no_serious_axe_finding(visit, busy_user, phone, scheme):
    user, addresses = busy_user
    for someone, pages in [(None, BEFORE_LOGGING_IN), (user, addresses)]:
        person = visit("/", user=someone, phone=phone, color_scheme=scheme)
        for address in pages:
            person.go(address)
            expect(person.page.locator("h1")).not_to_have_text(["That didn't work"])
            person.check_page()
            assert person.page.locator("main .username").evaluate_all(CUT_SHORT) == [], address

    expect(person.page.get_by_role("img", name="Rating from 1500")).to_be_visible()
    person.sees("is still a guess")


def test_no_text_on_any_page_bypasses_the_catalogue(site, visit, busy_user):
    user, addresses = busy_user
    lists = ("/rulesets", "/campaign", "/ai-levels?min_ai_level=0")
    things = [thing for address in lists for thing in site.get(address)["results"]]
    # The API translates its own texts, and Intl the dates. Names and formats stay as they are.
    others = {thing.get(field) for thing in things for field in ("name", "description")} - {None}
    kept = "|".join(map(re.escape, sorted(others, key=len, reverse=True)))
    kept += r"|Bagh-Bakri|guest-\w+|\b(PGN|OBX|GIF|PNG|SVG)\b|\b\w{3} \d+, \d{4}|\b[AP]M\b"

    def english(person):
        texts = (re.sub(kept, "", text) for text in person.page.evaluate(WRITTEN_TEXTS))
        return [text for text in texts if re.search(r"\b[A-Za-z]{2,}\b", text)]

    found = {}
    for someone, pages in [(None, BEFORE_LOGGING_IN), (user, addresses)]:
        person = visit("/", user=someone, script=PSEUDO_LANGUAGE)
        for address in pages:
            person.go(address)
            found[address] = english(person)
    for address, labels in {
        "/online": ["Open a room", "Invite a friend", "Challenge a player"],
        "/account": ["New API token", "Delete my account"],
    }.items():
        person.go(address)
        for label in labels:
            person.press(disguised(label))
            expect(person.page.locator("dialog")).to_be_visible()
            found[label] = english(person)
            person.page.keyboard.press("Escape")

    assert {place: texts for place, texts in found.items() if texts} == {}
    person.page.evaluate("document.querySelector('h1').append('Left in English')")
    assert english(person) == ["Left in English"]


def test_a_language_is_chosen_without_reading_and_follows_the_account(site, visit):
    user = site.register()
    languages = site.get("/languages")["results"]
    last = languages[-1]
    person = visit("/online", user=user, phone=True, viewport=SMALL_PHONE)
    expect(person.button("Find an opponent")).to_be_in_viewport(ratio=1)
    box = person.button("Find an opponent").bounding_box()
    assert box["y"] + box["height"] <= person.page.get_by_label("Menu").bounding_box()["y"]

    person.page.locator("#language-button").click()
    person.sees("model-written. No native speaker has checked them")
    expect(person.page.locator("dialog [lang]")).to_have_text([each["name"] for each in languages])
    with person.page.expect_event("load"):
        person.page.locator(f"dialog [lang={last['code']}]").click()

    expect(person.page.locator("html")).to_have_attribute("lang", last["code"])
    assert user.get("/me")["language"] == last["code"]
    expect(visit("/", user=user).page.locator("html")).to_have_attribute("lang", last["code"])


def test_back_forward_and_reload_keep_to_the_address_and_to_the_choices(visit):
    person = visit("/")
    heading = person.page.locator("h1")
    expect(person.page.get_by_label("AI level")).to_have_value("0")
    person.follow("More options")
    expect(heading).to_have_text("New game")
    choices = {"AI level": "3", "Ruleset": "aadu-puli", "Clock": "10+5"}
    for label, value in choices.items():
        person.page.get_by_label(label).select_option(value)
    person.follow("Leaders")
    expect(heading).to_have_text("Leaderboard")

    person.page.go_back()
    expect(heading).to_have_text("New game")
    person.page.reload()
    for label, value in choices.items():
        expect(person.page.get_by_label(label)).to_have_value(value)
    person.page.go_forward()
    expect(heading).to_have_text("Leaderboard")

    person.expect_errors("status of 404")
    person.go("/games/nosuchgame")
    person.sees("Nothing here")
    person.open("/leaderbord").sees("Nothing here")


def test_an_import_takes_one_source_and_is_listed_as_an_import(visit):
    person = visit("/import")
    person.fill("Paste a record", "1. G12 Bx1113 2. G33")
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": b"1. G12"}
    person.page.get_by_label("Or choose a file").set_input_files(file)
    person.press("Import")
    person.sees("Give either a pasted record or a file")

    person.press("Remove the file")
    person.press("Import")
    expect(person.moves).to_have_count(3)

    person.follow("My games")
    summary = person.page.locator(".summary")
    expect(summary).to_contain_text("Imported")
    expect(summary).not_to_contain_text("Casual")
