"""GET /limits."""

from django.conf import settings
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.core.api.outputs import Shape
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.api.waiting import MAX_WAIT_SECONDS
from rooms.core.limits.budgets import BUDGETS, CAPS


class CapSerializer(Shape):
    name = serializers.CharField()
    limit = serializers.IntegerField()
    description = serializers.CharField()


class BudgetSerializer(CapSerializer):
    window_seconds = serializers.IntegerField()


class LimitsSerializer(Shape):
    enforced = serializers.BooleanField(help_text="Whether budgets and caps are switched on.")
    budgets = BudgetSerializer(many=True)
    caps = CapSerializer(many=True)
    max_body_bytes = serializers.IntegerField()
    max_import_bytes = serializers.IntegerField()
    max_frame_bytes = serializers.IntegerField()
    max_wait_seconds = serializers.IntegerField()


class LimitsView(ApiView):
    @operation("getLimits", "List the limits", responses={200: LimitsSerializer}, public=True)
    def get(self, request: Request) -> Response:
        limits = {
            "enforced": settings.RATE_LIMITS,
            "budgets": [BUDGETS[name] for name in sorted(BUDGETS)],
            "caps": [CAPS[name] for name in sorted(CAPS)],
            "max_body_bytes": settings.MAX_BODY_BYTES,
            "max_import_bytes": settings.MAX_IMPORT_BYTES,
            "max_frame_bytes": settings.MAX_FRAME_BYTES,
            "max_wait_seconds": MAX_WAIT_SECONDS,
        }
        return Response(LimitsSerializer(limits).data)
