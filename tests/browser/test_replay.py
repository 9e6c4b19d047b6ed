import re

from playwright.sync_api import expect


def test_a_replay_steps_and_its_review_shows_the_better_move(visit, rated_game, whole_game):
    viewer = visit(f"{rated_game.path}/replay?ply=2")
    page = viewer.page
    expect(viewer.status).to_contain_text(f"2. {whole_game[1]}")
    viewer.press("Next move")
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url(re.compile("ply=4$"))
    page.keyboard.press("End")
    assert viewer.pieces == rated_game.game["board"]
    viewer.press("Autoplay")
    expect(viewer.status).to_contain_text(f"1. {whole_game[0]}")
    viewer.press("Pause")

    viewer.press("Review this game")
    expect(page.get_by_role("img", name="Who stood better")).to_be_visible()
    review = viewer.api.get(f"{rated_game.path}/review")
    faults = [move for move in review["moves"] if move["judgement"] not in ("best", "good")]
    expect(page.locator(".review-graph .mark")).to_have_count(len(faults))
    viewer.moves.nth(faults[0]["ply"] - 1).click()
    page.reload()
    expect(page.locator(".arrow")).to_have_attribute("data-move", faults[0]["best_move"])
    viewer.check_page()

    viewer.press("Deciding move")
    deciding = review["moves"][review["deciding_ply"] - 1]
    expect(viewer.status).to_contain_text(deciding["comment"])
    viewer.press("Play on")
    expect(page.get_by_label(f"Take back {deciding['move']} first")).to_be_checked()
    viewer.press("Play against the AI")
    viewer.sees("Your move")
    game = viewer.game
    assert (
        game["position"]
        == viewer.api.get(f"{rated_game.path}/moves")["results"][deciding["ply"] - 2]["position"]
    )
    assert game["players"][deciding["side"]]["type"] == "user"
    assert viewer.pieces == game["board"]


def test_a_downloaded_game_can_be_imported(visit, rated_game, whole_game):
    viewer = visit(f"{rated_game.path}/replay")
    viewer.press("Download")
    with viewer.page.expect_download() as download:
        viewer.press("Game record")

    viewer.open("/import").expect_errors("status of 400")
    viewer.fill("Paste a record", "1. z9")
    viewer.press("Import")
    expect(viewer.page.locator(".error:visible")).to_contain_text("Line 1")
    viewer.fill("Paste a record", "")
    viewer.page.get_by_label("Or choose a file").set_input_files(download.value.path())
    viewer.press("Import")

    viewer.sees("Replay · Imported")
    expect(viewer.moves).to_have_text(whole_game)


def test_an_import_keeps_its_comments_and_offers_no_link(site, visit):
    user = site.guest()
    text = "{From the fair} 1. c3 {<b>Bold</b>} a1-b1"
    [game] = user.post("/imports", text=text, ruleset="bagh-chal")["results"]
    viewer = visit(f"/games/{game['id']}", user=user)

    expect(viewer.status).to_contain_text("From the fair")
    viewer.press("Next move")
    expect(viewer.status).to_contain_text("<b>Bold</b>")
    expect(viewer.button("Download")).to_be_visible()
    expect(viewer.button("Share")).to_have_count(0)

    viewer.open("/history").sees("Imported on")


def test_the_rules_explain_the_marks_and_the_triangle_has_letters(site, visit):
    user = site.guest()
    game = user.post("/games", opponent="local", ruleset="aadu-puli")
    viewer = visit(f"/games/{game['id']}/replay", user=user)

    labels = viewer.page.locator(".stage .coordinates text").all_text_contents()
    assert "".join(labels) == "12345" + "a" + 3 * "abcdef" + "abcd"
    viewer.follow("Rules")
    viewer.sees("The shed holds the goats")
    expect(viewer.page.locator(".signs li", has=viewer.page.locator(".trapped"))).to_contain_text(
        "A padlock"
    )


def test_a_review_tells_facts_from_estimates_and_why_no_move_decided(site, visit):
    user = site.guest()
    game = user.play(user.post("/games", opponent="local", ruleset="bagh-chal"), "b1", "e5-e4")
    path = f"/games/{game['id']}"
    user.post(f"{path}/review")
    review = user.get(f"{path}/review", wait_seconds=60)
    blunder = {"judgement": "blunder", "exact": True, "outcome_after": "tiger", "plies": 12}
    review["moves"][0] |= blunder
    review["moves"][1] |= {"judgement": "mistake"}
    review |= {"exact": True, "deciding_ply": None, "no_deciding_move": "ended_early"}
    viewer = visit(f"{path}/replay?ply=1", user=user, phone=True)
    viewer.page.route(f"**/api/v1{path}/review", lambda route: route.fulfill(json=review))

    viewer.press("Review this game")

    expect(viewer.status).to_contain_text("1. b1 Blunder · Exact")
    expect(viewer.status).to_contain_text("(Tigers win · 12 moves)")
    viewer.press("Next move")
    expect(viewer.status).to_contain_text("2. e5-e4 Mistake · Estimate")
    expect(viewer.page.get_by_role("img", name="Mistake · Estimate")).to_be_visible()
    expect(viewer.page.locator(".review-graph .mark.estimate")).to_have_count(1)
    expect(viewer.page.locator(".board .verdict.estimate")).to_be_visible()
    viewer.sees("Hollow marks and accuracy are estimates.")
    viewer.sees("it ended before it was lost on the board")
