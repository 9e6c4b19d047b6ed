"""Finds puzzles: by id, for a day, and for a player."""

import random
from dataclasses import dataclass
from datetime import date
from heapq import nsmallest
from typing import Any

from engine import Ruleset, Side
from engine.puzzles.collection import shipped_puzzles
from engine.puzzles.puzzle import Puzzle
from rooms.core.callers import User
from rooms.core.problems import NotFound
from rooms.core.words import words
from rooms.study.puzzles.models import Attempt, Lesson, PuzzleRating, SolverRating

FIRST_DEVIATION = 250
# A player should solve somewhat more than half.
_EASIER_BY = 100
_NEAREST = 50
_DAILY_RATINGS = range(1200, 2100)


@dataclass(frozen=True)
class Offered:
    """A puzzle under its id. One from a lesson has the blunder that it was made of."""

    id: str
    puzzle: Puzzle
    lesson: Lesson | None = None
    blunder: dict[str, Any] | None = None


def find_puzzle(puzzle_id: str, viewer: User | None) -> Offered:
    if puzzle := shipped_puzzles().get(puzzle_id):
        return Offered(puzzle_id, puzzle)
    lesson = Lesson.objects.filter(pk=puzzle_id.partition("-")[0], user=viewer).first()
    if lesson is None or puzzle_id not in lesson.puzzles:
        raise NotFound
    return next(offered for offered in puzzles_of(lesson) if offered.id == puzzle_id)


def puzzles_of(lesson: Lesson) -> list[Offered]:
    return [
        Offered(puzzle_id, puzzle, lesson, blunder)
        for puzzle_id, (puzzle, blunder) in lesson.puzzles.items()
    ]


def daily_puzzle(day: date) -> Offered:
    """The same on every server: one of middling difficulty, with more than one move."""
    fitting = sorted(
        puzzle_id
        for puzzle_id, puzzle in shipped_puzzles().items()
        if puzzle.rating in _DAILY_RATINGS and all(puzzle.first_step["right"].values())
    )
    return find_puzzle(fitting[day.toordinal() % len(fitting)], None)


def next_puzzle(
    user: User | None,
    *,
    ruleset: Ruleset | None = None,
    side: Side | None = None,
    theme: str | None = None,
) -> Offered:
    """One near the user's rating. One that they have attempted comes only if no other is left."""
    fitting = {
        puzzle_id: puzzle.rating or 0.0
        for puzzle_id, puzzle in shipped_puzzles().items()
        if (ruleset is None or ruleset.id == puzzle.position.ruleset.id)
        and side in (None, puzzle.position.turn)
        and theme in (None, *puzzle.themes)
    }
    if not fitting:
        raise NotFound(words("There is no puzzle of that kind."))
    attempted = set(Attempt.objects.filter(user=user).values_list("puzzle_id", flat=True))
    fresh = [puzzle_id for puzzle_id in fitting if puzzle_id not in attempted]
    ratings = fitting | dict(PuzzleRating.objects.values_list("puzzle_id", "rating"))
    aim = solver_rating(user).rating - _EASIER_BY
    # Seeded, so that asking again doesn't get a user past a hard puzzle.
    dice = random.Random(f"{user.pk} {len(attempted)}" if user and fresh else None)
    candidates = dice.sample(fresh or list(fitting), len(fresh or fitting))
    nearest = set(nsmallest(_NEAREST, candidates, key=lambda each: abs(ratings[each] - aim)))
    return find_puzzle(next(each for each in candidates if each in nearest), None)


def solver_rating(user: User | None) -> SolverRating:
    if user is None:
        return SolverRating()
    return SolverRating.objects.filter(user=user).first() or SolverRating(user=user)


def first_skill(puzzle: Puzzle) -> dict[str, Any]:
    return {"rating": puzzle.rating, "deviation": FIRST_DEVIATION}


def puzzle_rating(offered: Offered) -> PuzzleRating | None:
    if offered.lesson:
        return None
    stored = PuzzleRating.objects.filter(pk=offered.id).first()
    return stored or PuzzleRating(puzzle_id=offered.id, **first_skill(offered.puzzle))


def first_attempt(user: User | None, puzzle_id: str) -> Attempt | None:
    return Attempt.objects.filter(user=user, puzzle_id=puzzle_id).first()
