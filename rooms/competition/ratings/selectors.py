from collections.abc import Sequence
from itertools import pairwise

from django.db.models import Q, QuerySet, Sum

from engine.search.strengths import RATINGS
from rooms.competition.ratings.models import Rating, RatingChange, SideAdvantage, Tally
from rooms.competition.ratings.system import MIN_DEVIATION
from rooms.core.callers import User


def rating_of(user: User, ruleset: str) -> Rating:
    found = Rating.objects.filter(user=user, ruleset=ruleset).first()
    return found or unstored_rating(user, ruleset)


def unstored_rating(user: User, ruleset: str) -> Rating:
    """A newcomer's, or a house bot's, which is fixed and so gives the site its scale."""
    if user.ai_level is None:
        return Rating(user=user, ruleset=ruleset)
    fixed = RATINGS[ruleset][user.ai_level]
    return Rating(user=user, ruleset=ruleset, rating=fixed, deviation=MIN_DEVIATION)


def goat_advantage(ruleset: str) -> float:
    fitted = SideAdvantage.objects.filter(pk=ruleset).first()
    return fitted.goat_advantage if fitted else 0


def leaderboard(ruleset: str, pool: str, after: tuple[int, int] | None = None) -> QuerySet[Rating]:
    """Best first. `after` is the sort key and the id of the last row that was seen."""
    ratings = Rating.objects.filter(ruleset=ruleset, pool=pool, sort_key__isnull=False)
    if after is not None:
        sort_key, last_id = after
        ratings = ratings.filter(Q(sort_key__lt=sort_key) | Q(pk__gt=last_id))
        ratings = ratings.filter(sort_key__lte=sort_key)
    return ratings.select_related("user").order_by("-sort_key", "pk")


def players_above(ruleset: str, pool: str, sort_key: int = 0) -> int:
    tallies = Tally.objects.filter(ruleset=ruleset, pool=pool, sort_key__gt=sort_key)
    return tallies.aggregate(total=Sum("players"))["total"] or 0


def rank_of(rating: Rating) -> int | None:
    """Equal sort keys share a rank."""
    if rating.sort_key is None:
        return None
    return 1 + players_above(rating.ruleset, rating.pool, rating.sort_key)


def ranks_of(page: Sequence[Rating]) -> list[int]:
    """For consecutive rows of one leaderboard, in two queries."""
    if not page:
        return []
    first = page[0]
    top = first.sort_key or 0
    # Only the top sort key's players may be partly on an earlier page.
    ranks = [1 + players_above(first.ruleset, first.pool, top)]
    next_rank = 1 + players_above(first.ruleset, first.pool, top - 1)
    for above, rating in pairwise(page):
        ranks.append(ranks[-1] if rating.sort_key == above.sort_key else next_rank)
        next_rank += rating.sort_key != top
    return ranks


def history_of(user_id: str, ruleset: str) -> QuerySet[RatingChange]:
    return RatingChange.objects.filter(user=user_id, ruleset=ruleset)
