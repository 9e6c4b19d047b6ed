from typing import Any

from django.db.models import Q, QuerySet

from rooms.challenges.models import Challenge, ChallengeStatus
from rooms.live.feeds import settling
from rooms.players import user_player
from rooms.problems import NotFound
from rooms.times import iso


def challenges_of(user_id: str) -> QuerySet[Challenge]:
    mine = Challenge.objects.filter(Q(challenger=user_id) | Q(challenged=user_id))
    return mine.select_related("challenger", "challenged")


def pending_of(user_id: str) -> QuerySet[Challenge]:
    return challenges_of(user_id).filter(status=ChallengeStatus.PENDING)


def pending_between(user_id: str, other_id: str) -> Challenge | None:
    pair = [user_id, other_id]
    return pending_of(user_id).filter(challenger__in=pair, challenged__in=pair).first()


def find_challenge(challenge_id: str, user_id: str) -> Challenge:
    challenge = challenges_of(user_id).filter(pk=challenge_id).first()
    if challenge is None:
        raise NotFound("You have no such challenge. Check the id.")
    return challenge


def present_challenge(challenge: Challenge, user_id: str) -> dict[str, Any]:
    return {
        "id": challenge.id,
        "status": str(challenge.status),
        "game_id": challenge.game_id,
        "direction": challenge.direction_for(user_id),
        "challenger": user_player(challenge.challenger),
        "challenged": user_player(challenge.challenged),
        "ruleset": challenge.ruleset,
        "clock": challenge.clock,
        "rated": challenge.rated,
        "private": challenge.private,
        "side": challenge.side or "random",
        "decline_reason": challenge.decline_reason or None,
        "created_at": iso(challenge.created_at),
        "expires_at": iso(challenge.expires_at),
    }


CHALLENGE_SETTLED = settling("challenge", Challenge, unsettled=ChallengeStatus.PENDING)
