from datetime import datetime
from functools import cached_property
from typing import Any

from django.conf import settings
from django.db import models

from engine.puzzles.puzzle import Puzzle
from rooms.competition.ratings.glicko import Skill
from rooms.competition.ratings.system import NEWCOMER, after_idling
from rooms.ids import id_field
from rooms.play.ai.jobs import Priority
from rooms.play.ai.models import AiRequest
from rooms.play.games.models import Game
from rooms.play.rulesets.selectors import find_ruleset


class Rated(models.Model):
    rating = models.FloatField(default=NEWCOMER.rating)
    deviation = models.FloatField(default=NEWCOMER.deviation)
    volatility = models.FloatField(default=NEWCOMER.volatility)
    attempts = models.PositiveIntegerField(default=0)
    solved = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    @property
    def skill(self) -> Skill:
        return Skill(self.rating, self.deviation, self.volatility)

    def count(self, skill: Skill, *, solved: bool) -> None:
        self.rating, self.deviation, self.volatility = skill
        self.attempts += 1
        self.solved += solved
        self.save()


class PuzzleRating(Rated):
    """Made at a shipped puzzle's first rated attempt. Until then, its file has its rating."""

    puzzle_id = models.CharField(primary_key=True, max_length=32)


class SolverRating(Rated):
    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    rated_at = models.DateTimeField(null=True)

    def skill_at(self, now: datetime) -> Skill:
        return after_idling(self.skill, now - (self.rated_at or now))


class Lesson(AiRequest):
    """One user's blunders in one game, and the puzzles that the AI service makes of them."""

    id = id_field()
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    # Each has a `ply`, a `move` and the `position` before it.
    blunders = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "game"], name="one_lesson_a_game")]

    @property
    def priority(self) -> Priority:
        return Priority.LONG

    @cached_property
    def puzzles(self) -> dict[str, tuple[Puzzle, dict[str, Any]]]:
        """Each with its blunder, by an id that starts with the lesson's and a hyphen."""
        ruleset, made = find_ruleset(self.game.ruleset), (self.answer or {}).get("puzzles", [])
        return {
            f"{self.id}-{blunder['ply']}": (Puzzle.from_data(data, ruleset), blunder)
            for data, blunder in zip(made, self.blunders, strict=False)
            if data
        }

    def payload(self) -> dict[str, Any]:
        return {"ruleset": find_ruleset(self.game.ruleset).to_data(), "blunders": self.blunders}


class Attempt(models.Model):
    """A user's first attempt at a puzzle. Later ones are not stored."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    puzzle_id = models.CharField(max_length=40)
    lesson = models.ForeignKey(Lesson, models.CASCADE, null=True, related_name="+")
    # So that the history stays readable if a release drops the puzzle.
    ruleset = models.CharField(max_length=64)
    position = models.CharField(max_length=100)
    solved = models.BooleanField()
    moves = models.JSONField()
    # The user's, after it. Null for a lesson's puzzle.
    rating = models.IntegerField(null=True)
    change = models.IntegerField(null=True)
    created_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "puzzle_id"], name="attempted_once")]
        indexes = [models.Index(fields=["user", "created_at", "id"], name="attempt_history")]
