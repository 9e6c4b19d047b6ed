from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from rooms.core.admin import ReadOnlyAdmin
from rooms.play.rulesets.models import HouseRules


@admin.register(HouseRules)
class HouseRulesAdmin(ReadOnlyAdmin):
    """Only the name can be changed, for when it is abusive."""

    list_display = ("id", "name", "created_at")
    search_fields = ("=id", "name")
    ordering = ("-created_at",)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("rulesets.change_houserules")
