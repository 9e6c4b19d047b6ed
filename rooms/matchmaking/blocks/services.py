"""Blocking, and refusing those whom a block keeps apart."""

from collections.abc import Collection
from datetime import datetime

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet

from rooms.core.callers import User, lock_users
from rooms.core.limits.budgets import Cap
from rooms.core.problems import Forbidden, InvalidRequest, NotFound
from rooms.core.steps import run_steps
from rooms.core.words import words
from rooms.matchmaking.blocks.models import Block
from rooms.play.games.models import Game, Kind

BLOCKS = Cap(
    "blocks",
    1000,
    "users blocked by one user",
    words("You have blocked too many players. Unblock one first."),
)


def blocks_by(user_id: str) -> QuerySet[Block]:
    return Block.objects.filter(user=user_id).select_related("blocked")


def kept_apart(user_id: str, others: Collection[str]) -> set[str]:
    """Those of the others whom the user blocks, or who block the user."""
    blocks = Block.objects.filter(
        Q(user=user_id, blocked__in=others) | Q(user__in=others, blocked=user_id)
    )
    return {each for pair in blocks.values_list("user", "blocked") for each in pair} - {user_id}


@transaction.atomic
def block(*, user: User, other: User, now: datetime) -> Block:
    """A game that has already begun goes on."""
    if other == user:
        raise InvalidRequest.on("username", "yourself", words("You can't block yourself."))
    if len(lock_users(user.pk, other.pk)) < 2:
        raise NotFound(words("There is no user of that name."))
    if already := blocks_by(user.pk).filter(blocked=other).first():
        return already
    BLOCKS.admit(blocks_by(user.pk).count())
    new = Block.objects.create(user=user, blocked=other, created_at=now)
    run_steps(settings.BLOCK_STEPS, new)
    return new


def unblock(*, user: User, other: User) -> None:
    Block.objects.filter(user=user, blocked=other).delete()


def refuse_if_kept_apart(user: User, other: User) -> None:
    if kept_apart(user.pk, [other.pk]):
        raise Forbidden(words("One of you has blocked the other. Choose another opponent."))


def refuse_blocked_players(game: Game, asker: User | None) -> None:
    if game.kind == Kind.ONLINE:
        refuse_if_kept_apart(*game.users)
