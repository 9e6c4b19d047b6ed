from django.conf import settings
from django.db import models
from django.db.models import Q

from engine import GOAT, Side
from rooms.core.callers import User
from rooms.ids import id_field
from rooms.play.games.models import Game
from rooms.play.games.terms import StoredTerms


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
    created_at = models.DateTimeField()
    expires_at = models.DateTimeField(null=True, db_index=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["-created_at", "-id"],
                condition=Q(status="open", private=False),
                name="room_listed",
            )
        ]

    def user_on(self, side: Side) -> User | None:
        return self.goat_user if side is GOAT else self.tiger_user

    def seat(self, side: Side, user: User | None) -> None:
        setattr(self, f"{side}_user", user)

    def side_of(self, user: User) -> Side | None:
        return next((side for side in Side if self.user_on(side) == user), None)
