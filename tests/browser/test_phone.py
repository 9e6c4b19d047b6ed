"""What a game must show on a small phone without scrolling, in every language."""

from typing import NamedTuple

from playwright.sync_api import expect

from tests.browser.pretending import from_now, pretend
from tests.support.api import Table

SCREENS = [(360, 640), (375, 553), (390, 664), (844, 340)]
ALWAYS = [".stage .point", ".shed", ".mouth", ".status strong", ".plate .username"]
SMALLEST_BOARD = 190

# With `stretched`, each text is measured as Tamil of twice its length, and then put back.
FAULTS = """async ([selectors, screenHeight, stretched, smallestBoard]) => {
    for (let frames = 0; innerHeight !== screenHeight; frames++) {
        if (frames > 600) return [`the page is zoomed to ${innerHeight} px`];
        await new Promise(requestAnimationFrame);
    }
    const all = selector => [...document.querySelectorAll(selector)];
    // They would be ready for a tap in half a second.
    for (const part of all(".untouchable")) part.classList.remove("untouchable");
    const walker = document.createTreeWalker(all(".screen")[0], NodeFilter.SHOW_TEXT);
    const texts = new Map();
    while (stretched && walker.nextNode()) texts.set(walker.currentNode, walker.currentNode.data);
    const tamil = word => "புலிகளைச்சுற்றிவளைக்கும்ஆடுகள்".slice(0, 2 * word.length);
    for (const [node, text] of texts) node.data = text.replace(/[a-z]{2,}/gi, tamil);

    const faults = selectors.flatMap(selector => {
        const parts = all(selector);
        if (!parts.length) return [`no ${selector}`];
        return parts.flatMap(part => {
            const {left, top, right, bottom, width, height} = part.getBoundingClientRect();
            const under = document.elementFromPoint(left + width / 2, top + height / 2);
            if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
                return [`${selector} is off the screen`];
            if (!part.contains(under))
                return [`${selector} is under ${under?.outerHTML.slice(0, 60)}`];
            const spills = part instanceof HTMLElement && part.scrollWidth > part.clientWidth + 1;
            return spills ? [`${selector} spills`] : [];
        });
    });
    const board = document.querySelector(".stage .ground").getBoundingClientRect().width;
    if (board < smallestBoard) faults.push(`the board is ${board} px wide`);
    if (scrollY || document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls");
    for (const [node, text] of texts) node.data = text;
    return [...new Set(faults)];
}"""


class Scene(NamedTuple):
    address: str
    shows: list[str]
    # Points whose taps end in a refusal.
    taps: tuple[str, ...] = ()


def action(name):
    return f"[data-action={name}]"


def scenes(player, rated_game):
    user, rival = rated_game.goat, rated_game.tiger
    user.ok("PATCH", "/me", {"display_name": "முருகன் சுப்பிரமணியம்"})

    def table(*moves):
        table = Table(user, rival, clock={"days_per_move": 3})
        table.play(*moves)
        return table

    triangle = user.post("/games", opponent="local", ruleset="aadu-puli")
    user.play(triangle, "b2")
    asked = table("c3", "a1-b1")
    rival.post(f"{asked.path}/takeback")
    claim = {"by": "goat", "at": from_now(-60), "outcome": "win"}
    deserted = pretend(player, table("c3", "a1-b1", "c1").game, claim=claim)
    unstarted = pretend(player, table("c3").game, abort_at=lambda: from_now(30))
    level = user.post("/games", opponent="ai", campaign_level=1, side="goat")
    level = user.post(f"/games/{level['id']}/resign")
    won = pretend(player, level, result={"winner": "goat", "reason": "tigers_trapped"})
    over = rival.post(f"{table('c3', 'a1-b1').path}/resign")
    offers = over["offers"] | {"rematch": "tiger"}
    unrated = pretend(player, over, offers=offers, unrated_reason="too_many_quick_games")
    user.post(f"{rated_game.path}/review")
    review = user.get(f"{rated_game.path}/review", wait_seconds=60)
    faults = [move for move in review["moves"] if move["judgement"] not in ("best", "good")]
    ply = max(faults, key=lambda move: len(move["comment"]))["ply"]
    return [
        Scene(f"/games/{triangle['id']}", [action("hint"), action("resign")], ("a1", "d5")),
        Scene(asked.path, [".prompt p", action("accept"), action("decline")], ("c3",)),
        Scene(deserted, [".prompt p", action("claim")], ("c3",)),
        Scene(unstarted, [action("abort"), "[data-prompt=abort] p"], ("c3",)),
        Scene(won, [".advice", action("next-level")]),
        Scene(unrated, [".advice", ".prompt p", action("accept")]),
        Scene(
            f"{rated_game.path}/replay?review=1&ply={ply}",
            [".caption:has(.sign) .advice", action("previous"), action("next")],
        ),
    ]


def test_a_phone_shows_the_board_the_turn_the_refusal_and_the_action(site, visit, rated_game):
    player = visit("/rules", user=rated_game.goat, phone=True)
    page, faults = player.page, []
    shown = scenes(player, rated_game)

    for language in [each["code"] for each in site.get("/languages")["results"]]:
        rated_game.goat.ok("PATCH", "/me", {"language": language})
        page.context.add_cookies([{"name": "language", "value": language, "url": player.url}])
        player.open("/rules")
        expect(page.locator("html")).to_have_attribute("lang", language)
        for address, shows, taps in shown:
            player.go(address)
            expect(page.locator(shows[0])).to_be_visible()
            for point in taps:
                player.spot(point).dispatch_event("click")
            if taps:
                expect(page.locator(".refusal")).not_to_be_empty()
            parts = [*ALWAYS, *shows, *([".refusal"] if taps else [])]
            # The size that it has comes first, which saves a resize.
            now = page.viewport_size["width"]
            for width, height in sorted(SCREENS, key=lambda size: size[0] != now):
                page.set_viewport_size({"width": width, "height": height})
                for stretched in (False, True) if language == "en" else (False,):
                    found = page.evaluate(FAULTS, [parts, height, stretched, SMALLEST_BOARD])
                    faults += [(language, stretched, width, shows[-1], fault) for fault in found]

    assert faults == []


def test_a_covered_part_and_one_off_the_screen_are_noticed(site, visit):
    user = site.guest()
    game = user.post("/games", opponent="local")
    page = visit(f"/games/{game['id']}", user=user, phone=True).page
    page.locator(".status").evaluate("status => status.style.marginTop = '-4rem'")
    page.locator(".mouth").evaluate("mouth => mouth.style.translate = '0 -100vh'")

    faults = page.evaluate(FAULTS, [[".shed", ".mouth"], page.viewport_size["height"], True, 0])

    assert [fault.split(" <")[0] for fault in faults] == [
        ".shed is under",
        ".mouth is off the screen",
    ]
