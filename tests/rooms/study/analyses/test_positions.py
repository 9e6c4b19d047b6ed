import pytest

from engine import RULESETS, Position
from rooms.core.realtime.long_polls import RESUMED
from rooms.play.games.models import Game
from rooms.study.analyses.models import Analysis
from tests.support.api import Table
from tests.support.ranked import BLITZ

PATH = "/positions/analysis"
ONE_KILL_TO_GO = {"position": "TG2T/5/5/5/T3T t 15 4"}


@pytest.fixture(autouse=True)
def _quick_search(monkeypatch, tmp_path):
    monkeypatch.setenv("BAGHBAKRI_DATA_DIR", str(tmp_path))
    monkeypatch.setattr("engine.analysis.ANALYSIS_MS", 5)


def analysed(client, ai, **query):
    """The gateway would hold the first answer back, and run the view again."""
    client.get(PATH, **query)
    ai.work()
    return client.request("GET", PATH, params=query, expect=200)


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_every_legal_move_comes_with_the_position_after_it(api, ai, ruleset):
    start = Position.start(ruleset)

    moves = analysed(api, ai, ruleset=ruleset.id).json()["moves"]

    assert {each["move"]: each["position"] for each in moves} == {
        str(move): str(start.after(move)) for move in start.legal_moves()
    }


def test_a_line_can_be_followed_to_its_end_without_the_rules(api, ai):
    best = analysed(api, ai, **ONE_KILL_TO_GO).json()["moves"][0]
    end = analysed(api, ai, position=best["position"]).json()

    assert (best["move"], best["outcome"], best["plies"]) == ("a1xc1", "tiger", 1)
    assert (end["moves"], end["result"]) == ([], {"winner": "tiger", "reason": "goats_killed"})


def test_a_line_is_checked_and_played_without_the_ai(api, ai):
    line = api.get("/positions/line", ruleset="bagh-chal", moves="B1,a1-c1")
    illegal = api.refused("GET", "/positions/line?ruleset=bagh-chal&moves=b1,a1-b1")

    assert line["moves"][1] == {"move": "a1xc1", "position": "2T1T/5/5/5/T3T g 19 1"}
    assert (illegal["rule"], ai.jobs) == ("target_holds_goat", [])


def test_a_position_is_worked_out_once_for_everyone(api, alice, ai):
    for client in (api, alice, api):
        client.get(PATH, **ONE_KILL_TO_GO)

    assert len(ai.jobs) == 1
    assert not {alice.id, "127.0.0.1"} & set(Analysis.objects.values_list().get())


def test_caches_may_share_only_the_answer_to_a_caller_without_a_token(api, alice, ai):
    shared, own = (analysed(client, ai, **ONE_KILL_TO_GO) for client in (api, alice))

    assert shared.headers["Cache-Control"] == "public, max-age=600"
    assert "Authorization" in shared.headers["Vary"]
    assert own.headers["Cache-Control"] == "private, no-cache"
    held = {"If-None-Match": own.headers["ETag"]}
    alice.request("GET", PATH, params=ONE_KILL_TO_GO, headers=held, expect=304)


def test_an_estimate_is_worked_out_anew_once_the_solution_is_there(api, ai, monkeypatch):
    analysed(api, ai)
    monkeypatch.setattr("rooms.study.analyses.shared.solved_rulesets", lambda now: ["bagh-bakri"])

    api.get(PATH)

    assert len(ai.jobs) == 1


def test_a_wait_that_ends_without_an_analysis_is_refused(api, client, ai):
    held = client.get(f"/api/v1{PATH}")

    answer = client.get(f"/api/v1{PATH}", **{RESUMED: held.long_poll.topic})

    assert (answer.status_code, answer["Retry-After"], len(Analysis.objects.all())) == (503, "2", 1)


def test_a_failed_analysis_is_asked_for_again(time, api, ai):
    api.get(PATH)
    for _ in range(10):
        time.sweep(31)
    ai.jobs.clear()

    assert analysed(api, ai).json()["status"] == "done"


def test_one_caller_has_one_job_at_a_time_and_a_limited_queue(api, ai, limits):
    start = Position.start(RULESETS["bagh-chal"])
    *allowed, refused = (
        {"ruleset": "bagh-chal", "position": str(start.after(move))} for move in start.legal_moves()
    )
    for query in allowed:
        api.get(PATH, **query)

    assert len(ai.jobs) == 1
    assert api.refused("GET", PATH, params=refused)["limit"] == "pending_positions"


@pytest.mark.parametrize("path", [PATH, "/positions/line", "/explorer"])
def test_it_is_closed_during_my_live_rated_game(api, alice, bob, path):
    table = Table(alice, bob, clock=BLITZ, rated=True)

    assert alice.refused("GET", path)["code"] == "in_rated_game"
    api.get(path)
    Game.objects.filter(pk=table.id).update(status="aborted")
    alice.get(path)


@pytest.mark.parametrize(
    ("ruleset", "position", "message"),
    [
        ("bagh-chal", "T3T/5/5/5/T4 g 20 0", "The board needs exactly 4 tigers."),
        ("bagh-chal", "TG2T/5/5/5/T3T g 20 0", "must add up to 20, not 21."),
        ("bagh-chal", "T3T/5/5/5/T3T g 14 6", "The game ends after 5 kills."),
        ("bagh-chal", "T3T/5/5/5/T3T t 15 5", "can't be to move after the kill"),
        ("bagha-chheli", "T3T/5/5/5/T3T t 20 0", "before goat number 4 is placed."),
        ("sher-bakar", "2T2/5/5/5/2T2 g 19 0", "The shed holds at most 0 goats."),
        ("sher-bakar", "(19)1T2/5/5/5/2T2 g 0 0", "No stack can stand on a1."),
    ],
)
def test_a_player_is_told_what_is_wrong_with_a_position(api, ruleset, position, message):
    problem = api.refused("GET", PATH, params={"ruleset": ruleset, "position": position})

    assert problem["code"] == "impossible_position"
    assert message in problem["message"]
