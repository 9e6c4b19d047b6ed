"""Who may reach a user, and whether they are muted."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from django.db import transaction

from rooms.community.people.models import Audience, Follow, PlayerSettings
from rooms.core.callers import User, lock_users
from rooms.core.problems import Forbidden, InvalidToken
from rooms.core.words import words


def settings_of(user_id: str) -> PlayerSettings:
    return PlayerSettings.objects.filter(pk=user_id).first() or PlayerSettings(user_id=user_id)


@transaction.atomic
def change_settings(user_id: str, **changes: Any) -> PlayerSettings:
    """Under the user's lock, as a challenge and a game's message are."""
    if not lock_users(user_id):
        raise InvalidToken
    return PlayerSettings.objects.update_or_create(user_id=user_id, defaults=changes)[0]


def mute(user_id: str, *, until: datetime | None) -> None:
    """None lets them write again."""
    change_settings(user_id, muted_until=until)


def admits(audience: str, *, followed: bool) -> bool:
    return audience == Audience.EVERYONE or (audience == Audience.FOLLOWING and followed)


def may_challenge(user_id: str, other_id: str) -> bool:
    audience = settings_of(other_id).challenges
    followed = audience == Audience.FOLLOWING and bool(follows_between([other_id], [user_id]))
    return admits(audience, followed=followed)


def follows_between(users: Collection[str], followed: Collection[str]) -> set[tuple[str, str]]:
    follows = Follow.objects.filter(user__in=users, followed__in=followed)
    return set(follows.values_list("user", "followed"))


def refuse_unwanted_challenge(user: User, other: User) -> None:
    if not may_challenge(user.pk, other.pk):
        raise Forbidden(words("This player doesn't take challenges from you."))
