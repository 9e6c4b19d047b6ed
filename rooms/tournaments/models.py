from django.conf import settings
from django.db import models

from engine import GOAT, Side
from rooms.ids import id_field
from rooms.play.games.models import Game
from rooms.play.games.terms import StoredTerms


class Format(models.TextChoices):
    ARENA = "arena"
    SWISS = "swiss"
    ROUND_ROBIN = "round_robin"


class TournamentStatus(models.TextChoices):
    SCHEDULED = "scheduled"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


OPEN = (TournamentStatus.SCHEDULED, TournamentStatus.RUNNING)


class EndReason(models.TextChoices):
    COMPLETED = "completed"
    NO_LEGAL_ROUND = "no_legal_round"
    TOO_FEW_PLAYERS = "too_few_players"
    BY_ORGANISER = "by_organiser"
    BY_OPERATOR = "by_operator"
    NEVER_STARTED = "never_started"


class Tournament(StoredTerms):
    """It, its entrants and its legs change only inside `locked_tournament`."""

    id = id_field()
    name = models.CharField(max_length=80, blank=True)
    organiser = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    format = models.CharField(max_length=16, choices=Format)
    minutes = models.PositiveIntegerField(null=True, blank=True)
    # Null in an arena, and until the start if the size of the field decides.
    rounds = models.PositiveIntegerField(null=True, blank=True)
    games_per_pairing = models.PositiveSmallIntegerField()
    pause_seconds = models.PositiveIntegerField()
    house_bots = models.BooleanField(default=False)
    entry_code = models.CharField(max_length=64, blank=True)
    announcement = models.TextField(blank=True)

    status = models.CharField(
        max_length=16, choices=TournamentStatus, default=TournamentStatus.SCHEDULED
    )
    end_reason = models.CharField(max_length=32, choices=EndReason, blank=True)
    # In an arena, each batch of pairings counts as a round.
    round = models.PositiveIntegerField(default=0)
    players = models.PositiveIntegerField(default=0)
    last_event_id = models.PositiveIntegerField(default=0)

    created_at = models.DateTimeField()
    starts_at = models.DateTimeField(null=True, blank=True)
    next_round_at = models.DateTimeField(null=True, blank=True)
    ends_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    # When the sweep should next look at it.
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)

    class Meta:
        indexes = [
            models.Index(fields=["status", "-created_at", "-id"], name="tournament_by_status")
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def is_arena(self) -> bool:
        return self.format == Format.ARENA

    @property
    def is_open(self) -> bool:
        return self.status in OPEN

    @property
    def is_scheduled(self) -> bool:
        return self.status == TournamentStatus.SCHEDULED


class EntrantStatus(models.TextChoices):
    ACTIVE = "active"
    PAUSED = "paused"
    WITHDRAWN = "withdrawn"
    REMOVED = "removed"


class Entrant(models.Model):
    """One user in one tournament. It outlives the account, since others' tie-breaks rest on it."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entrants", db_index=False
    )
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    status = models.CharField(max_length=16, choices=EntrantStatus, default=EntrantStatus.ACTIVE)
    # The house bot, who plays only while the others are odd in number.
    fills_seat = models.BooleanField(default=False)
    # In an arena, from when they may be paired again.
    free_at = models.DateTimeField()

    # These follow from the legs: see `scoring`. Halves and quarters are exact as floats.
    points = models.FloatField(default=0)
    buchholz = models.FloatField(default=0)
    sonneborn_berger = models.FloatField(default=0)
    wins = models.PositiveIntegerField(default=0)
    draws = models.PositiveIntegerField(default=0)
    losses = models.PositiveIntegerField(default=0)
    streak = models.PositiveIntegerField(default=0)
    side_balance = models.IntegerField(default=0)
    last_sides = models.CharField(max_length=2, blank=True)
    last_opponent_id = models.BigIntegerField(null=True)
    # What the standings order by. Null for one who was removed before the start.
    sort_key = models.BigIntegerField(null=True, default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "user"], name="one_entry")]
        indexes = [models.Index(fields=["tournament", "-sort_key", "id"], name="entrant_standings")]

    @property
    def is_active(self) -> bool:
        return self.status == EntrantStatus.ACTIVE


class LegStatus(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    DECIDED = "decided"
    # The tournament ended first.
    VOID = "void"


UNDECIDED = (LegStatus.WAITING, LegStatus.PLAYING)


class Result(models.TextChoices):
    GOAT = "goat"
    TIGER = "tiger"
    DRAW = "draw"
    NEITHER = "neither"


class Leg(models.Model):
    """One game of a pairing, played or not. The second is stored when the first is decided."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="legs", db_index=False)
    round = models.PositiveIntegerField()
    board = models.PositiveIntegerField()
    number = models.PositiveSmallIntegerField(default=1)
    goat = models.ForeignKey(Entrant, models.CASCADE, related_name="+")
    # Null in a bye, which is one leg for the whole pairing.
    tiger = models.ForeignKey(Entrant, models.CASCADE, null=True, related_name="+")
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="+")

    status = models.CharField(max_length=16, choices=LegStatus, default=LegStatus.WAITING)
    result = models.CharField(max_length=8, choices=Result, blank=True)
    forfeit = models.BooleanField(default=False)
    corrected = models.BooleanField(default=False)
    created_at = models.DateTimeField()
    # While it waits, when to try to start its game.
    due_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "round", "board", "number"], name="one_leg"
            )
        ]
        indexes = [
            models.Index(fields=["tournament", "status", "due_at", "id"], name="leg_by_status")
        ]

    def entrant_on(self, side: Side) -> Entrant:
        entrant = self.goat if side is GOAT else self.tiger
        assert entrant is not None, "A bye has no tigers."
        return entrant


class TournamentEvent(models.Model):
    """Append-only, and numbered from 1 without gaps. It names no user."""

    pk = models.CompositePrimaryKey("tournament", "number")
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="events", db_index=False
    )
    number = models.PositiveIntegerField()
    type = models.CharField(max_length=32)
    data = models.JSONField()


class Broadcast(models.Model):
    """News that has yet to reach every entrant's inbox, a batch at a time."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="broadcasts")
    action = models.CharField(max_length=16)
    last_entrant_id = models.BigIntegerField(default=0)
