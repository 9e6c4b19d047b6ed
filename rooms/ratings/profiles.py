"""A user's ratings, as the API shows them."""

from datetime import datetime
from typing import Any

from django.utils import timezone
from rest_framework import serializers

from engine import Side
from rooms.callers import User
from rooms.ratings.eligibility import RATED_RULESETS
from rooms.ratings.models import Rating
from rooms.ratings.system import is_provisional


def ratings_of(user: User) -> dict[str, Any]:
    """One for every rated ruleset, played or not. A guest has none."""
    if user.is_guest:
        return {}
    now = timezone.now()
    stored = {rating.ruleset: rating for rating in Rating.objects.filter(user=user)}
    return {each: present_rating(stored.get(each) or Rating(), now) for each in RATED_RULESETS}


def present_rating(rating: Rating, now: datetime) -> dict[str, Any]:
    skill = rating.skill_at(now)
    return {
        "rating": round(skill.rating),
        # Rounded down, so that 110 is shown exactly when the rating is provisional.
        "deviation": int(skill.deviation),
        "games": rating.games,
        "provisional": is_provisional(skill),
    }


def present_record(rating: Rating) -> dict[str, Any]:
    return {
        side.value: {
            name: getattr(rating, f"{side}_{name}") for name in ("wins", "draws", "losses")
        }
        for side in Side
    }


class RatingSerializer(serializers.Serializer[Any]):
    rating = serializers.IntegerField()
    deviation = serializers.IntegerField(help_text="How unsure it is. It grows with idleness.")
    games = serializers.IntegerField(help_text="The games that counted.")
    provisional = serializers.BooleanField(help_text="True from a deviation of 110.")


class RatingsField(serializers.DictField):
    def __init__(self, **options: Any) -> None:
        options.setdefault("help_text", "By ruleset. A guest has none.")
        super().__init__(child=RatingSerializer(), **options)
