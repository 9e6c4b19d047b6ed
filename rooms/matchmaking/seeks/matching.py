"""Pairs seeks. The search takes no lock; each pairing checks again under both users' locks."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from django.db import transaction

from rooms.core.callers import lock_users
from rooms.core.limits.budgets import CapReached
from rooms.core.sweeper import for_each
from rooms.matchmaking.blocks.services import kept_apart
from rooms.matchmaking.house import house_bots_by_nearness
from rooms.matchmaking.seeks.ending import end_seeks
from rooms.matchmaking.seeks.fairness import side_for, suitors
from rooms.matchmaking.seeks.models import Seek, SeekStatus
from rooms.matchmaking.seeks.selectors import open_seeks
from rooms.play.games.starting import start_game

_SUITING_SIDES = {"goat": ("tiger", ""), "tiger": ("goat", ""), "": ("goat", "tiger", "")}


def match_newcomer(seek: Seek, now: datetime) -> None:
    queue = open_seeks(now).filter(queue=seek.queue, side__in=_SUITING_SIDES[seek.side])
    _match(seek, queue, now)


def match_waiting(now: datetime) -> None:
    """Pair those whose windows have grown wide enough, longest wait first."""
    seeks = list(open_seeks(now).order_by("created_at"))
    # By side too, so that a crowd who all want the tigers are not compared with each other.
    queues: defaultdict[tuple[str, str], list[Seek]] = defaultdict(list)
    for seek in seeks:
        queues[seek.queue, seek.side].append(seek)

    def match(seek: Seek) -> None:
        others = (each for side in _SUITING_SIDES[seek.side] for each in queues[seek.queue, side])
        _match(seek, (other for other in others if other.is_waiting), now)

    for_each((seek for seek in seeks if seek.is_waiting), match)


def _match(seek: Seek, queue: Iterable[Seek], now: datetime) -> None:
    if candidates := suitors(seek, queue, now):
        unwanted = kept_apart(seek.user_id, [other.user_id for other in candidates])
        for other in candidates:
            if seek.is_waiting and other.user_id not in unwanted:
                _pair(seek, other, now)
    if seek.is_waiting and seek.house_at is not None and seek.house_at <= now:
        # At one of its owner's caps, it waits until there is room.
        with suppress(CapReached):
            _pair_with_the_house(seek, now)


@transaction.atomic
def _pair_with_the_house(seek: Seek, now: datetime) -> None:
    bots = house_bots_by_nearness(seek.ruleset, seek.rating)
    unwanted = kept_apart(seek.user_id, [bot.pk for bot in bots])
    if (bot := next((bot for bot in bots if bot.pk not in unwanted), None)) is None:
        return
    user = lock_users(seek.user_id, bot.pk).get(seek.user_id)
    if user and open_seeks(now).filter(pk=seek.pk).exists():
        side = side_for(seek, None, now)
        game = start_game(
            players={side: user, side.opponent: bot}, terms=seek.terms, asker=user, now=now
        )
        end_seeks(Seek.objects.filter(pk=seek.pk), SeekStatus.MATCHED, now, game)
        seek.status = SeekStatus.MATCHED


@transaction.atomic
def _pair(seek: Seek, other: Seek, now: datetime) -> None:
    """Start their game if both still want it. Leaves `is_waiting` true of those who wait on."""
    users = lock_users(seek.user_id, other.user_id)
    both = open_seeks(now).filter(pk__in=[seek.pk, other.pk])
    still_open = set(both.values_list("pk", flat=True))
    for each in (seek, other):
        user = users.get(each.user_id)
        if (
            each.pk not in still_open
            or not user
            or not user.is_active
            or user.is_bot != each.by_bot
            or (each.rated and user.is_cheat)
        ):
            end_seeks(both.filter(pk=each.pk), SeekStatus.CANCELLED, now)
            each.status = SeekStatus.CANCELLED
    if not (seek.is_waiting and other.is_waiting) or kept_apart(seek.user_id, [other.user_id]):
        return

    side = side_for(seek, other, now)
    players = {side: users[seek.user_id], side.opponent: users[other.user_id]}
    terms = (other if other.unrated_reason else seek).terms
    game = start_game(players=players, terms=terms, asker=None, now=now)
    # By id: the start of a live game has cancelled all its players' live seeks, these among them.
    end_seeks(Seek.objects.filter(pk__in=still_open), SeekStatus.MATCHED, now, game)
    seek.status = other.status = SeekStatus.MATCHED
