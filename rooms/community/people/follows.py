"""Following a user. They are not told, and nobody else sees the list."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet

from rooms.community.people.models import Follow
from rooms.core.callers import User, lock_users
from rooms.core.limits.budgets import Cap
from rooms.core.problems import Forbidden, InvalidRequest, NotFound
from rooms.core.words import words
from rooms.matchmaking.blocks.models import Block
from rooms.matchmaking.blocks.services import kept_apart

FOLLOWS = Cap(
    "follows",
    200,
    "users followed by one user",
    words("You follow too many players. Unfollow one first."),
)


def follows_by(user_id: str) -> QuerySet[Follow]:
    return Follow.objects.filter(user=user_id).select_related("followed")


@transaction.atomic
def follow(*, user: User, other: User, now: datetime) -> Follow:
    if other == user:
        raise InvalidRequest.on("username", "yourself", words("You can't follow yourself."))
    if len(lock_users(user.pk, other.pk)) < 2:
        raise NotFound(words("There is no user of that name."))
    if kept_apart(user.pk, [other.pk]):
        raise Forbidden(words("One of you has blocked the other."))
    if already := follows_by(user.pk).filter(followed=other).first():
        return already
    FOLLOWS.admit(follows_by(user.pk).count())
    return Follow.objects.create(user=user, followed=other, created_at=now)


def unfollow(*, user: User, other: User) -> None:
    Follow.objects.filter(user=user, followed=other).delete()


def end_follows_between_blocked(block: Block) -> None:
    one, other = block.user_id, block.blocked_id
    Follow.objects.filter(Q(user=one, followed=other) | Q(user=other, followed=one)).delete()
