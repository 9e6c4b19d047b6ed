from typing import Any

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from engine.search.levels import LEVELS
from rooms.ai.workers import solved_rulesets
from rooms.api.paging import listing
from rooms.api.schema import list_of, operation
from rooms.api.views import ApiView


class AiLevelSerializer(serializers.Serializer[Any]):
    ai_level = serializers.IntegerField()
    name = serializers.CharField()
    description = serializers.CharField()
    perfect_in = serializers.ListField(
        child=serializers.CharField(),
        help_text="The rulesets in which this level never errs, because this server has their "
        "solution. Elsewhere it searches.",
    )


class AiLevelsView(ApiView):
    @operation(
        "listAiLevels",
        "List the AI's levels, and where it plays perfectly",
        responses={200: list_of(AiLevelSerializer)},
        public=True,
    )
    def get(self, request: Request) -> Response:
        solved = solved_rulesets(timezone.now())
        return listing(
            {
                "ai_level": level.ai_level,
                "name": level.name,
                "description": level.description,
                "perfect_in": solved if level.uses_solution else [],
            }
            for level in LEVELS
        )
