"""Asks the AI service for reviews, and stores them."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from engine.review_version import REVIEW_VERSION
from rooms.core.callers import User
from rooms.core.limits.budgets import Budget
from rooms.core.problems import NotFound
from rooms.core.words import words
from rooms.play.ai.broker import games_task
from rooms.play.ai.models import RequestStatus
from rooms.play.ai.requests import AiRequests
from rooms.play.ai.workers import solved_rulesets
from rooms.play.games.locking import locked_game
from rooms.play.games.models import Game, Kind
from rooms.play.games.problems import GameNotOver
from rooms.play.games.selectors import visible_game
from rooms.study.analyses.services import refuse_during_rated_game
from rooms.study.reviews.models import Review

REVIEWS = Budget("reviews", 30, 60, "new reviews asked for by one user")


def require_help_is_fair(game: Game, user: User | None) -> None:
    """When the server declines to help. It can't stop anyone from getting help elsewhere."""
    if game.kind == Kind.ONLINE:
        if game.is_active:
            raise GameNotOver(
                words(
                    "Two people are playing this game, so nobody gets help with it until it ends."
                )
            )
    elif user is not None:
        # Any other kind of game could be a copy of the rated one that the user is playing.
        refuse_during_rated_game(user)


review_requests = AiRequests(
    Review,
    task="aiworker.review",
    reply_task="rooms.review_done",
    one_at_a_time_by="asker_id",
    patience=timedelta(seconds=60),
)


def request_review(*, game_id: str, user: User, now: datetime) -> tuple[Review, bool]:
    """The game's review, and whether this call started it."""
    require_help_is_fair(visible_game(game_id, user), user)
    with locked_game(game_id, now) as change:
        game = change.game
        known = Review.objects.filter(game=game).first()
        if known and _still_serves(known, game, now):
            return known, False
        REVIEWS.spend(user.pk)
        if known:
            known.delete()
        review = Review(
            game=game, move_text=game.move_text, winner=game.winner, asker=user, created_at=now
        )
        review_requests.ask(review, now)
    return review, True


def _still_serves(review: Review, game: Game, now: datetime) -> bool:
    if review.status == RequestStatus.FAILED or not review.covers(game):
        return False
    if review.version < REVIEW_VERSION:
        return False
    was_by_search = review.answer is not None and not review.answer["exact"]
    return not (was_by_search and game.ruleset in solved_rulesets(now))


def store_review(*, review_id: str, answer: dict[str, Any], now: datetime) -> None:
    game_id = Review.objects.filter(pk=review_id).values_list("game", flat=True).first()
    if game_id is None:
        return
    # The game's lock comes first, as in `request_review`. An import may just have been deleted.
    with suppress(NotFound), locked_game(game_id, now) as change:
        review = review_requests.store_answer(review_id, answer)
        Review.objects.filter(pk=review_id).update(asker=None, progress=None)
        if review is not None and review.status == RequestStatus.DONE:
            change.add_event("review_ready")


@transaction.atomic
def continue_review(*, review_id: str, progress: dict[str, Any], now: datetime) -> None:
    """Its next step goes to the back of the queue. A late or doubled step changes nothing."""
    review = review_requests.lock_pending(review_id)
    if review is not None and progress["step"] > review.steps_done:
        review.progress, review.attempts = progress, 0
        review_requests.send(review, now)


@games_task("rooms.review_done")
def review_done(answer: dict[str, Any], *, question_id: str) -> None:
    if "progress" in answer:
        continue_review(review_id=question_id, progress=answer["progress"], now=timezone.now())
    else:
        store_review(review_id=question_id, answer=answer, now=timezone.now())


def resend_lost_reviews(now: datetime) -> None:
    review_requests.resend_overdue(now)
