from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from rooms.core.admin import ReadOnlyAdmin
from rooms.play.games.finishing import finish_game
from rooms.play.games.locking import locked_game
from rooms.play.games.models import Game, Kind


@admin.register(Game)
class GameAdmin(ReadOnlyAdmin):
    list_display = ("id", "kind", "ruleset", "goat_user", "tiger_user", "status", "created_at")
    list_filter = ("status", "kind", "rated")
    list_select_related = ("goat_user", "tiger_user")
    search_fields = ("=id", "=goat_user__username", "=tiger_user__username")
    ordering = ("-created_at",)
    actions = ("abort_games", "hide_imports")

    def has_abort_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_game")

    @admin.action(description="Abort the selected running games", permissions=["abort"])
    def abort_games(self, request: HttpRequest, games: QuerySet[Any]) -> None:
        for game_id in games.values_list("pk", flat=True):
            with locked_game(game_id, timezone.now()) as change:
                if change.game.is_active:
                    finish_game(change, None)

    @admin.action(description="Make the selected imported games private", permissions=["abort"])
    def hide_imports(self, request: HttpRequest, games: QuerySet[Any]) -> None:
        games.filter(kind=Kind.IMPORTED).update(private=True)
