from django.conf import settings
from django.db import models

from engine import Ruleset


class HouseRules(models.Model):
    """Never deleted, and its rules never change: games and links name it by its id."""

    id = models.CharField(primary_key=True, max_length=64, editable=False)
    name = models.CharField(max_length=100, blank=True)
    # Only so that the name goes with their account.
    named_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, editable=False, related_name="+"
    )
    # `Ruleset.to_data()`, without the id and the name.
    rules = models.JSONField(editable=False)
    created_at = models.DateTimeField(editable=False)

    class Meta:
        verbose_name_plural = "house rules"

    @property
    def ruleset(self) -> Ruleset:
        return Ruleset.from_data({**self.rules, "id": self.id, "name": self.name})


class KeptRules(models.Model):
    """House rules on one user's list."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    house_rules = models.ForeignKey(HouseRules, models.PROTECT, related_name="+")
    created_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "house_rules"], name="kept_once")]
