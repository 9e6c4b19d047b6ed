"""Ratings and leaderboards in the API."""

import re
from typing import Any

from django.utils import timezone
from rest_framework import serializers

from engine import Side
from rooms.competition.ratings.eligibility import RATED_RULESETS
from rooms.competition.ratings.models import Rating
from rooms.competition.ratings.selectors import rank_of, unstored_rating
from rooms.competition.ratings.system import is_provisional
from rooms.core.api.field_errors import invalid
from rooms.core.api.inputs import Choice
from rooms.core.api.outputs import Shape, Time, constant, side_field
from rooms.core.api.paging import PageQuery
from rooms.play.inbox.notices import MyEventSerializer
from rooms.play.players import UserPlayerSerializer


class RatingSerializer(Shape):
    rating = serializers.SerializerMethodField()
    deviation = serializers.SerializerMethodField(
        help_text="How unsure it is. It grows with idleness."
    )
    games = serializers.IntegerField(help_text="The games that counted.")
    provisional = serializers.SerializerMethodField(help_text="True from a deviation of 110.")

    def get_rating(self, rating: Rating) -> int:
        return round(rating.rating)

    def get_deviation(self, rating: Rating) -> int:
        # Rounded down, so that 110 is shown exactly when the rating is provisional.
        return int(rating.skill_at(timezone.now()).deviation)

    def get_provisional(self, rating: Rating) -> bool:
        return is_provisional(rating.skill_at(timezone.now()))


class RatingsField(serializers.DictField):
    """A user's: one for every rated ruleset, played or not."""

    def __init__(self) -> None:
        about = "By ruleset. A guest has none."
        super().__init__(child=RatingSerializer(), source="*", help_text=about)

    def to_representation(self, user: Any) -> Any:
        if user.is_guest:
            return {}
        stored = {rating.ruleset: rating for rating in Rating.objects.filter(user=user)}
        return super().to_representation(
            {r: stored.get(r) or unstored_rating(user, r) for r in RATED_RULESETS}
        )


class LeaderboardQuery(PageQuery):
    pool = Choice(["humans", "bots"], default="humans")

    def validate_cursor(self, cursor: str) -> tuple[int, int]:
        if found := re.fullmatch(r"([0-9]{1,9})-([0-9]{1,18})", cursor):
            return int(found[1]), int(found[2])
        raise invalid(
            "invalid_cursor", detail="Not a cursor of this list. Follow `next` to get one."
        )


class LeaderboardSerializer(Shape):
    ruleset = serializers.CharField()
    players = serializers.IntegerField(help_text="How many people it lists.")
    goat_advantage = serializers.IntegerField(
        help_text="What having the goats is worth, in rating points. Negative if the tigers lead."
    )


class LeaderboardEntrySerializer(RatingSerializer):
    rank = serializers.SerializerMethodField(
        help_text="Equal ratings share one. Provisional ones come last."
    )
    user = UserPlayerSerializer()

    def get_rank(self, rating: Rating) -> int:
        return int(self.context["ranks"][rating])


class SideRecordSerializer(Shape):
    wins = serializers.IntegerField()
    draws = serializers.IntegerField()
    losses = serializers.IntegerField()


class RecordBySideSerializer(Shape):
    goat = SideRecordSerializer()
    tiger = SideRecordSerializer()

    def to_representation(self, rating: Rating) -> Any:
        return super().to_representation({side: rating.results_as(side) for side in Side})


class RankedRatingSerializer(RatingSerializer):
    user = UserPlayerSerializer()
    ruleset = serializers.CharField()
    rank = serializers.SerializerMethodField(
        help_text="Null until a game has counted. A bot's is among bots."
    )
    record = RecordBySideSerializer(source="*")

    def get_rank(self, rating: Rating) -> int | None:
        return rank_of(rating)


class RatingChangeSerializer(Shape):
    game_id = serializers.CharField()
    side = side_field()
    outcome = serializers.ChoiceField(["win", "draw", "loss"])
    rating = serializers.IntegerField(help_text="After the game.")
    deviation = serializers.IntegerField()
    provisional = serializers.BooleanField()
    change = serializers.IntegerField()
    refund = serializers.BooleanField(
        help_text="This line gives back what the game's own line lost: the opponent cheated."
    )
    at = Time()


class RefundEventSerializer(MyEventSerializer):
    """An opponent has been marked as a cheat, and you have the points back that you lost."""

    type = constant("rating_refund")
    ruleset = serializers.CharField()
    points = serializers.IntegerField()
