import json

import pytest

from engine.puzzles.collection import shipped_puzzles
from rooms.study.puzzles.models import Attempt, PuzzleRating, SolverRating
from tests.support.api import PASSWORD
from tests.support.puzzles import shipped_puzzle, wrong_move


@pytest.fixture
def puzzle():
    return shipped_puzzle(plies=3)


def attempt(user, puzzle, *moves, **fields):
    return user.post(f"/puzzles/{puzzle.id}/attempts", moves=moves, **fields)


def give_up(user, shown):
    return user.post(f"/puzzles/{shown['id']}/attempts", moves=[], give_up=True)


def test_a_puzzle_shows_its_board_to_anyone(api, puzzle):
    shown = api.get(f"/puzzles/{puzzle.id}")

    assert (shown["position"], shown["side"]) == (str(puzzle.position), "tiger")
    assert (shown["goal"], shown["rating"]) == (puzzle.goal, puzzle.rating)
    assert shown["board"] == puzzle.position.pieces
    assert api.refused("GET", "/puzzles/nothing-3")["code"] == "not_found"


def test_the_answer_is_nowhere_until_an_attempt_has_ended(alice, puzzle):
    first, reply, last = puzzle.solution
    shown = alice.get(f"/puzzles/{puzzle.id}")
    going = attempt(alice, puzzle, first)

    assert shown["legal_moves"] == [str(move) for move in puzzle.position.legal_moves()]
    assert first not in json.dumps(shown | {"legal_moves": None})
    assert (going["status"], going["reply"], going["attempt"]) == ("continue", reply, None)
    assert going["position"] == str(puzzle.position.play(first).play(reply))
    assert last not in json.dumps(going | {"legal_moves": None})
    assert attempt(alice, puzzle, first, reply)["reply"] is None


def test_solving_raises_the_player_and_lowers_the_puzzle(alice, puzzle):
    solved = attempt(alice, puzzle, *puzzle.solution)

    mine, shown = alice.get("/me/puzzles/rating"), alice.get(f"/puzzles/{puzzle.id}")
    assert (solved["status"], solved["reply"], solved["counted"]) == ("solved", None, True)
    assert mine["rating"] == solved["attempt"]["rating"] == 1500 + solved["attempt"]["change"]
    assert (mine["rating"] > 1500, mine["deviation"] < 500, mine["solved"]) == (True, True, 1)
    assert (shown["rating"] < puzzle.rating, shown["attempts"]) == (True, 1)
    assert shown["attempt"] == solved["attempt"]


def test_a_wrong_move_fails_and_shows_its_refutation(alice, puzzle):
    first, reply, _ = puzzle.solution
    step = puzzle.first_step["right"][first]["step"]
    moves = [first, reply, wrong_move(step)]

    failed = attempt(alice, puzzle, *moves)

    assert (failed["status"], failed["solution"]) == ("failed", list(puzzle.solution))
    assert [failed["outcome"], *failed["refutation"]] == step["wrong"][moves[-1]].split()
    assert [ply["move"] for ply in failed["plies"]] == moves + failed["refutation"]
    assert failed["attempt"]["change"] < 0
    assert alice.get(f"/puzzles/{puzzle.id}")["rating"] > puzzle.rating


def test_each_move_that_keeps_the_goal_is_accepted(alice):
    puzzle = shipped_puzzle(plies=3, right_moves=2)

    for move in puzzle.first_step["right"]:
        assert attempt(alice, puzzle, move)["status"] != "failed"


def test_only_the_first_attempt_counts(alice, puzzle):
    failed = attempt(alice, puzzle, wrong_move(puzzle.first_step), "anything after it")
    before = alice.get("/me/puzzles/rating"), alice.get(f"/puzzles/{puzzle.id}")

    again = attempt(alice, puzzle, *puzzle.solution)

    assert (again["status"], again["counted"]) == ("solved", False)
    assert (alice.get("/me/puzzles/rating"), alice.get(f"/puzzles/{puzzle.id}")) == before
    assert alice.get("/me/puzzles/attempts")["results"] == [failed["attempt"]]


