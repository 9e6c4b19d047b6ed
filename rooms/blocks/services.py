from datetime import datetime

from django.db import transaction

from rooms.blocks.budgets import BLOCKS
from rooms.blocks.models import Block
from rooms.blocks.selectors import blocks_by, kept_apart
from rooms.callers import User
from rooms.problems import Forbidden, InvalidRequest, NotFound
from rooms.user_locks import lock_users


@transaction.atomic
def block(*, user: User, other: User, now: datetime) -> Block:
    """A game that has already begun goes on."""
    if other == user:
        raise InvalidRequest.of({"username": ["You can't block yourself."]})
    if len(lock_users(user.pk, other.pk)) < 2:
        raise NotFound("There is no user of that name.")
    if already := blocks_by(user.pk).filter(blocked=other).first():
        return already
    BLOCKS.admit(blocks_by(user.pk).count())
    return Block.objects.create(user=user, blocked=other, created_at=now)


def unblock(*, user: User, other: User) -> None:
    Block.objects.filter(user=user, blocked=other).delete()


def lock_opponents(user_id: str, other_id: str) -> None:
    """Lock two users, and refuse them unless they may play each other."""
    if sum(user.is_active for user in lock_users(user_id, other_id).values()) < 2:
        raise Forbidden("That account is closed. Choose another opponent.")
    if kept_apart(user_id, [other_id]):
        raise Forbidden("One of you has blocked the other. Choose another opponent.")
