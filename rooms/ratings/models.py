from datetime import datetime

from django.conf import settings
from django.db import models
from django.db.models import Q

from rooms.games.models import Game
from rooms.ratings.glicko import Skill
from rooms.ratings.system import NEWCOMER, after_idling


class Pool(models.TextChoices):
    HUMANS = "humans"
    BOTS = "bots"
    # Suspended, or about to be deleted.
    UNLISTED = "unlisted"


class Rating(models.Model):
    """Made when a user's first rated game starts. Change it only in `ranks.moving`."""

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
    standing = models.IntegerField(null=True)
    # When idleness will make it provisional. Null if it is so already.
    provisional_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "ruleset"], name="one_rating")]
        indexes = [
            models.Index(
                fields=["ruleset", "pool", "-standing", "id"],
                condition=Q(standing__isnull=False),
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


class Tally(models.Model):
    """How many players of a leaderboard share one standing."""

    pk = models.CompositePrimaryKey("ruleset", "pool", "standing")
    ruleset = models.CharField(max_length=64)
    pool = models.CharField(max_length=16, choices=Pool)
    standing = models.IntegerField()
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
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "side"], name="game_counts_once")]
        indexes = [models.Index(fields=["user", "ruleset", "-at", "-id"], name="rating_history")]


class SideAdvantage(models.Model):
    """What having the goats is worth, in rating points. Without a row, nothing."""

    ruleset = models.CharField(max_length=64, primary_key=True)
    goat_advantage = models.FloatField()
    games = models.PositiveIntegerField()
    fitted_at = models.DateTimeField()
