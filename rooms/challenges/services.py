from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import transaction

from engine import Ruleset, Side, get_ruleset
from rooms.blocks.services import lock_opponents
from rooms.callers import User
from rooms.challenges.budgets import CHALLENGES_OF_A_PERSON, PENDING_CHALLENGES
from rooms.challenges.models import Challenge, ChallengeStatus
from rooms.challenges.problems import ChallengeClosed, ChallengePending, ChallengerBusy
from rooms.challenges.selectors import find_challenge, pending_between, pending_of
from rooms.challenges.settling import expire_if_due, settle, tell_both
from rooms.clocks.clock import TimeControl, time_control_of
from rooms.games.starting import admit_to_game, random_side, start_game
from rooms.problems import Forbidden, InvalidRequest
from rooms.ratings.eligibility import require_rated_player, require_rated_terms
from rooms.seeks.problems import AlreadyPlaying
from rooms.seeks.selectors import is_live, live_game_of
from rooms.user_locks import lock_users

# A live game needs its challenger at the board when it is accepted. Any other can wait.
LIVE_LIFE = timedelta(minutes=5)
SLOW_LIFE = timedelta(days=3)


@transaction.atomic
def create_challenge(
    *,
    user: User,
    other: User,
    ruleset: Ruleset,
    time_control: TimeControl | None,
    rated: bool,
    private: bool,
    side: Side | None,
    now: datetime,
) -> Challenge:
    if other == user:
        raise InvalidRequest.of({"username": ["You can't challenge yourself."]})
    if rated:
        require_rated_terms(ruleset=ruleset, private=private)
        require_rated_player(user)
        if other.is_guest:
            raise InvalidRequest.of({"rated": ["That user is a guest, whose games are unrated."]})
    lock_opponents(user.pk, other.pk)
    if earlier := pending_between(user.pk, other.pk):
        expire_if_due(earlier, now)
        if earlier.is_pending:
            raise ChallengePending(challenge_id=earlier.id)
    admit_to_game(user)
    PENDING_CHALLENGES.admit(pending_of(user.pk).filter(challenger=user).count())
    if not other.is_bot:
        CHALLENGES_OF_A_PERSON.spend(f"{user.pk} {other.pk}")

    clock = time_control.to_data() if time_control else None
    challenge = Challenge.objects.create(
        challenger=user,
        challenged=other,
        ruleset=ruleset.id,
        clock=clock,
        rated=rated,
        private=private,
        side=side.value if side else "",
        created_at=now,
        expires_at=now + (LIVE_LIFE if is_live(clock) else SLOW_LIFE),
    )
    tell_both(challenge, now)
    return challenge


def accept_challenge(*, challenge_id: str, user: User, now: datetime) -> Challenge:
    with _locked(challenge_id, user, now) as challenge:
        challenger = challenge.challenger
        if user == challenger:
            raise Forbidden("Only the challenged user accepts a challenge.")
        if _becomes(challenge, ChallengeStatus.ACCEPTED):
            if is_live(challenge.clock):
                _require_both_free(challenge)
            admit_to_game(user)
            side = Side(challenge.side) if challenge.side else random_side()
            challenge.game = start_game(
                players={side: challenger, side.opponent: challenge.challenged},
                ruleset=get_ruleset(challenge.ruleset),
                time_control=time_control_of(challenge.clock),
                private=challenge.private,
                rated=challenge.rated,
                now=now,
            )
            settle(challenge, ChallengeStatus.ACCEPTED, now)
    return challenge


def _require_both_free(challenge: Challenge) -> None:
    """A person plays one live game at a time, however many they asked for. A bot plays them all."""
    if not challenge.challenged.is_bot and (game := live_game_of(challenge.challenged_id)):
        raise AlreadyPlaying(game_id=game.id)
    if not challenge.challenger.is_bot and live_game_of(challenge.challenger_id):
        raise ChallengerBusy


def decline_challenge(*, challenge_id: str, user: User, reason: str, now: datetime) -> Challenge:
    with _locked(challenge_id, user, now) as challenge:
        if user == challenge.challenger:
            raise Forbidden("Only the challenged user declines a challenge. You can cancel it.")
        if _becomes(challenge, ChallengeStatus.DECLINED):
            challenge.decline_reason = reason
            settle(challenge, ChallengeStatus.DECLINED, now)
    return challenge


def cancel_challenge(*, challenge_id: str, user: User, now: datetime) -> Challenge:
    with _locked(challenge_id, user, now) as challenge:
        if user != challenge.challenger:
            raise Forbidden("Only the challenger cancels a challenge. You can decline it.")
        if _becomes(challenge, ChallengeStatus.CANCELLED):
            settle(challenge, ChallengeStatus.CANCELLED, now)
    return challenge


@contextmanager
def _locked(challenge_id: str, user: User, now: datetime) -> Iterator[Challenge]:
    """An expiry is committed first and by itself, so it stands though the block refuses."""
    seen = find_challenge(challenge_id, user.pk)
    expire_if_due(seen, now)
    with transaction.atomic():
        lock_users(seen.challenger_id, seen.challenged_id)
        yield find_challenge(challenge_id, user.pk)


def _becomes(challenge: Challenge, status: ChallengeStatus) -> bool:
    """False if it is so already, which makes a retry safe."""
    if not challenge.is_pending and challenge.status != status:
        raise ChallengeClosed(
            f"This challenge is no longer pending: it is {challenge.status}.",
            game_id=challenge.game_id,
        )
    return challenge.is_pending
