from typing import Any

from django.utils import timezone

from rooms.ai.broker import games_task
from rooms.reviews.services import store_review


@games_task("rooms.review_done")
def review_done(answer: dict[str, Any], *, question_id: str) -> None:
    store_review(review_id=question_id, answer=answer, now=timezone.now())
