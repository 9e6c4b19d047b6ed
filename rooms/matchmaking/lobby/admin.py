from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from rooms.core.admin import ReadOnlyAdmin
from rooms.matchmaking.lobby.models import Room, RoomStatus


@admin.register(Room)
class RoomAdmin(ReadOnlyAdmin):
    list_display = ("id", "name", "status", "creator", "private", "rated", "created_at")
    list_filter = ("status", "private")
    list_select_related = ("creator",)
    search_fields = ("=id", "name")
    ordering = ("-created_at",)
    actions = ("close_rooms",)

    def has_close_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("lobby.change_room")

    @admin.action(description="Close the selected open rooms", permissions=["close"])
    def close_rooms(self, request: HttpRequest, rooms: QuerySet[Any]) -> None:
        rooms.filter(status=RoomStatus.OPEN).update(status=RoomStatus.CLOSED, expires_at=None)
