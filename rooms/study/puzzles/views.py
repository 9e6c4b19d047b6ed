from typing import Any

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from engine.puzzles.themes import THEMES
from rooms.core.api.inputs import Boolean, Choice, Input, Text
from rooms.core.api.outputs import list_of
from rooms.core.api.paging import PageQuery, newest_first
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.api.waiting import WaitQuery, wait_if
from rooms.core.callers import User
from rooms.core.limits.budgets import CapReached
from rooms.core.problems import BreaksRule, InvalidRequest, NotFound, NotNotation
from rooms.play.games.problems import GameNotOver, NotAPlayer
from rooms.play.rulesets.fields import RulesetId
from rooms.study.analyses.services import InRatedGame
from rooms.study.puzzles.attempts import attempt_puzzle
from rooms.study.puzzles.lessons import NotReviewed, find_lesson, lesson_requests, request_lesson
from rooms.study.puzzles.models import Attempt, Lesson
from rooms.study.puzzles.selectors import (
    Offered,
    daily_puzzle,
    find_puzzle,
    next_puzzle,
    solver_rating,
)
from rooms.study.puzzles.serializers import (
    LessonSerializer,
    PuzzleAttemptSerializer,
    PuzzleSerializer,
    PuzzleVerdictSerializer,
    SolverRatingSerializer,
)


def export_puzzles(user: User) -> dict[str, Any]:
    attempts = Attempt.objects.filter(user=user).order_by("created_at", "pk")
    lessons = Lesson.objects.filter(user=user).order_by("created_at")
    return {
        "puzzles": {
            **SolverRatingSerializer(solver_rating(user)).data,
            "history": PuzzleAttemptSerializer(attempts, many=True).data,
            "lessons": list(lessons.values("game_id", "blunders")),
        }
    }


def _answer(view: ApiView, offered: Offered) -> Response:
    return Response(PuzzleSerializer(offered, context={"user": view.viewer}).data)


class NextPuzzleQuery(serializers.Serializer[Any]):
    ruleset = RulesetId(required=False)
    side = Choice(["goat", "tiger"], required=False)
    theme = Choice(THEMES, required=False)


class NextPuzzleView(ApiView):
    @operation(
        "getNextPuzzle",
        "Get a new puzzle near my rating",
        query=[NextPuzzleQuery],
        responses={200: PuzzleSerializer},
        refusals=[NotFound],
        public=True,
    )
    def get(self, request: Request) -> Response:
        return _answer(self, next_puzzle(self.viewer, **self.query(NextPuzzleQuery)))


class DailyPuzzleView(ApiView):
    @operation(
        "getDailyPuzzle", "Get today's puzzle", responses={200: PuzzleSerializer}, public=True
    )
    def get(self, request: Request) -> Response:
        """It changes at midnight UTC."""
        return _answer(self, daily_puzzle(timezone.now().date()))


class PuzzleView(ApiView):
    @operation(
        "getPuzzle",
        "Get a puzzle",
        responses={200: PuzzleSerializer},
        refusals=[NotFound],
        public=True,
    )
    def get(self, request: Request, puzzle_id: str) -> Response:
        return _answer(self, find_puzzle(puzzle_id, self.viewer))


class AttemptInput(Input):
    moves = serializers.ListField(
        child=Text(), max_length=50, help_text="All the moves so far, the replies included."
    )
    give_up = Boolean(default=False, help_text="Fail, and see the solution. `moves` may be empty.")


class AttemptsView(ApiView):
    @operation(
        "attemptPuzzle",
        "Play moves in a puzzle",
        body=AttemptInput,
        responses={200: PuzzleVerdictSerializer},
        refusals=[NotFound, NotNotation, BreaksRule],
    )
    def post(self, request: Request, puzzle_id: str) -> Response:
        """My first `solved` or `failed` is stored and rated. An illegal move is no attempt."""
        asked = self.body(AttemptInput)
        if not asked["moves"] and not asked["give_up"]:
            raise InvalidRequest.on("moves", "empty", detail="Send at least one move.")
        judged = attempt_puzzle(puzzle_id=puzzle_id, user=self.user, now=timezone.now(), **asked)
        return Response(PuzzleVerdictSerializer(judged).data)


class MyPuzzleRatingView(ApiView):
    @operation("getMyPuzzleRating", "Get my puzzle rating", responses={200: SolverRatingSerializer})
    def get(self, request: Request) -> Response:
        return Response(SolverRatingSerializer(solver_rating(self.user)).data)


class MyAttemptsView(ApiView):
    @operation(
        "listMyPuzzleAttempts",
        "List my first attempts at puzzles, newest first",
        query=[PageQuery],
        responses={200: list_of(PuzzleAttemptSerializer)},
    )
    def get(self, request: Request) -> Response:
        attempts = Attempt.objects.filter(user=self.user)
        return newest_first(request, attempts, PuzzleAttemptSerializer)


class LessonView(ApiView):
    @operation(
        "requestLesson",
        "Turn my blunders in a reviewed game into puzzles",
        responses={201: LessonSerializer, 200: LessonSerializer},
        refusals=[NotFound, NotAPlayer, NotReviewed, GameNotOver, InRatedGame],
    )
    def post(self, request: Request, game_id: str) -> Response:
        """Answers 200 instead of 201 if they are already made or under way."""
        lesson, started = request_lesson(game_id=game_id, user=self.user, now=timezone.now())
        return self._show(lesson, 201 if started else 200)

    @operation(
        "getLesson",
        "Get the puzzles from my blunders in a game, or wait for them",
        query=[WaitQuery],
        responses={200: LessonSerializer},
        refusals=[NotFound, CapReached],
    )
    def get(self, request: Request, game_id: str) -> Response:
        lesson = find_lesson(game_id, self.user)
        topic = lesson_requests.feed.topic(lesson.id)
        return wait_if(lesson.is_pending, self, self._show(lesson), topic)

    @operation(
        "deleteLesson",
        "Delete the puzzles from my blunders in a game, and my attempts at them",
        responses={204: None},
        refusals=[NotFound],
    )
    def delete(self, request: Request, game_id: str) -> Response:
        find_lesson(game_id, self.user).delete()
        return Response(status=204)

    def _show(self, lesson: Lesson, status: int = 200) -> Response:
        return Response(LessonSerializer(lesson, context={"user": self.user}).data, status)
