"""Has the AI service make puzzles of a user's blunders in a reviewed game."""

from datetime import datetime
from operator import itemgetter
from typing import Any

from engine import Side
from rooms.core.callers import User
from rooms.core.limits.budgets import Budget
from rooms.core.problems import NotFound, Problem
from rooms.core.words import words
from rooms.play.ai.broker import games_task
from rooms.play.ai.models import RequestStatus
from rooms.play.ai.requests import AiRequests
from rooms.play.games.locking import locked_game
from rooms.play.games.models import Game, Kind
from rooms.play.games.problems import NotAPlayer
from rooms.play.games.selectors import visible_game
from rooms.study.puzzles.models import Lesson
from rooms.study.records.selectors import bare_record
from rooms.study.reviews.models import Review
from rooms.study.reviews.services import require_help_is_fair

LESSONS = Budget("lessons", 30, 60, "games whose blunders one user turns into puzzles")
MOST_BLUNDERS = 10

lesson_requests = AiRequests(
    Lesson, task="aiworker.make_puzzles", reply_task="rooms.lesson_done", one_at_a_time_by="user_id"
)


class NotReviewed(Problem):
    """The game has no finished review of its moves. POST /api/v1/games/{id}/review first."""

    status, code = 409, "not_reviewed"
    plainly = words("Nobody has asked for this game's review yet.")


def request_lesson(*, game_id: str, user: User, now: datetime) -> tuple[Lesson, bool]:
    """The lesson, and whether this call started it. A review with other blunders replaces it."""
    require_help_is_fair(visible_game(game_id, user), user)
    with locked_game(game_id, now) as change:
        blunders = _blunders(change.game, user)
        known = Lesson.objects.filter(user=user, game=game_id).first()
        if known and known.status != RequestStatus.FAILED and known.blunders == blunders:
            return known, False
        LESSONS.spend(user.pk)
        if known:
            known.delete()
        lesson = Lesson(user=user, game=change.game, blunders=blunders, created_at=now)
        if blunders:
            lesson_requests.ask(lesson, now)
        else:
            lesson.status = RequestStatus.DONE
            lesson.save()
    return lesson, True


def _blunders(game: Game, user: User) -> list[dict[str, Any]]:
    """An import has only names, so the user may have played either side."""
    sides = list(Side) if game.kind == Kind.IMPORTED else game.sides_of(user.pk)
    if not sides:
        raise NotAPlayer
    review = Review.objects.filter(game=game, status=RequestStatus.DONE).first()
    if review is None or not review.covers(game):
        raise NotReviewed
    # A search seldom calls one lost goat a blunder, though it usually loses the game.
    grades = ["blunder"] if review.found["exact"] else ["blunder", "mistake"]
    mine = [move for move in review.found["moves"] if move["side"] in sides]
    worst = [move for grade in grades for move in mine if move["judgement"] == grade]
    positions = bare_record(game).positions()
    return [
        {"ply": move["ply"], "move": move["move"], "position": str(positions[move["ply"] - 1])}
        for move in sorted(worst[:MOST_BLUNDERS], key=itemgetter("ply"))
    ]


def find_lesson(game_id: str, user: User) -> Lesson:
    if lesson := Lesson.objects.filter(user=user, game=game_id).first():
        return lesson
    raise NotFound("You have no puzzles from this game. POST to this address first.")


@games_task("rooms.lesson_done")
def lesson_done(answer: dict[str, Any], *, question_id: str) -> None:
    lesson_requests.store_answer(question_id, answer)


def resend_lost_lessons(now: datetime) -> None:
    lesson_requests.resend_overdue(now)
