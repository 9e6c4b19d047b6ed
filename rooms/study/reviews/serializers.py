from typing import Any

from rest_framework import serializers

from engine import STOP
from engine.commentary import COMMENTS, recover_comment
from engine.sentences import Params, Sentence
from rooms.core.api.outputs import Shape, open_choice, side_field
from rooms.core.languages import say
from rooms.core.words import Words
from rooms.play.ai.models import RequestStatus

# The board's own label, which is in the catalogues for the client.
_STOP = Words(Sentence("Stop"), {})


def _stops_named(params: Params) -> Params:
    """`stop` is the one move whose notation is an English word."""
    label = say(_STOP)
    return {
        name: value.replace(str(STOP), label) if isinstance(value, str) else value
        for name, value in params.items()
    }


def _outcome() -> Any:
    return open_choice("goat", "tiger", "draw", allow_null=True)


def _line(help_text: str) -> Any:
    return serializers.ListField(child=serializers.CharField(), help_text=help_text)


def _plies(help_text: str) -> Any:
    return serializers.IntegerField(allow_null=True, help_text=help_text)


def _too_slow() -> Any:
    return serializers.BooleanField(help_text="The win takes longer than `no_progress` allows.")


class ReviewedMoveSerializer(Shape):
    ply = serializers.IntegerField()
    side = side_field()
    move = serializers.CharField()
    judgement = open_choice("best", "good", "inaccuracy", "mistake", "blunder")
    exact = serializers.BooleanField(
        allow_null=True,
        help_text="Whether the judgement is a fact, not a search's estimate. Null in version 1.",
    )
    outcome_before = _outcome()
    outcome_after = _outcome()
    plies = _plies("To the end with best play, counting this move, where that is known.")
    drawn_by_no_progress = _too_slow()
    best_move = serializers.CharField()
    best_plies = _plies("The same for the best move.")
    line = _line("The move played, then best play.")
    best_line = _line("The best move, then best play.")
    comment = serializers.CharField(help_text="One sentence, in the reader's language.")
    comment_code = serializers.CharField(help_text="Stable. New codes may appear.")
    comment_params = serializers.DictField(help_text="The comment's moves, points and numbers.")

    def to_representation(self, move: dict[str, Any]) -> Any:
        code, params, comment = (
            move.get("comment_code"),
            move.get("comment_params"),
            move["comment"],
        )
        if not code:  # Older reviews hold only the English sentence.
            code, params = recover_comment(comment) or ("", {})
        if code in COMMENTS:
            comment = say(Words(COMMENTS[code], _stops_named(params or {})))
        told = {"comment": comment, "comment_code": code, "comment_params": params}
        return super().to_representation({"drawn_by_no_progress": False} | move | told)


class AccuracySerializer(Shape):
    """From 0 to 100. Random moves get about 20. Null for a side that never had a choice."""

    goat = serializers.FloatField(allow_null=True)
    tiger = serializers.FloatField(allow_null=True)


class GraphPointSerializer(Shape):
    ply = serializers.IntegerField()
    outcome = _outcome()
    advantage = serializers.FloatField(help_text="From -1, tigers have won, to 1, goats have.")
    drawn_by_no_progress = _too_slow()

    def to_representation(self, point: dict[str, Any]) -> Any:
        return super().to_representation({"drawn_by_no_progress": False} | point)


class ReviewSerializer(Shape):
    game_id = serializers.CharField()
    status = open_choice(*RequestStatus.values)
    ply = serializers.IntegerField(help_text="How many moves it covers.")
    version = serializers.IntegerField(
        help_text="Of the method. Asking again replaces a review of an older one."
    )
    exact = serializers.BooleanField(
        source="found.exact", help_text="Whether its outcomes come from a solution, not a search."
    )
    moves = ReviewedMoveSerializer(source="found.moves", many=True)
    accuracy = AccuracySerializer(source="found.accuracy")
    deciding_ply = serializers.IntegerField(source="found.deciding_ply", allow_null=True)
    no_deciding_move = open_choice(
        "no_blunder",
        "won_from_start",
        "ended_early",
        "gradual",
        source="found.no_deciding_move",
        allow_null=True,
    )
    graph = GraphPointSerializer(
        source="found.graph", many=True, help_text="The start, then each ply."
    )
