"""Replaces the toolkit's pages, whose forms offer grant types that this server doesn't."""

from importlib import import_module
from typing import Any

from django.apps import apps
from django.contrib import admin
from django.http import HttpRequest
from oauth2_provider.models import Application

from rooms.core.admin import ReadOnlyAdmin

import_module("oauth2_provider.admin")
admin.site.unregister(
    list(filter(admin.site.is_registered, apps.get_app_config("oauth2_provider").get_models()))
)


@admin.register(Application)
class AppAdmin(ReadOnlyAdmin):
    list_display = ("name", "client_id", "user", "client_type", "created")
    fields = (*list_display, "redirect_uris")
    list_select_related = ("user",)
    search_fields = ("name", "=client_id", "=user__username")

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("oauth2_provider.delete_application")
