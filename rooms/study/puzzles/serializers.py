"""Puzzles and attempts in the API. Only an attempt that has ended shows the answer."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from django.utils import timezone
from rest_framework import serializers

from engine import Position
from engine.puzzles.themes import THEMES
from rooms.competition.ratings.system import is_provisional
from rooms.core.api.outputs import OptionalText, Shape, Time, open_choice, side_field
from rooms.play.ai.models import RequestStatus
from rooms.play.games.board import describe
from rooms.study.puzzles.attempts import Judged
from rooms.study.puzzles.models import Lesson, SolverRating
from rooms.study.puzzles.selectors import Offered, first_attempt, puzzle_rating, puzzles_of


def _moves(help_text: str, **options: Any) -> Any:
    return serializers.ListField(child=serializers.CharField(), help_text=help_text, **options)


def _board(position: Position) -> dict[str, Any]:
    return {"position": str(position), **describe(position.ruleset.id, str(position))}


def _plies(start: Position, moves: Sequence[str]) -> list[dict[str, Any]]:
    positions = list(accumulate(moves, Position.play, initial=start))
    return [
        {
            "move": move,
            "side": before.turn,
            "position": after,
            "trapped_tigers": after.trapped_tigers,
        }
        for move, before, after in zip(moves, positions, positions[1:], strict=False)
    ]


class PuzzleAttemptSerializer(Shape):
    """A user's first attempt at a puzzle."""

    puzzle_id = serializers.CharField()
    ruleset = serializers.CharField()
    position = serializers.CharField(help_text="The puzzle's.")
    solved = serializers.BooleanField()
    moves = _moves("As played, with the replies.")
    rating = serializers.IntegerField(allow_null=True, help_text="The user's, after it.")
    change = serializers.IntegerField(allow_null=True, help_text="Null for one's own mistake.")
    created_at = Time()


class PuzzleMistakeSerializer(Shape):
    game_id = serializers.CharField()
    ply = serializers.IntegerField()
    move = serializers.CharField(help_text="The blunder.")


class PuzzleBoardSerializer(Shape):
    position = serializers.CharField()
    turn = side_field()
    board = serializers.DictField(child=side_field(), help_text="The occupied points.")
    stacks = serializers.DictField(child=serializers.IntegerField(), help_text="As in a game.")
    goats_in_shed = serializers.IntegerField()
    goats_killed = serializers.IntegerField()
    opening_goats_left = serializers.IntegerField()
    trapped_tigers = serializers.ListField(child=serializers.CharField())
    legal_moves = serializers.ListField(child=serializers.CharField())


class PuzzleSerializer(PuzzleBoardSerializer):
    id = serializers.CharField()
    ruleset = serializers.CharField()
    side = side_field(help_text="The solver's.")
    goal = open_choice("win", "draw")
    exact = serializers.BooleanField(help_text="False for a mistake that a search has judged.")
    themes = serializers.ListField(child=open_choice(*THEMES))
    rating = serializers.IntegerField(allow_null=True, help_text="Null for one's own mistake.")
    attempts = serializers.IntegerField(help_text="The first attempts that have moved its rating.")
    mistake = PuzzleMistakeSerializer(
        allow_null=True, help_text="Where it comes from a game of mine."
    )
    attempt = PuzzleAttemptSerializer(allow_null=True, help_text="My first, if I have made it.")

    def to_representation(self, offered: Offered) -> Any:
        puzzle, rated, lesson = offered.puzzle, puzzle_rating(offered), offered.lesson
        return super().to_representation(
            {
                **_board(puzzle.position),
                "id": offered.id,
                "ruleset": puzzle.position.ruleset.id,
                "side": puzzle.position.turn,
                "goal": puzzle.goal,
                "exact": puzzle.exact,
                "themes": puzzle.themes,
                "rating": rated and round(rated.rating),
                "attempts": rated.attempts if rated else 0,
                "mistake": lesson and {"game_id": lesson.game_id, **(offered.blunder or {})},
                "attempt": first_attempt(self.context["user"], offered.id),
            }
        )


class PuzzlePlySerializer(Shape):
    move = serializers.CharField()
    side = side_field()
    position = serializers.CharField(help_text="After the move.")
    trapped_tigers = serializers.ListField(child=serializers.CharField())


class PuzzleVerdictSerializer(PuzzleBoardSerializer):
    """Its board is the one after the moves and the reply."""

    status = open_choice("continue", "solved", "failed")
    reply = OptionalText(help_text="With `continue`, the answer to the solver's last move.")
    outcome = OptionalText(help_text="After a wrong move: `goat`, `tiger` or `draw`, if known.")
    refutation = _moves("After a wrong move, the play that shows why.")
    solution = _moves("A whole right line. Null with `continue`.", allow_null=True)
    plies = PuzzlePlySerializer(many=True, help_text="The moves, then the reply or the refutation.")
    solution_plies = PuzzlePlySerializer(many=True, allow_null=True)
    attempt = PuzzleAttemptSerializer(allow_null=True, help_text="My first, once one has ended.")
    counted = serializers.BooleanField(help_text="Whether this request ended my first attempt.")

    def to_representation(self, judged: Judged) -> Any:
        start, verdict = judged.offered.puzzle.position, judged.verdict
        played = [*verdict.moves, verdict.reply] if verdict.reply else verdict.moves
        plies = _plies(start, [*played, *verdict.refutation])
        solution = None if verdict.status == "continue" else verdict.solution
        return super().to_representation(
            {
                **_board(plies[len(played) - 1]["position"] if played else start),
                "status": verdict.status,
                "reply": verdict.reply,
                "outcome": verdict.outcome,
                "refutation": verdict.refutation,
                "solution": solution,
                "plies": plies,
                "solution_plies": solution and _plies(start, solution),
                "attempt": judged.attempt,
                "counted": judged.counted,
            }
        )


class SolverRatingSerializer(Shape):
    rating = serializers.IntegerField()
    deviation = serializers.IntegerField(help_text="How unsure it is. It grows with idleness.")
    provisional = serializers.BooleanField(help_text="True from a deviation of 110.")
    attempts = serializers.IntegerField(help_text="The first attempts that counted.")
    solved = serializers.IntegerField()

    def to_representation(self, solver: SolverRating) -> Any:
        skill = solver.skill_at(timezone.now())
        return {
            "rating": round(skill.rating),
            "deviation": int(skill.deviation),
            "provisional": is_provisional(skill),
            "attempts": solver.attempts,
            "solved": solver.solved,
        }


class LessonSerializer(Shape):
    """My blunders in one game, as puzzles."""

    game_id = serializers.CharField()
    status = open_choice(*RequestStatus.values)
    puzzles = PuzzleSerializer(many=True, help_text="In the game's order. Empty until `done`.")

    def to_representation(self, lesson: Lesson) -> Any:
        fields = {"game_id": lesson.game_id, "status": lesson.status, "puzzles": puzzles_of(lesson)}
        return super().to_representation(fields)
