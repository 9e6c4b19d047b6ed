"""Gives back the points that were lost to a cheat."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from rooms.competition.ratings.models import Rating, RatingChange
from rooms.competition.ratings.ranks import locked_ratings
from rooms.core.callers import User
from rooms.play.games.models import Game
from rooms.play.games.selectors import played_by
from rooms.play.inbox.notices import Notice, notify

RECENT = timedelta(days=30)


def refund_opponents(cheat: User, now: datetime) -> None:
    """No game is refunded twice, however often this runs."""
    games = Game.objects.filter(played_by(cheat.pk), rated=True, ended_at__gt=now - RECENT)
    refunded = RatingChange.objects.filter(
        game=OuterRef("game"), side=OuterRef("side"), refund=True
    )
    losses = RatingChange.objects.filter(
        ~Exists(refunded), game__in=games, change__lt=0, user__is_cheat=False
    ).exclude(user=cheat)
    for user_id, ruleset in set(losses.values_list("user", "ruleset")):
        _refund(user_id, ruleset, losses, now)


@transaction.atomic
def _refund(user_id: str, ruleset: str, losses: QuerySet[RatingChange], now: datetime) -> None:
    points = 0
    with locked_ratings(Rating.objects.filter(user=user_id, ruleset=ruleset)) as ratings:
        for rating in ratings:
            for line in losses.filter(user=user_id, ruleset=ruleset).order_by("at", "pk"):
                points -= line.change
                rating.rating -= line.change
                RatingChange.objects.create(
                    user_id=user_id,
                    ruleset=ruleset,
                    game_id=line.game_id,
                    side=line.side,
                    score=line.score,
                    rating=round(rating.rating),
                    deviation=rating.skill_at(now).deviation,
                    change=-line.change,
                    refund=True,
                    at=max(now, rating.rated_at or now),
                )
    if points:
        notify([Notice(user_id, "rating_refund", {"ruleset": ruleset, "points": points})], now)
