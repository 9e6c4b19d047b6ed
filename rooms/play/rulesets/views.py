"""The published rulesets, for clients to draw boards from."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from engine import RULESETS, Position, Ruleset, UnknownRuleset
from rooms.core.api.outputs import Shape, Translated, list_of
from rooms.core.api.paging import listing
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.problems import NotFound
from rooms.play.rulesets.selectors import find_ruleset

# What `to_data` leaves out.
_CLASSIC = {"start_goats": {}, "restack_points": [], "chains": False}


class PointSerializer(Shape):
    name = serializers.CharField()
    x = serializers.FloatField(help_text="From 0 at the left to 1 at the right.")
    y = serializers.FloatField(help_text="From 0 at the top to 1 at the bottom.")


class LineSerializer(Shape):
    points = serializers.ListField(child=serializers.CharField())
    purple = serializers.BooleanField(help_text="No tiger jumps along a purple line.")


class RulesetSerializer(Shape):
    id = serializers.CharField()
    name = Translated("ruleset")
    points = PointSerializer(many=True)
    lines = LineSerializer(many=True)
    tigers = serializers.ListField(child=serializers.CharField(), help_text="Where they start.")
    goats = serializers.IntegerField(help_text="In all, with those that start on the board.")
    opening_goats = serializers.IntegerField()
    kills_to_win = serializers.IntegerField()
    no_progress_plies = serializers.IntegerField()
    start_goats = serializers.DictField(
        child=serializers.IntegerField(), help_text="How many goats start on each point."
    )
    restack_points = serializers.ListField(
        child=serializers.CharField(), help_text="Where a goat may slide onto other goats."
    )
    chains = serializers.BooleanField(help_text="Whether a tiger that has killed may jump again.")
    start_position = serializers.CharField()

    def to_representation(self, ruleset: Ruleset) -> Any:
        start = str(Position.start(ruleset))
        return super().to_representation({**_CLASSIC, **ruleset.to_data(), "start_position": start})


class RulesetsView(ApiView):
    @operation(
        "listRulesets",
        "List the rulesets",
        responses={200: list_of(RulesetSerializer)},
        public=True,
    )
    def get(self, request: Request) -> Response:
        return listing(RulesetSerializer(RULESETS.values(), many=True).data)


class RulesetView(ApiView):
    @operation(
        "getRuleset",
        "Get a ruleset, with all that is needed to draw its board",
        responses={200: RulesetSerializer},
        refusals=[NotFound],
        public=True,
    )
    def get(self, request: Request, ruleset_id: str) -> Response:
        try:
            return Response(RulesetSerializer(find_ruleset(ruleset_id)).data)
        except UnknownRuleset as error:
            raise NotFound(str(error)) from None
