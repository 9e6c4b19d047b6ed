from datetime import datetime

from django.conf import settings
from django.db import models
from django.db.models import Q

from engine import Side
from rooms.competition.ratings.glicko import Skill
from rooms.competition.ratings.system import NEWCOMER, PROVISIONAL_DEVIATION, after_idling
from rooms.play.games.models import Game


class Pool(models.TextChoices):
    HUMANS = "humans"
    BOTS = "bots"
    # Suspended, marked as a cheat, or about to be deleted.
    UNLISTED = "unlisted"


class Rating(models.Model):
    """Made when a user's first rated game starts. Change it only in `locked_ratings`."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    ruleset = models.CharField(max_length=64)
    # These three as they stood at `rated_at`.
    rating = models.FloatField(default=NEWCOMER.rating)
    deviation = models.FloatField(default=NEWCOMER.deviation)
    volatility = models.FloatField(default=NEWCOMER.volatility)
    rated_at = models.DateTimeField(null=True)

    games = models.PositiveIntegerField(default=0)
    goat_wins = models.PositiveIntegerField(default=0)
    goat_draws = models.PositiveIntegerField(default=0)
    goat_losses = models.PositiveIntegerField(default=0)
    tiger_wins = models.PositiveIntegerField(default=0)
    tiger_draws = models.PositiveIntegerField(default=0)
    tiger_losses = models.PositiveIntegerField(default=0)

    pool = models.CharField(max_length=16, choices=Pool)
    # What a leaderboard sorts by. Null for those who are on none.
    sort_key = models.IntegerField(null=True, db_column="standing")
    # When idleness will make it provisional. Null if it is so already.
    provisional_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "ruleset"], name="one_rating")]
        indexes = [
            models.Index(
                fields=["ruleset", "pool", "-sort_key", "id"],
                condition=Q(sort_key__isnull=False),
                name="rating_leaderboard",
            ),
            models.Index(
                fields=["provisional_at"],
                condition=Q(provisional_at__isnull=False),
                name="rating_provisional_at",
            ),
        ]

    def skill_at(self, now: datetime) -> Skill:
        stored = Skill(self.rating, self.deviation, self.volatility)
        return after_idling(stored, now - (self.rated_at or now))

    def results_as(self, side: Side) -> dict[str, int]:
        return {name: getattr(self, f"{side}_{name}") for name in ("wins", "draws", "losses")}


class Tally(models.Model):
    """How many players of a leaderboard share one sort key."""

    pk = models.CompositePrimaryKey("ruleset", "pool", "sort_key")
    ruleset = models.CharField(max_length=64)
    pool = models.CharField(max_length=16, choices=Pool)
    sort_key = models.IntegerField(db_column="standing")
    players = models.IntegerField()


class RatingChange(models.Model):
    """What one counted game did to one player's rating."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    ruleset = models.CharField(max_length=64)
    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    side = models.CharField(max_length=8)
    score = models.FloatField()
    # These two after the game.
    rating = models.IntegerField()
    deviation = models.FloatField()
    change = models.IntegerField()
    # Gives back what the same game and side lost, since the opponent cheated.
    refund = models.BooleanField(default=False, db_default=False)
    at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "side", "refund"], name="game_counts_once")
        ]
        indexes = [models.Index(fields=["user", "ruleset", "-at", "-id"], name="rating_history")]

    @property
    def outcome(self) -> str:
        return {1: "win", 0.5: "draw", 0: "loss"}[self.score]

    @property
    def provisional(self) -> bool:
        return self.deviation >= PROVISIONAL_DEVIATION


class SideAdvantage(models.Model):
    """What having the goats is worth, in rating points. Without a row, nothing."""

    ruleset = models.CharField(max_length=64, primary_key=True)
    goat_advantage = models.FloatField()
    games = models.PositiveIntegerField()
    fitted_at = models.DateTimeField()
