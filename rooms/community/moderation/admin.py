from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from rooms.community.moderation.actions import undo_action
from rooms.community.moderation.cases import CaseAdmin, ModeratorsAdmin
from rooms.community.moderation.models import Action, Report
from rooms.core.problems import Problem


class StateFilter(admin.SimpleListFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("closed", "Closed")]

    def choices(self, changelist: Any) -> Any:
        unfiltered, *others = super().choices(changelist)
        return [{**unfiltered, "display": "Open"}, *others]

    def queryset(self, request: HttpRequest, reports: QuerySet[Report]) -> QuerySet[Report]:
        return reports.filter(closed_at__isnull=self.value() != "closed")


@admin.register(Report)
class ReportAdmin(CaseAdmin):
    list_display = ("user", "reason", "reporter", "created_at")
    list_filter = (StateFilter, "reason")
    list_select_related = ("user", "reporter")
    ordering = ("created_at",)
    show_facets = admin.ShowFacets.NEVER
    change_form_template = "admin/moderation/report.html"

    def case(self, report: Report) -> dict[str, Any]:
        return {
            "report": report,
            "chat": report.messages.select_related("user", "message").order_by("sent_at", "-pk"),
            "other_reports": Report.objects.filter(user=report.user).exclude(pk=report.pk).count(),
        }


@admin.register(Action)
class ActionAdmin(ModeratorsAdmin):
    list_display = ("created_at", "user", "measure", "reason", "until", "moderator", "undone_at")
    fields = (*list_display, "undone_by", "removed", "report")
    list_filter = ("measure",)
    list_select_related = ("user", "moderator")
    ordering = ("-pk",)
    actions = ("undo",)

    @admin.action(description="Undo the selected actions", permissions=["view"])
    def undo(self, request: HttpRequest, actions: QuerySet[Action]) -> None:
        moderator: Any = request.user
        undone = 0
        for action in actions:
            try:
                undone += undo_action(action_id=action.pk, moderator=moderator, now=timezone.now())
            except Problem as refusal:
                messages.error(request, f"{action}. {refusal.detail}")
        self.message_user(request, f"Actions undone: {undone}.")
