import json

import pytest

from engine import BAGH_CHAL, Position
from engine.fair_play.decisions import find_decisions
from engine.fair_play.evidence import Decision
from gameserver.runtime.embedded import answer_to, deliver
from rooms.community.fair_play import checks, records
from rooms.community.fair_play.models import Check, CheckedGame, Record
from rooms.play.ai.jobs import Priority
from rooms.play.games.models import Game
from tests.support.api import PASSWORD, Table, committing
from tests.support.moderation import RECORDS, Moderator, appoint
from tests.support.ranked import rated_game

# The goats give two away.
MOVES = ["b1", "a1xc1", "b1", "c1xa1", "c3"]
pytestmark = pytest.mark.usefixtures("time")


def finished(goat, tiger, moves=MOVES, rated=True):
    table = Table(goat, tiger, rated=rated)
    table.play(*moves)
    return goat.post(f"{table.path}/resign")


def test_a_rated_game_is_checked_in_idle_steps_though_jobs_are_lost_or_doubled(
    time, ai, alice, bob
):
    finished(alice, bob, rated=False)
    finished(alice, bob)
    for _ in range(15):
        ai.jobs.clear()
        time.sweep(hours=1)
    [job] = ai.jobs
    answer = answer_to(job)
    assert (job.priority, answer["done"]) == (Priority.IDLE, False)
    with committing():
        deliver(job, answer)

    ai.work()

    whole = list(find_decisions(Position.start(BAGH_CHAL), MOVES, None))
    for user, side in ((alice, "goat"), (bob, "tiger")):
        stored = CheckedGame.objects.get(user=user.id).decisions
        assert [Decision(**each) for each in stored] == [d for d in whole if d.side == side]
    assert Record.objects.get(user=alice.id).errors >= 1
    assert not Check.objects.exists()


def test_a_backlog_waits_in_the_database_and_a_failure_holds_up_nothing(time, ai, alice, bob):
    for _ in range(checks.AT_ONCE + 1):
        finished(alice, bob, ["c3"])
    time.sweep()
    time.sweep(1)
    assert len(ai.jobs) == checks.AT_ONCE

    deliver(ai.jobs[0], {"error": "The AI service failed."})
    time.sweep(1)

    assert len({job.reply_to["game_id"] for job in ai.jobs}) == checks.AT_ONCE + 1
    assert Check.objects.count() == checks.AT_ONCE + 1


def test_moderators_see_who_is_least_likely_and_why_and_players_do_not(
    api, alice, bob, monkeypatch
):
    def hard(side, kept):
        fields = {"keeping_moves": 1, "legal_moves": 9, "hardness": 4, "sharpest_moves": 1}
        found = Decision(1, side, "T3T", "c3", kept, exact=kept, sharpest=kept, **fields)
        return [found._asdict()] * 10

    monkeypatch.setattr(records, "GAMES_WEIGHED", 2)
    for _ in range(3):
        game = Game.objects.get(pk=rated_game(alice, bob, loser=alice)["id"])
        records.add_game(game, hard("goat", kept=False) + hard("tiger", kept=True))
    moderator = Moderator(appoint(api.register("meera")))

    ranking = moderator.read(RECORDS)
    assert (ranking.count("Flagged"), ranking.index("bob") < ranking.index("alice")) == (1, True)
    why = moderator.read(f"{RECORDS}{bob.id}/change/")
    assert "Flagged: unlikely" in why
    assert "last 2 rated games they faced 20 decisions" in why
    assert "went wrong in 0." in why
    assert "judged 20 of them" in moderator.read(f"{RECORDS}{alice.id}/change/")
    assert "hardness" not in json.dumps(bob.get("/me/export"))
    assert bob.get("/leaderboards/bagh-chal/me")["rank"] == 1

    moderator.submit(f"{RECORDS}{bob.id}/change/", measure="mark_cheat", reason="Engine", hours=1)
    assert "Marked" in moderator.read(RECORDS)
    bob.post("/me/delete", password=PASSWORD)
    assert (Record.objects.count(), CheckedGame.objects.count()) == (1, 2)
