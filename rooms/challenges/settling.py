from datetime import datetime

from django.db import transaction

from rooms.challenges.models import Challenge, ChallengeStatus
from rooms.challenges.selectors import CHALLENGE_SETTLED
from rooms.inbox.services import Notice, notify
from rooms.live.hints import announce
from rooms.user_locks import lock_users


def tell_both(challenge: Challenge, now: datetime) -> None:
    state = {
        "challenge_id": challenge.id,
        "status": str(challenge.status),
        "game_id": challenge.game_id,
    }
    notices = (
        Notice(user_id, "challenge", {**state, "direction": challenge.direction_for(user_id)})
        for user_id in (challenge.challenger_id, challenge.challenged_id)
    )
    notify(notices, now)


def settle(challenge: Challenge, status: ChallengeStatus, now: datetime) -> None:
    """The caller holds both users' locks, and has seen under them that it is pending."""
    challenge.status, challenge.expires_at, challenge.settled_at = status, None, now
    challenge.save()
    announce(CHALLENGE_SETTLED.topic(challenge.id))
    tell_both(challenge, now)


@transaction.atomic
def settle_if_pending(challenge: Challenge, status: ChallengeStatus, now: datetime) -> None:
    lock_users(challenge.challenger_id, challenge.challenged_id)
    if Challenge.objects.filter(pk=challenge.pk, status=ChallengeStatus.PENDING).exists():
        settle(challenge, status, now)


def expire_if_due(challenge: Challenge, now: datetime) -> None:
    if challenge.expires_at is not None and challenge.expires_at <= now:
        settle_if_pending(challenge, ChallengeStatus.EXPIRED, now)
