from dataclasses import asdict
from typing import Any

from django.conf import settings
from django.utils.module_loading import autodiscover_modules
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.api.schema import operation
from rooms.api.views import ApiView
from rooms.limits.budgets import BUDGETS, CAPS
from rooms.live.long_polls import MAX_WAIT_SECONDS


class CapSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    limit = serializers.IntegerField()
    description = serializers.CharField()


class BudgetSerializer(CapSerializer):
    window_seconds = serializers.IntegerField()


class LimitsSerializer(serializers.Serializer[Any]):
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
        autodiscover_modules("budgets")
        return Response(
            {
                "enforced": settings.RATE_LIMITS,
                "budgets": [asdict(BUDGETS[name]) for name in sorted(BUDGETS)],
                "caps": [asdict(CAPS[name]) for name in sorted(CAPS)],
                "max_body_bytes": settings.MAX_BODY_BYTES,
                "max_import_bytes": settings.MAX_IMPORT_BYTES,
                "max_frame_bytes": settings.MAX_FRAME_BYTES,
                "max_wait_seconds": MAX_WAIT_SECONDS,
            }
        )
