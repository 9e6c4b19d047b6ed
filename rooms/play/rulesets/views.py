"""Rulesets, with all that clients need to draw their boards."""

from typing import Any

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from engine import RULESETS, Position, Ruleset, UnknownRuleset
from rooms.core.api.outputs import Shape, Time, list_of
from rooms.core.api.paging import PageQuery, listing, newest_first
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.callers import User
from rooms.core.limits.budgets import CapReached
from rooms.core.problems import NotFound
from rooms.play.rulesets.inputs import NewRulesetInput
from rooms.play.rulesets.selectors import kept_by, read_ruleset, shown_name
from rooms.play.rulesets.services import RulesetRefused, forget_ruleset, store_ruleset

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
    name = serializers.CharField(help_text="For house rules, a user's text.")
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
        shown = {"name": shown_name(ruleset), "start_position": start}
        return super().to_representation(_CLASSIC | ruleset.to_data() | shown)


class KeptRulesetSerializer(Shape):
    ruleset = RulesetSerializer(source="house_rules.ruleset")
    created_at = Time(help_text="When it joined the list.")


def export_rulesets(user: User) -> dict[str, Any]:
    kept = kept_by(user.pk).order_by("created_at", "pk")
    return {"rulesets": KeptRulesetSerializer(kept, many=True).data}


class RulesetsView(ApiView):
    @operation(
        "listRulesets",
        "List the published rulesets",
        responses={200: list_of(RulesetSerializer)},
        public=True,
    )
    def get(self, request: Request) -> Response:
        return listing(RulesetSerializer(RULESETS.values(), many=True).data)

    @operation(
        "createRuleset",
        "Store house rules for good. The same rules always get the same id",
        body=NewRulesetInput,
        responses={201: RulesetSerializer},
        refusals=[RulesetRefused, CapReached],
    )
    def post(self, request: Request) -> Response:
        id = store_ruleset(data=self.body(NewRulesetInput), user=self.user, now=timezone.now())
        return Response(RulesetSerializer(read_ruleset(id)).data, status=201)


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
            return Response(RulesetSerializer(read_ruleset(ruleset_id)).data)
        except UnknownRuleset as error:
            raise NotFound(str(error)) from None


class MyRulesetsView(ApiView):
    @operation(
        "listMyRulesets",
        "List the house rules that I stored or imported",
        query=[PageQuery],
        responses={200: list_of(KeptRulesetSerializer)},
    )
    def get(self, request: Request) -> Response:
        return newest_first(request, kept_by(self.user.pk), KeptRulesetSerializer)


class MyRulesetView(ApiView):
    @operation(
        "forgetRuleset",
        "Take house rules off my list. Their id goes on working",
        responses={204: None},
        refusals=[NotFound],
    )
    def delete(self, request: Request, ruleset_id: str) -> Response:
        forget_ruleset(ruleset_id=ruleset_id, user=self.user)
        return Response(status=204)
