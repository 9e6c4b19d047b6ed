from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from rooms.core.admin import ReadOnlyAdmin
from rooms.tournaments.change import locked_tournament
from rooms.tournaments.lifecycle import end
from rooms.tournaments.models import EndReason, Tournament, TournamentStatus


@admin.register(Tournament)
class TournamentAdmin(ReadOnlyAdmin):
    list_display = ("id", "name", "format", "status", "organiser", "players", "created_at")
    list_filter = ("status", "format")
    list_select_related = ("organiser",)
    search_fields = ("=id", "name")
    ordering = ("-created_at",)
    actions = ("cancel_tournaments",)

    def has_cancel_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("tournaments.change_tournament")

    @admin.action(description="Cancel the selected tournaments", permissions=["cancel"])
    def cancel_tournaments(self, request: HttpRequest, tournaments: QuerySet[Any]) -> None:
        for tournament in tournaments:
            with locked_tournament(tournament.id, timezone.now()) as change:
                if change.tournament.is_open:
                    end(change, TournamentStatus.CANCELLED, EndReason.BY_OPERATOR)
