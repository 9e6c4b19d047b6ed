"""Judges an attempt, and stores and rates a user's first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from django.db import transaction

from engine.puzzles.puzzle import StrayMove, Verdict
from rooms.competition.ratings.glicko import Encounter
from rooms.competition.ratings.system import after_encounter
from rooms.core.callers import User, lock_users
from rooms.core.problems import InvalidRequest, InvalidToken
from rooms.study.puzzles.models import Attempt, PuzzleRating
from rooms.study.puzzles.selectors import (
    Offered,
    find_puzzle,
    first_attempt,
    first_skill,
    solver_rating,
)


@dataclass(frozen=True)
class Judged:
    """`attempt` is the user's first, once one has ended, and `counted` says that this is it."""

    offered: Offered
    verdict: Verdict
    attempt: Attempt | None
    counted: bool


@transaction.atomic
def attempt_puzzle(
    *, puzzle_id: str, user: User, moves: Sequence[str], give_up: bool, now: datetime
) -> Judged:
    if not lock_users(user.pk):
        raise InvalidToken
    offered = find_puzzle(puzzle_id, user)
    try:
        verdict = offered.puzzle.judge(moves)
    except StrayMove as error:
        raise InvalidRequest.on("moves", "stray_move", detail=str(error)) from None
    if give_up and verdict.status == "continue":
        verdict = replace(verdict, status="failed", reply=None)
    earlier = first_attempt(user, offered.id)
    if earlier or verdict.status == "continue":
        return Judged(offered, verdict, earlier, counted=False)

    position, solved = offered.puzzle.position, verdict.status == "solved"
    rating, change = (None, None) if offered.lesson else _rate(user, offered, solved, now)
    attempt = Attempt.objects.create(
        user=user,
        puzzle_id=offered.id,
        lesson=offered.lesson,
        ruleset=position.ruleset.id,
        position=str(position),
        solved=solved,
        moves=list(verdict.moves),
        rating=rating,
        change=change,
        created_at=now,
    )
    return Judged(offered, verdict, attempt, counted=True)


def _rate(user: User, offered: Offered, solved: bool, now: datetime) -> tuple[int, int]:
    """As a game between the user and the puzzle. Gives the user's new rating, and its change."""
    puzzle, _ = PuzzleRating.objects.select_for_update().get_or_create(
        puzzle_id=offered.id, defaults=first_skill(offered.puzzle)
    )
    solver = solver_rating(user)
    mine, its = solver.skill_at(now), puzzle.skill
    solver.rated_at = now
    solver.count(after_encounter(mine, Encounter(its.rating, its.deviation, solved)), solved=solved)
    # A puzzle's rating says how hard people find it.
    if not (user.is_bot or user.is_cheat):
        encounter = Encounter(mine.rating, mine.deviation, not solved)
        puzzle.count(after_encounter(its, encounter), solved=solved)
    return round(solver.rating), round(solver.rating) - round(mine.rating)
