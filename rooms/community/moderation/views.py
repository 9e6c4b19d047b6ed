from typing import Any

from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.community.moderation.models import Action, Measure, Report
from rooms.community.moderation.reporting import report_user
from rooms.community.moderation.serializers import (
    ExportedActionSerializer,
    ReportInput,
    ReportSerializer,
)
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.callers import User, find_user
from rooms.core.problems import AccountRequired, NotFound


class ReportsView(ApiView):
    @operation(
        "reportUser",
        "Report a player to the moderators",
        body=ReportInput,
        responses={201: ReportSerializer},
        refusals=[NotFound, AccountRequired],
    )
    def post(self, request: Request) -> Response:
        """They are never told of it. If you played the game, its chat is attached."""
        asked = self.body(ReportInput)
        user = find_user(asked.pop("username"))
        report = report_user(
            reporter=self.user, user=user, **asked, address=self.address, now=timezone.now()
        )
        return Response(ReportSerializer(report).data, status=201)


def export_moderation(user: User) -> dict[str, Any]:
    """The reports that they made, and never those about them."""
    reports = Report.objects.filter(reporter=user).select_related("user").order_by("created_at")
    actions = Action.objects.filter(user=user).exclude(measure=Measure.DISMISS).order_by("pk")
    return {
        "reports": ReportSerializer(reports, many=True).data,
        "moderation": ExportedActionSerializer(actions, many=True).data,
    }
