from playwright.sync_api import expect

from tests.support.puzzles import shipped_puzzle, wrong_move


def test_a_visitor_solves_a_puzzle_fails_another_and_finds_both_in_the_history(visit):
    long, short = shipped_puzzle(plies=3), shipped_puzzle(plies=1, side="goat")
    solver = visit("/learn", phone=True)
    solver.follow("Puzzles")
    solver.follow("Daily puzzle")
    expect(solver.status).to_contain_text("Find the move that")

    solver.go(f"/puzzles/{long.id}")
    first, reply, last = long.solution
    solver.drag(first)
    expect(solver.status).to_contain_text("Right! Keep going.")
    expect(solver.moves.last).to_have_attribute("aria-current", "step")
    assert solver.pieces == long.position.play(first).play(reply).pieces
    solver.drag(last)
    expect(solver.status).to_contain_text("Solved Puzzle rating:")
    solver.check_page()

    solver.go(f"/puzzles/{short.id}")
    move = wrong_move(short.first_step)
    solver.drag(move)
    expect(solver.status).to_contain_text("That move fails. With best play: Tigers win")
    expect(solver.moves).to_have_text([move, *short.first_step["wrong"][move].split()[1:]])
    solver.press("Show the solution")
    expect(solver.moves).to_have_text(list(short.solution))
    solver.press("Next puzzle")
    expect(solver.status).to_contain_text("Your move")

    solver.go("/puzzles")
    expect(solver.page.locator("section .badge")).to_have_text(["Not solved", "Solved"])
    solver.sees("A rating with “?” is still a guess. More puzzles make it sure.")
    solver.check_page()


def test_a_review_leads_to_puzzles_from_the_players_blunders(visit, rated_game):
    loser = visit(f"{rated_game.path}/replay?review=1", user=rated_game.goat, phone=True)
    loser.sees("Deciding move")
    review = rated_game.goat.get(f"{rated_game.path}/review")
    expect(loser.status).to_contain_text(review["moves"][review["deciding_ply"] - 1]["comment"])
    loser.follow("Learn from your mistakes")
    loser.follow("You played")
    expect(loser.status).to_contain_text("Find a better move.")
    blunder = rated_game.goat.get(f"{rated_game.path}/lesson")["puzzles"][0]["mistake"]["move"]

    loser.drag(blunder)

    expect(loser.status).to_contain_text("That move fails.")

    loser.go(f"{rated_game.path}/lesson")
    loser.press("Delete these puzzles")
    loser.sees("Review this game")
    assert rated_game.goat.request("GET", f"{rated_game.path}/lesson").status_code == 404
