from typing import Any

from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.core.api.outputs import list_of
from rooms.core.api.paging import newest_first
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.api.waiting import WaitQuery, wait_if
from rooms.core.callers import User, find_user
from rooms.core.limits.budgets import CREATIONS, CapReached
from rooms.core.problems import POSITION_REFUSALS, AccountRequired, Forbidden, NotFound
from rooms.matchmaking.challenges import services
from rooms.matchmaking.challenges.models import Challenge
from rooms.matchmaking.challenges.selectors import (
    CHALLENGE_ENDED,
    challenges_of,
    find_challenge,
    pending_of,
)
from rooms.matchmaking.challenges.serializers import (
    ChallengeSerializer,
    ChallengesQuery,
    DeclineInput,
    NewChallengeInput,
)
from rooms.matchmaking.challenges.services import ChallengeClosed, ChallengePending
from rooms.play.games.starting import START_REFUSALS
from rooms.play.games.terms import GameTerms


def _answer(challenge: Challenge, user: User, status: int = 200) -> Response:
    return Response(ChallengeSerializer(challenge, context={"user": user}).data, status)


def export_challenges(user: User) -> dict[str, Any]:
    challenges = challenges_of(user.pk).order_by("created_at")
    return {"challenges": ChallengeSerializer(challenges, many=True, context={"user": user}).data}


class ChallengesView(ApiView):
    write_budget = CREATIONS

    @operation(
        "listChallenges",
        "List the pending challenges from me and to me",
        query=[ChallengesQuery],
        responses={200: list_of(ChallengeSerializer)},
    )
    def get(self, request: Request) -> Response:
        me = self.user.pk
        pending = pending_of(me).filter(expires_at__gt=timezone.now())
        if direction := self.query(ChallengesQuery).get("direction"):
            role = "challenged" if direction == "incoming" else "challenger"
            pending = pending.filter(**{role: me})
        return newest_first(request, pending, ChallengeSerializer)

    @operation(
        "createChallenge",
        "Challenge a person or a bot",
        body=NewChallengeInput,
        responses={201: ChallengeSerializer},
        refusals=[
            NotFound,
            AccountRequired,
            Forbidden,
            ChallengePending,
            *START_REFUSALS,
            CapReached,
            *POSITION_REFUSALS,
        ],
    )
    def post(self, request: Request) -> Response:
        asked = self.body(NewChallengeInput)
        challenge = services.create_challenge(
            user=self.user,
            other=find_user(asked["username"]),
            terms=GameTerms.asked_in(asked),
            side=asked.get("side"),
            now=timezone.now(),
        )
        return _answer(challenge, self.user, status=201)


class ChallengeView(ApiView):
    @operation(
        "getChallenge",
        "Get a challenge, or wait for its answer",
        query=[WaitQuery],
        responses={200: ChallengeSerializer},
        refusals=[NotFound, CapReached],
    )
    def get(self, request: Request, challenge_id: str) -> Response:
        challenge = find_challenge(challenge_id, self.user.pk)
        answer = _answer(challenge, self.user)
        return wait_if(challenge.is_pending, self, answer, CHALLENGE_ENDED.topic(challenge.id))

    @operation(
        "cancelChallenge",
        "Cancel my challenge",
        responses={200: ChallengeSerializer},
        refusals=[NotFound, Forbidden, ChallengeClosed],
    )
    def delete(self, request: Request, challenge_id: str) -> Response:
        challenge = services.cancel_challenge(
            challenge_id=challenge_id, user=self.user, now=timezone.now()
        )
        return _answer(challenge, self.user)


class AcceptView(ApiView):
    @operation(
        "acceptChallenge",
        "Accept a challenge, which starts the game",
        responses={200: ChallengeSerializer},
        refusals=[NotFound, ChallengeClosed, *START_REFUSALS],
    )
    def post(self, request: Request, challenge_id: str) -> Response:
        challenge = services.accept_challenge(
            challenge_id=challenge_id, user=self.user, now=timezone.now()
        )
        return _answer(challenge, self.user)


class DeclineView(ApiView):
    @operation(
        "declineChallenge",
        "Decline a challenge",
        body=DeclineInput,
        responses={200: ChallengeSerializer},
        refusals=[NotFound, Forbidden, ChallengeClosed],
    )
    def post(self, request: Request, challenge_id: str) -> Response:
        challenge = services.decline_challenge(
            challenge_id=challenge_id,
            user=self.user,
            reason=self.body(DeclineInput).get("reason", ""),
            now=timezone.now(),
        )
        return _answer(challenge, self.user)
