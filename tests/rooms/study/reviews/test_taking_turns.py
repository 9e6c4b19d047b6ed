"""However much one user asks of the AI service, they have one job of each kind in its queue."""

import pytest

from gameserver.runtime.embedded import answer_to, deliver
from rooms.play.ai.broker import app
from rooms.play.ai.jobs import Priority
from rooms.study.reviews.models import Review
from tests.support.api import committing


@pytest.fixture(autouse=True)
def _one_move_a_step(monkeypatch):
    monkeypatch.setattr("aiworker.answers.REVIEW_STEP_SECONDS", 0)
    app.loader.import_default_modules()


def ask_for_review(time, player):
    time.advance(0.001)
    game = player.play(player.play(player.post("/games", opponent="local"), "c3"), "c2")
    player.post(f"/games/{game['id']}/review")
    return Review.objects.get(game=game["id"]).id


def work_on(job):
    with committing():
        deliver(job, answer_to(job))
    return job.reply_to["question_id"]


def test_users_reviews_take_turns_step_by_step(time, alice, bob, ai):
    first, second, third = (ask_for_review(time, alice) for _ in range(3))
    bobs = ask_for_review(time, bob)
    time.sweep(2)

    steps = []
    while ai.jobs:
        steps.append(work_on(ai.jobs.pop(0)))

    assert steps == [first, bobs] * 3 + [second] * 3 + [third] * 3
    assert set(Review.objects.values_list("status", "asker", "progress")) == {("done", None, None)}


def test_a_hint_goes_before_reviews_even_the_users_own(time, alice, ai):
    ask_for_review(time, alice)
    game = alice.post("/games", opponent="local")

    for _ in range(3):
        alice.post(f"/games/{game['id']}/hint")

    assert [(job.task, job.priority) for job in ai.jobs] == [
        ("aiworker.review", Priority.LONG),
        ("aiworker.analyse", Priority.FIRST),
    ]


def test_a_doubled_step_is_continued_once_and_a_lost_one_from_where_it_was(time, alice, ai):
    ask_for_review(time, alice)
    job = ai.jobs.pop()

    work_on(job)
    work_on(job)
    [lost] = ai.jobs
    ai.jobs.clear()
    time.sweep(61)

    assert [job.payload for job in ai.jobs] == [lost.payload]
    assert lost.payload["progress"]["step"] == 1


def test_the_next_review_starts_when_the_one_before_it_is_deleted(time, alice, ai):
    first, second, _ = (ask_for_review(time, alice) for _ in range(3))
    ai.jobs.clear()

    Review.objects.filter(pk=first).delete()
    time.sweep(2)

    assert [job.reply_to for job in ai.jobs] == [{"question_id": second}]
