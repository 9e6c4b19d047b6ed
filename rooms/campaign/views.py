from rest_framework.request import Request
from rest_framework.response import Response

from engine import GOAT, TIGER, Side
from rooms.api.paging import listing
from rooms.api.schema import list_of, operation
from rooms.api.views import ApiView
from rooms.campaign.selectors import campaign_of
from rooms.campaign.serializers import CampaignLevelSerializer, CampaignQuery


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
        sides = [Side(query["side"])] if "side" in query else [GOAT, TIGER]
        return listing(level for side in sides for level in campaign_of(self.viewer, side))
