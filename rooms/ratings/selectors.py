from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from django.db.models import Q, QuerySet, Sum

from rooms.ratings.models import Rating, RatingChange, SideAdvantage, Tally
from rooms.ratings.system import PROVISIONAL_DEVIATION
from rooms.times import iso

_OUTCOME_OF_SCORE = {1: "win", 0.5: "draw", 0: "loss"}


def rating_of(user_id: str, ruleset: str) -> Rating:
    """A newcomer's, unsaved, if there is none."""
    found = Rating.objects.filter(user=user_id, ruleset=ruleset).first()
    return found or Rating(user_id=user_id, ruleset=ruleset)


def goat_advantage(ruleset: str) -> float:
    fitted = SideAdvantage.objects.filter(pk=ruleset).first()
    return fitted.goat_advantage if fitted else 0


def leaderboard(ruleset: str, pool: str, after: tuple[int, int] | None = None) -> QuerySet[Rating]:
    """Best first. `after` is the standing and the id of the last row that was seen."""
    ratings = Rating.objects.filter(ruleset=ruleset, pool=pool, standing__isnull=False)
    if after is not None:
        standing, last_id = after
        ratings = ratings.filter(Q(standing__lt=standing) | Q(pk__gt=last_id))
        ratings = ratings.filter(standing__lte=standing)
    return ratings.select_related("user").order_by("-standing", "pk")


def players_above(ruleset: str, pool: str, standing: int = 0) -> int:
    tallies = Tally.objects.filter(ruleset=ruleset, pool=pool, standing__gt=standing)
    return tallies.aggregate(total=Sum("players"))["total"] or 0


def rank_of(rating: Rating) -> int | None:
    """Equal standings share a rank."""
    if rating.standing is None:
        return None
    return 1 + players_above(rating.ruleset, rating.pool, rating.standing)


def ranks_of(page: Sequence[Rating]) -> list[int]:
    """For consecutive rows of one leaderboard, in two queries."""
    if not page:
        return []
    first = page[0]
    top = first.standing or 0
    # Only the top standing's players may be partly on an earlier page.
    ranks = [1 + players_above(first.ruleset, first.pool, top)]
    next_rank = 1 + players_above(first.ruleset, first.pool, top - 1)
    for above, rating in pairwise(page):
        ranks.append(ranks[-1] if rating.standing == above.standing else next_rank)
        next_rank += rating.standing != top
    return ranks


def history_of(user_id: str, ruleset: str) -> QuerySet[RatingChange]:
    return RatingChange.objects.filter(user=user_id, ruleset=ruleset)


def present_change(change: RatingChange) -> dict[str, Any]:
    return {
        "game_id": change.game_id,
        "side": change.side,
        "outcome": _OUTCOME_OF_SCORE[change.score],
        "rating": change.rating,
        "deviation": int(change.deviation),
        "provisional": change.deviation >= PROVISIONAL_DEVIATION,
        "change": change.change,
        "at": iso(change.at),
    }
