from typing import Any

from rest_framework import serializers

from rooms.ai.models import QuestionStatus
from rooms.analyses.models import Analysis
from rooms.api.schema import open_choice


class AnalysedMoveSerializer(serializers.Serializer[Any]):
    move = serializers.CharField()
    outcome = open_choice("goat", "tiger", "draw", allow_null=True)
    plies = serializers.IntegerField(allow_null=True, help_text="To the end, where that is known.")
    score = serializers.IntegerField(allow_null=True, help_text="Higher is better for the mover.")


class AnalysisSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    status = open_choice(*QuestionStatus.values)
    ruleset = serializers.CharField()
    position = serializers.CharField()
    exact = serializers.BooleanField(help_text="Whether it comes from a solution, not a search.")
    outcome = open_choice("goat", "tiger", "draw", allow_null=True)
    best_move = serializers.CharField(allow_null=True)
    moves = AnalysedMoveSerializer(many=True, help_text="Best first.")


def present_analysis(analysis: Analysis) -> dict[str, Any]:
    answer = analysis.answer or {}
    return {
        "id": analysis.id,
        "status": str(analysis.status),
        "ruleset": analysis.ruleset,
        "position": analysis.position,
        "exact": answer.get("exact", False),
        "outcome": answer.get("outcome"),
        "best_move": answer.get("best_move"),
        "moves": answer.get("moves", []),
    }
