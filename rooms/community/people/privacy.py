"""Who may reach a user, and whether they are muted."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Q

from rooms.community.people.models import Audience, Follow, PlayerSettings
from rooms.core.callers import User, lock_users
from rooms.core.problems import Forbidden, InvalidToken
from rooms.core.realtime.many_keys import Among
from rooms.core.words import words
from rooms.matchmaking.blocks.models import Block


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


def may_challenge(user_id: str, other_id: str) -> bool:
    audience = settings_of(other_id).challenges
    if audience == Audience.FOLLOWING:
        return Follow.objects.filter(user=other_id, followed=user_id).exists()
    return audience == Audience.EVERYONE


def refuse_unwanted_challenge(user: User, other: User) -> None:
    if not may_challenge(user.pk, other.pk):
        raise Forbidden(words("This player doesn't take challenges from you."))


def readers_of(senders: Collection[str], among: Collection[str]) -> dict[str, set[str]]:
    """For each sender, those who take their messages. Everyone reads their own."""
    choosy = PlayerSettings.objects.filter(Among("pk", among)).exclude(messages=Audience.EVERYONE)
    audiences = dict(choosy.values_list("pk", "messages"))
    readers = {sender: set(among).difference(audiences.keys() - {sender}) for sender in senders}
    if followers := [pk for pk, audience in audiences.items() if audience == Audience.FOLLOWING]:
        follows = Follow.objects.filter(Among("user", followers), followed__in=senders)
        for follower, sender in follows.values_list("user", "followed"):
            readers[sender].add(follower)
    # Asked from the smaller end, which is one user for a reader's page and for a new message.
    few = min(senders, among, key=len)
    blocks = Block.objects.filter(Q(user__in=few) | Q(blocked__in=few))
    for one, other in blocks.values_list("user", "blocked"):
        readers.get(one, set()).discard(other)
        readers.get(other, set()).discard(one)
    return readers
