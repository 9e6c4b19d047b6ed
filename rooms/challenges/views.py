from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.api.paging import newest_first
from rooms.api.schema import list_of, operation
from rooms.api.views import ApiView
from rooms.callers import find_user
from rooms.challenges import services
from rooms.challenges.problems import ChallengeClosed, ChallengePending, ChallengerBusy
from rooms.challenges.selectors import (
    CHALLENGE_SETTLED,
    find_challenge,
    pending_of,
    present_challenge,
)
from rooms.challenges.serializers import (
    ChallengeSerializer,
    ChallengesQuery,
    DeclineInput,
    NewChallengeInput,
)
from rooms.limits.budgets import CREATIONS, CapReached
from rooms.live.long_polls import WaitQuery, wait_for
from rooms.problems import AccountRequired, Forbidden, NotFound
from rooms.seeks.problems import AlreadyPlaying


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
        return newest_first(request, pending, lambda challenge: present_challenge(challenge, me))

    @operation(
        "createChallenge",
        "Challenge a person or a bot",
        body=NewChallengeInput,
        responses={201: ChallengeSerializer},
        refusals=[NotFound, AccountRequired, Forbidden, ChallengePending, CapReached],
    )
    def post(self, request: Request) -> Response:
        wish = self.body(NewChallengeInput)
        challenge = services.create_challenge(
            user=self.user,
            other=find_user(wish["username"]),
            ruleset=wish["ruleset"],
            time_control=wish.get("clock"),
            rated=wish["rated"],
            private=wish["private"],
            side=wish.get("side"),
            now=timezone.now(),
        )
        return Response(present_challenge(challenge, self.user.pk), status=201)


class ChallengeView(ApiView):
    @operation(
        "getChallenge",
        "Get a challenge, or wait for its answer",
        query=[WaitQuery],
        responses={200: ChallengeSerializer},
        refusals=[NotFound, CapReached],
    )
    def get(self, request: Request, challenge_id: str) -> Response:
        seconds = self.query(WaitQuery)["wait_seconds"]
        challenge = find_challenge(challenge_id, self.user.pk)
        answer = Response(present_challenge(challenge, self.user.pk))
        if not challenge.is_pending:
            return answer
        return wait_for(self, answer, CHALLENGE_SETTLED.topic(challenge.id), seconds=seconds)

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
        return Response(present_challenge(challenge, self.user.pk))


class AcceptView(ApiView):
    @operation(
        "acceptChallenge",
        "Accept a challenge, which starts the game",
        responses={200: ChallengeSerializer},
        refusals=[NotFound, Forbidden, ChallengeClosed, AlreadyPlaying, ChallengerBusy, CapReached],
    )
    def post(self, request: Request, challenge_id: str) -> Response:
        challenge = services.accept_challenge(
            challenge_id=challenge_id, user=self.user, now=timezone.now()
        )
        return Response(present_challenge(challenge, self.user.pk))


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
        return Response(present_challenge(challenge, self.user.pk))
