from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from engine import GOAT, TIGER, Side
from rooms.competition.campaign.models import Progress
from rooms.competition.campaign.services import campaign_of, highest_unlocked
from rooms.core.api.inputs import Choice
from rooms.core.api.outputs import OptionalText, Shape, Time, Translated, list_of, side_field
from rooms.core.api.paging import listing
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.callers import User


class CampaignQuery(serializers.Serializer[Any]):
    side = Choice(
        ["goat", "tiger"], required=False, help_text="Without it, the goat's and then the tiger's."
    )


class CampaignRecordSerializer(Shape):
    wins = serializers.IntegerField()
    draws = serializers.IntegerField()
    losses = serializers.IntegerField()


class BestWinSerializer(Shape):
    """The win with the fewest takebacks and, among those, the fewest plies."""

    game_id = OptionalText(source="best_game_id", help_text="Null if the game was deleted.")
    takebacks = serializers.IntegerField(source="best_takebacks")
    plies = serializers.IntegerField(source="best_plies")
    won_at = Time(source="best_won_at")


class ProgressSerializer(Shape):
    campaign_level = serializers.IntegerField(help_text="From 1, for each side.")
    side = side_field(help_text="The side that you play.")
    won = serializers.BooleanField(source="wins")
    record = CampaignRecordSerializer(source="*", help_text="Your finished games at this level.")
    best = BestWinSerializer(source="if_won", allow_null=True)


class CampaignLevelSerializer(ProgressSerializer):
    name = Translated("campaign", source="level.name")
    description = Translated("campaign", source="level.description")
    ruleset = serializers.CharField(source="level.ruleset.id")
    ai_level = serializers.IntegerField(source="level.ai_level")
    outcome = OptionalText(
        source="level.outcome",
        help_text="The result if neither side erred: `goat`, `tiger` or `draw`. Null where it is "
        "unknown. Every level's opponent can be beaten.",
    )
    unlocked = serializers.SerializerMethodField(help_text="Whether you may play it.")

    def get_unlocked(self, progress: Progress) -> bool:
        return bool(progress.campaign_level <= self.context["highest"])


def export_progress(user: User) -> dict[str, Any]:
    played = Progress.objects.filter(user=user).order_by("side", "campaign_level")
    return {"campaign": ProgressSerializer(played, many=True).data}


class CampaignView(ApiView):
    @operation(
        "listCampaignLevels",
        "List the campaign's levels, with my progress",
        query=[CampaignQuery],
        responses={200: list_of(CampaignLevelSerializer)},
        public=True,
    )
    def get(self, request: Request) -> Response:
        """Play one with `POST /games {opponent: "ai", campaign_level, side}`."""
        query = self.query(CampaignQuery)
        levels: list[Any] = []
        for side in [Side(query["side"])] if "side" in query else [GOAT, TIGER]:
            campaign = campaign_of(self.viewer, side)
            context = {"highest": highest_unlocked(campaign)}
            levels += CampaignLevelSerializer(campaign, many=True, context=context).data
        return listing(levels)
