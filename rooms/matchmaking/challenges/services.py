"""Making and answering a challenge."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction

from engine import Side
from rooms.competition.ratings.eligibility import RATED_RULESETS, require_rated_terms
from rooms.core.callers import User, lock_users
from rooms.core.limits.budgets import Budget, Cap
from rooms.core.problems import Forbidden, InvalidRequest, Problem
from rooms.core.steps import run_steps
from rooms.core.words import words
from rooms.matchmaking.challenges.ending import end_challenge, expire_if_due, tell_both
from rooms.matchmaking.challenges.models import Challenge, ChallengeStatus, DeclineReason
from rooms.matchmaking.challenges.selectors import find_challenge, pending_between, pending_of
from rooms.play.games.problems import account_closed
from rooms.play.games.starting import admit_to_game, random_side, start_game
from rooms.play.games.terms import GameTerms

PENDING_CHALLENGES = Cap(
    "pending_challenges",
    20,
    "pending challenges made by one user",
    words("Too many of your challenges are waiting. Cancel one first."),
)
CHALLENGES_OF_A_PERSON = Budget(
    "challenges_of_a_person", 10, 600, "challenges by one user of another who is not a bot"
)


class ChallengePending(Problem):
    """The challenge `challenge_id` is pending between you. Answer it or cancel it first."""

    status, code = 409, "challenge_pending"
    plainly = words("A challenge is already waiting between you two. Answer it or cancel it first.")


class ChallengeClosed(Problem):
    """This challenge is no longer pending. If it was accepted, `game_id` names the game."""

    status, code = 409, "challenge_closed"
    plainly = words("This challenge is no longer open.")


# A live game needs its challenger at the board when it is accepted. Any other can wait.
LIVE_LIFE = timedelta(minutes=5)
SLOW_LIFE = timedelta(days=3)


@transaction.atomic
def create_challenge(
    *, user: User, other: User, terms: GameTerms, side: Side | None, now: datetime
) -> Challenge:
    if other == user:
        raise InvalidRequest.on("username", "yourself", words("You can't challenge yourself."))
    require_rated_terms(terms, user)
    if terms.rated and other.is_guest:
        raise InvalidRequest.on(
            "rated", "opponent_is_guest", words("That user is a guest, whose games are unrated.")
        )
    if sum(each.is_active for each in lock_users(user.pk, other.pk).values()) < 2:
        raise account_closed()
    run_steps(settings.CHALLENGE_RULES, user, other)
    if earlier := pending_between(user.pk, other.pk):
        expire_if_due(earlier, now)
        if earlier.is_pending:
            raise ChallengePending(challenge_id=earlier.id)
    admit_to_game(user)
    PENDING_CHALLENGES.admit(pending_of(user.pk).filter(challenger=user).count())
    if not other.is_bot:
        CHALLENGES_OF_A_PERSON.spend(f"{user.pk} {other.pk}")

    challenge = Challenge(challenger=user, challenged=other, created_at=now, **terms.columns())
    challenge.side = side.value if side else ""
    challenge.expires_at = now + (LIVE_LIFE if challenge.is_live else SLOW_LIFE)
    challenge.save(force_insert=True)
    if not other.is_house:
        tell_both(challenge, now)
    elif challenge.ruleset in RATED_RULESETS:
        _start(challenge, asker=user, now=now)
    else:
        challenge.decline_reason = DeclineReason.RULESET
        end_challenge(challenge, ChallengeStatus.DECLINED, now)
    return challenge


def accept_challenge(*, challenge_id: str, user: User, now: datetime) -> Challenge:
    with _locked(challenge_id, user, now) as challenge:
        if user == challenge.challenger:
            raise Forbidden(words("Only the challenged user accepts a challenge."))
        if _becomes(challenge, ChallengeStatus.ACCEPTED):
            _start(challenge, asker=user, now=now)
    return challenge


def _start(challenge: Challenge, *, asker: User, now: datetime) -> None:
    side = Side(challenge.side) if challenge.side else random_side()
    players = {side: challenge.challenger, side.opponent: challenge.challenged}
    challenge.game = start_game(players=players, terms=challenge.terms, asker=asker, now=now)
    end_challenge(challenge, ChallengeStatus.ACCEPTED, now)


def decline_challenge(*, challenge_id: str, user: User, reason: str, now: datetime) -> Challenge:
    with _locked(challenge_id, user, now) as challenge:
        if user == challenge.challenger:
            raise Forbidden(
                words("Only the challenged user declines a challenge. You can cancel it.")
            )
        if _becomes(challenge, ChallengeStatus.DECLINED):
            challenge.decline_reason = reason
            end_challenge(challenge, ChallengeStatus.DECLINED, now)
    return challenge


def cancel_challenge(*, challenge_id: str, user: User, now: datetime) -> Challenge:
    with _locked(challenge_id, user, now) as challenge:
        if user != challenge.challenger:
            raise Forbidden(words("Only the challenger cancels a challenge. You can decline it."))
        if _becomes(challenge, ChallengeStatus.CANCELLED):
            end_challenge(challenge, ChallengeStatus.CANCELLED, now)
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
            message=ChallengeClosed.plainly,
            game_id=challenge.game_id,
        )
    return challenge.is_pending