def test_giving_up_fails_and_shows_the_solution(alice, puzzle):
    ended = attempt(alice, puzzle, give_up=True)

    assert (ended["status"], ended["solution"]) == ("failed", list(puzzle.solution))
    assert (ended["attempt"]["solved"], ended["position"]) == (False, str(puzzle.position))


def test_bad_moves_are_refused_and_are_no_attempt(alice, puzzle):
    first, reply, _ = puzzle.solution
    other = next(m for m in map(str, puzzle.position.play(first).legal_moves()) if m != reply)
    cases = [
        ([], "invalid_request"),
        ("c3", "invalid_request"),
        ([3], "invalid_request"),
        (["hello"], "invalid_move"),
        (["a1-a1"], "illegal_move"),
        ([first, other], "invalid_request"),
        ([*puzzle.solution, "c3"], "invalid_request"),
    ]

    for moves, code in cases:
        problem = alice.refused("POST", f"/puzzles/{puzzle.id}/attempts", {"moves": moves})
        assert problem["code"] == code, moves
    assert not Attempt.objects.exists()


def test_a_bot_moves_only_its_own_rating(api, puzzle):
    bot = api.register(is_bot=True)

    assert attempt(bot, puzzle, *puzzle.solution)["attempt"]["change"] > 0
    assert api.get(f"/puzzles/{puzzle.id}")["rating"] == puzzle.rating


def test_the_next_puzzle_stays_until_it_is_attempted_and_follows_the_rating(alice):
    seen = []
    for _ in range(6):
        seen.append(alice.get("/puzzles/next"))
        assert alice.get("/puzzles/next") == seen[-1]
        give_up(alice, seen[-1])

    assert len({shown["id"] for shown in seen}) == 6
    assert abs(seen[0]["rating"] - 1400) < 100
    assert seen[-1]["rating"] < seen[0]["rating"] - 200
    page = alice.get("/me/puzzles/attempts", limit=4)
    history = page["results"] + alice.get(page["next"])["results"]
    assert [each["puzzle_id"] for each in history] == [shown["id"] for shown in seen[::-1]]


def test_the_next_puzzle_can_be_of_one_kind(api):
    shown = api.get("/puzzles/next", ruleset="aadu-puli", side="goat", theme="trap")

    assert (shown["ruleset"], shown["side"], "trap" in shown["themes"]) == (
        "aadu-puli",
        "goat",
        True,
    )
    assert api.refused("GET", "/puzzles/next?side=tiger&theme=trap")["code"] == "not_found"
    assert api.refused("GET", "/puzzles/next?theme=pins")["code"] == "invalid_request"


def test_one_who_has_attempted_them_all_gets_one_again(alice, puzzle, monkeypatch):
    monkeypatch.setattr(
        "rooms.study.puzzles.selectors.shipped_puzzles", lambda: {puzzle.id: puzzle}
    )
    attempt(alice, puzzle, give_up=True)

    assert alice.get("/puzzles/next")["attempt"]["solved"] is False


def test_everyone_has_the_same_daily_puzzle_until_midnight(time, api, alice):
    today = api.get("/puzzles/daily")["id"]
    time.advance(hours=11, minutes=59)
    assert alice.get("/puzzles/daily")["id"] == today
    time.advance(minutes=1)

    assert api.get("/puzzles/daily")["id"] in set(shipped_puzzles()) - {today}


def test_attempts_are_exported_and_go_with_the_account(alice, puzzle):
    solved = attempt(alice, puzzle, *puzzle.solution)["attempt"]

    exported = alice.get("/me/export")["puzzles"]
    alice.post("/me/delete", password=PASSWORD)

    assert (exported["rating"], exported["history"]) == (solved["rating"], [solved])
    assert (Attempt.objects.count(), SolverRating.objects.count()) == (0, 0)
    assert PuzzleRating.objects.get().attempts == 1
