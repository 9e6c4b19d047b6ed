from django.conf import settings
from django.db import models
from django.db.models import F, Q

from engine import GOAT, Side
from rooms.core.callers import User
from rooms.ids import id_field
from rooms.play.games.terms import StoredTerms


class Kind(models.TextChoices):
    ONLINE = "online"
    AI = "ai"
    LOCAL = "local"
    IMPORTED = "imported"


class Status(models.TextChoices):
    ACTIVE = "active"
    FINISHED = "finished"
    ABORTED = "aborted"


def _deadline_index(column: str) -> models.Index:
    """Partial, so that it holds running games only, however many are stored."""
    return models.Index(
        fields=[column], condition=Q(**{f"{column}__isnull": False}), name=f"game_{column}"
    )


class Game(StoredTerms):
    """The whole current state, so that a move or a snapshot reads one row.

    Change it only through a `Change`. Its `clock` also holds the times that are left, and its
    `start_position` is never blank.
    """

    id = id_field()
    kind = models.CharField(max_length=16, choices=Kind)
    campaign_level = models.PositiveSmallIntegerField(null=True, blank=True)
    # Null rather than blank, which lets SQLite see that its partial index applies.
    tournament_id = models.CharField(max_length=32, null=True, blank=True)  # noqa: DJ001
    round = models.PositiveIntegerField(null=True, blank=True)
    created_at = models.DateTimeField()

    # A side is played by its user, else by the AI, else by a name alone.
    goat_user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", db_index=False
    )
    tiger_user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", db_index=False
    )
    goat_name = models.CharField(max_length=100, blank=True)
    tiger_name = models.CharField(max_length=100, blank=True)
    importer = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+", db_index=False
    )
    ai_side = models.CharField(max_length=8, blank=True)
    ai_level = models.PositiveSmallIntegerField(null=True, blank=True)
    ai_seed = models.PositiveIntegerField(default=0)
    # Of the move that the AI is to make: whether it is overdue, and how often it has failed.
    ai_unavailable = models.BooleanField(default=False, db_default=False)
    ai_failures = models.PositiveSmallIntegerField(default=0, db_default=0)

    position = models.CharField(max_length=100)
    move_text = models.TextField(blank=True)
    # The positions that count for the draw rules, one a line.
    earlier = models.TextField(blank=True)
    ply = models.PositiveIntegerField(default=0)
    revision = models.PositiveIntegerField(default=0)
    last_event_id = models.PositiveIntegerField(default=0)
    is_packed = models.BooleanField(default=False, db_default=False)

    status = models.CharField(max_length=16, choices=Status, default=Status.ACTIVE)
    winner = models.CharField(max_length=8, blank=True)
    reason = models.CharField(max_length=32, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)

    # These three hold what the API shows under the same names.
    offers = models.JSONField(default=dict, blank=True)
    presence = models.JSONField(null=True, blank=True)
    ratings = models.JSONField(null=True, blank=True)
    # For "draw:goat" and the like, the revision from which that offer may be made again.
    offer_pauses = models.JSONField(default=dict, blank=True)
    rematch_id = models.CharField(max_length=32, blank=True)

    # When the flag falls. Until both sides have moved, when the game is aborted. After a live
    # game, when the offer of a rematch lapses.
    deadline = models.DateTimeField(null=True, blank=True)
    ai_due_at = models.DateTimeField(null=True, blank=True)
    goat_present_until = models.DateTimeField(null=True, blank=True)
    tiger_present_until = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            *(
                models.Index(fields=[f"{side}_user", "-created_at", "-id"], name=f"game_by_{side}")
                for side in Side
            ),
            *(
                models.Index(
                    fields=[f"{side}_user"],
                    condition=Q(status="active"),
                    name=f"game_active_{side}",
                )
                for side in Side
            ),
            models.Index(
                fields=["importer", "-created_at", "-id"],
                condition=Q(importer__isnull=False),
                name="game_by_importer",
            ),
            models.Index(
                fields=["-created_at", "-id"],
                condition=Q(status="active", private=False),
                name="game_watchable",
            ),
            models.Index(
                fields=["tournament_id", "-created_at", "-id"],
                condition=Q(tournament_id__isnull=False),
                name="game_by_tournament",
            ),
            models.Index(fields=["ended_at"], condition=Q(status="finished"), name="game_by_end"),
            models.Index(
                fields=["ended_at"],
                condition=Q(ended_at__isnull=False, is_packed=False),
                name="game_to_pack",
            ),
            *map(
                _deadline_index,
                ["deadline", "ai_due_at", "goat_present_until", "tiger_present_until"],
            ),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(rated=False) | Q(kind="online", private=False),
                name="rated_games_are_online_and_public",
            ),
            models.CheckConstraint(
                condition=~Q(kind="online", goat_user=F("tiger_user")),
                name="nobody_plays_themselves_online",
            ),
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def moves(self) -> list[str]:
        return self.move_text.split()

    @property
    def is_active(self) -> bool:
        return self.status == Status.ACTIVE

    def user_on(self, side: Side) -> User | None:
        return self.goat_user if side is GOAT else self.tiger_user

    def user_id_on(self, side: Side) -> str | None:
        return self.goat_user_id if side is GOAT else self.tiger_user_id

    @property
    def users(self) -> list[User]:
        return [user for user in (self.goat_user, self.tiger_user) if user is not None]

    def sides_of(self, user_id: str) -> list[Side]:
        """Both in a local game, and none for a spectator."""
        return [side for side in Side if self.user_id_on(side) == user_id]


class Move(models.Model):
    """A move on the board. A takeback deletes it; the event log remembers."""

    pk = models.CompositePrimaryKey("game", "ply")
    game = models.ForeignKey(Game, models.CASCADE, related_name="history", db_index=False)
    ply = models.PositiveIntegerField()
    side = models.CharField(max_length=8)
    move = models.CharField(max_length=8)
    killed = models.CharField(max_length=4, blank=True)
    position = models.CharField(max_length=100)
    # The game's revision before this move, by which a retry is recognised.
    played_at_revision = models.PositiveIntegerField()
    played_at = models.DateTimeField()
    goat_ms = models.PositiveBigIntegerField(null=True)
    tiger_ms = models.PositiveBigIntegerField(null=True)

    @property
    def if_timed(self) -> "Move | None":
        return None if self.goat_ms is None and self.tiger_ms is None else self


class Event(models.Model):
    """Append-only, and numbered from 1 without gaps. It holds no user's name."""

    pk = models.CompositePrimaryKey("game", "number")
    game = models.ForeignKey(Game, models.CASCADE, related_name="events", db_index=False)
    number = models.PositiveIntegerField()
    type = models.CharField(max_length=32)
    data = models.JSONField()


class PackedGame(models.Model):
    """A finished game's moves and events, in place of their rows. See `packing`."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    content = models.BinaryField()


class FinishedGame(models.Model):
    """A game's end that one consumer has yet to act on. See `game_finished`."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    consumer = models.CharField(max_length=32)
    due_at = models.DateTimeField(db_index=True)
