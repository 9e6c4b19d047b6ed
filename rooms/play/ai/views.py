from typing import Any

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from engine.search.levels import ALL_LEVELS, LEVELS
from rooms.core.api.outputs import Shape, Translated, list_of
from rooms.core.api.paging import listing
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.play.ai.workers import solved_rulesets


class AiLevelSerializer(Shape):
    ai_level = serializers.IntegerField()
    name = Translated("AI level")
    description = Translated("AI level")
    perfect_in = serializers.SerializerMethodField(
        help_text="The rulesets in which this level never errs, because this server has their "
        "solution. Elsewhere it searches.",
    )

    def get_perfect_in(self, level: Any) -> list[str]:
        return list(self.context["solved"]) if level.uses_solution else []


class AiLevelsQuery(serializers.Serializer[Any]):
    # Programs take the first level that is listed for level 1, so level 0 must be asked for.
    min_ai_level = serializers.IntegerField(
        default=1,
        min_value=0,
        max_value=len(LEVELS),
        help_text="With 0, the list starts with the level for a child's first game.",
    )


class AiLevelsView(ApiView):
    @operation(
        "listAiLevels",
        "List the AI's levels, and where it plays perfectly",
        query=[AiLevelsQuery],
        responses={200: list_of(AiLevelSerializer)},
        public=True,
    )
    def get(self, request: Request) -> Response:
        context = {"solved": solved_rulesets(timezone.now())}
        levels = ALL_LEVELS[self.query(AiLevelsQuery)["min_ai_level"] :]
        return listing(AiLevelSerializer(levels, many=True, context=context).data)
