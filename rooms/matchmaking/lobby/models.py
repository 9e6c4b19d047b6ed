from datetime import datetime

from django.conf import settings
from django.db import models
from django.db.models import Q

from engine import GOAT, Side
from rooms.core.callers import User
from rooms.ids import id_field
from rooms.play.games.models import Game
from rooms.play.games.presence import until_column
from rooms.play.games.terms import StoredTerms
from rooms.play.sightings.log import PRESENT_FOR


class RoomStatus(models.TextChoices):
    OPEN = "open"
    PLAYING = "playing"
    CLOSED = "closed"


class Room(StoredTerms):
    id = id_field()
    name = models.CharField(max_length=60, blank=True)
    status = models.CharField(max_length=16, choices=RoomStatus, default=RoomStatus.OPEN)
    creator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    goat_user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    tiger_user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="+")
    start_when_present = models.BooleanField(default=False, db_default=False)
    close_when_empty = models.BooleanField(default=False, db_default=False)
    # While the room is open, null for one who is away.
    goat_present_until = models.DateTimeField(null=True)
    tiger_present_until = models.DateTimeField(null=True)
    created_at = models.DateTimeField()
    expires_at = models.DateTimeField(null=True, db_index=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["-created_at", "-id"],
                condition=Q(status="open", private=False),
                name="room_listed",
            ),
            models.Index(
                fields=["created_at"], condition=Q(status="closed", game=None), name="room_unused"
            ),
        ]

    def user_on(self, side: Side) -> User | None:
        return self.goat_user if side is GOAT else self.tiger_user

    @property
    def players(self) -> dict[Side, User]:
        return {side: user for side in Side if (user := self.user_on(side))}

    @property
    def is_full(self) -> bool:
        return len(self.players) == len(Side)

    @property
    def away(self) -> list[Side]:
        seated = self.players if self.status == RoomStatus.OPEN else {}
        return [side for side in seated if self.present_until(side) is None]

    def present_until(self, side: Side) -> datetime | None:
        return self.goat_present_until if side is GOAT else self.tiger_present_until

    def seat(self, side: Side, user: User, now: datetime) -> None:
        setattr(self, f"{side}_user", user)
        setattr(self, until_column(side), now + PRESENT_FOR)

    def unseat(self, side: Side) -> None:
        setattr(self, f"{side}_user", None)
        setattr(self, until_column(side), None)

    def side_of(self, user: User) -> Side | None:
        return next((side for side in Side if self.user_on(side) == user), None)
