from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from rooms.ai.models import QuestionStatus
from rooms.ai.questions import Asker
from rooms.ai.workers import solved_rulesets
from rooms.callers import User
from rooms.games.locking import changing
from rooms.games.models import Game
from rooms.games.selectors import visible_game
from rooms.problems import NotFound
from rooms.reviews.budgets import REVIEWS
from rooms.reviews.fair_play import require_help_is_fair
from rooms.reviews.models import Review

# Longer than the slowest review, or a second worker would start on one that is under way.
reviewer = Asker(
    Review, task="aiworker.review", reply_task="rooms.review_done", patience=timedelta(seconds=60)
)


def request_review(*, game_id: str, user: User, now: datetime) -> tuple[Review, bool]:
    """The game's review, and whether this call started it."""
    require_help_is_fair(visible_game(game_id, user), user)
    with changing(game_id, now) as change:
        game = change.game
        known = Review.objects.filter(game=game).first()
        if known and _still_serves(known, game, now):
            return known, False
        REVIEWS.spend(user.pk)
        if known:
            known.delete()
        review = Review(game=game, move_text=game.move_text, winner=game.winner, created_at=now)
        reviewer.ask(review, now)
    return review, True


def _still_serves(review: Review, game: Game, now: datetime) -> bool:
    if review.status == QuestionStatus.FAILED or not review.covers(game):
        return False
    was_by_search = review.answer is not None and not review.answer["exact"]
    return not (was_by_search and game.ruleset in solved_rulesets(now))


def store_review(*, review_id: str, answer: dict[str, Any], now: datetime) -> None:
    game_id = Review.objects.filter(pk=review_id).values_list("game", flat=True).first()
    if game_id is None:
        return
    # The game's lock comes first, as in `request_review`. An import may just have been deleted.
    with suppress(NotFound), changing(game_id, now) as change:
        review = reviewer.store_answer(review_id, answer)
        if review is not None and review.status == QuestionStatus.DONE:
            change.record("review_ready")
