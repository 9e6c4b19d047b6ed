from datetime import datetime
from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from rooms.blocks.models import Block
from rooms.callers import User
from rooms.challenges.models import ChallengeStatus
from rooms.challenges.selectors import (
    challenges_of,
    pending_between,
    pending_of,
    present_challenge,
)
from rooms.challenges.settling import settle_if_pending
from rooms.signals import account_closing, account_exporting


@receiver(post_save, sender=Block)
def cancel_the_challenge_between_them(*, instance: Block, **_: Any) -> None:
    if challenge := pending_between(instance.user_id, instance.blocked_id):
        settle_if_pending(challenge, ChallengeStatus.CANCELLED, instance.created_at)


@receiver(account_closing)
def cancel_a_closing_accounts_challenges(*, user: User, now: datetime, **_: Any) -> None:
    for challenge in pending_of(user.pk):
        settle_if_pending(challenge, ChallengeStatus.CANCELLED, now)


@receiver(account_exporting)
def export_challenges(*, user: User, **_: Any) -> dict[str, Any]:
    challenges = challenges_of(user.pk).order_by("created_at")
    return {"challenges": [present_challenge(each, user.pk) for each in challenges]}
