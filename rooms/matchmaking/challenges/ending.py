"""The ways in which a challenge stops being pending, and telling its two users."""

from datetime import datetime, timedelta
from itertools import permutations

from django.db import transaction

from rooms.core.callers import User, lock_users
from rooms.core.realtime.wakeups import announce
from rooms.core.sweeper import BATCH, delete_some, for_each
from rooms.core.times import iso
from rooms.matchmaking.blocks.models import Block
from rooms.matchmaking.challenges.models import Challenge, ChallengeStatus
from rooms.matchmaking.challenges.selectors import CHALLENGE_ENDED, pending_between, pending_of
from rooms.matchmaking.challenges.serializers import ChallengeTermsSerializer
from rooms.play.inbox.notices import Notice, notify
from rooms.play.players import user_player

KEPT_FOR = timedelta(days=7)


def tell_both(challenge: Challenge, now: datetime) -> None:
    state = {
        "challenge_id": challenge.id,
        "status": str(challenge.status),
        "game_id": challenge.game_id,
        "terms": ChallengeTermsSerializer(challenge).data,
        "decline_reason": challenge.decline_reason or None,
        "deadline": iso(challenge.expires_at),
    }
    notices = (
        Notice(
            user.pk,
            "challenge",
            {**state, "direction": challenge.direction_for(user.pk)},
            user_player(other),
        )
        for user, other in permutations([challenge.challenger, challenge.challenged])
        if not user.is_house
    )
    notify(notices, now)


def end_challenge(challenge: Challenge, status: ChallengeStatus, now: datetime) -> None:
    """The caller holds both users' locks, and has seen under them that it is pending."""
    challenge.status, challenge.expires_at, challenge.ended_at = status, None, now
    challenge.save()
    announce(CHALLENGE_ENDED.topic(challenge.id))
    tell_both(challenge, now)


@transaction.atomic
def end_if_pending(challenge: Challenge, status: ChallengeStatus, now: datetime) -> None:
    lock_users(challenge.challenger_id, challenge.challenged_id)
    if Challenge.objects.filter(pk=challenge.pk, status=ChallengeStatus.PENDING).exists():
        end_challenge(challenge, status, now)


def expire_if_due(challenge: Challenge, now: datetime) -> None:
    if challenge.expires_at is not None and challenge.expires_at <= now:
        end_if_pending(challenge, ChallengeStatus.EXPIRED, now)


def expire_and_forget_challenges(now: datetime) -> None:
    due = Challenge.objects.filter(expires_at__lte=now)
    for_each(due[:BATCH], lambda challenge: expire_if_due(challenge, now))
    delete_some(Challenge.objects.filter(ended_at__lt=now - KEPT_FOR))


def cancel_between_blocked(block: Block) -> None:
    if challenge := pending_between(block.user_id, block.blocked_id):
        end_if_pending(challenge, ChallengeStatus.CANCELLED, block.created_at)


def cancel_all_challenges(user: User, now: datetime) -> None:
    for challenge in pending_of(user.pk):
        end_if_pending(challenge, ChallengeStatus.CANCELLED, now)
