from django.db.models import Q, QuerySet

from rooms.core.problems import NotFound
from rooms.core.realtime.feeds import waited_for
from rooms.core.words import words
from rooms.matchmaking.challenges.models import Challenge, ChallengeStatus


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
        raise NotFound(
            "You have no such challenge. Check the id.",
            message=words("This challenge no longer exists."),
        )
    return challenge


CHALLENGE_ENDED = waited_for("challenge", Challenge, while_status=ChallengeStatus.PENDING)
