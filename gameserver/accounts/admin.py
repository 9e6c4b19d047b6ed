from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin

from gameserver.accounts.models import User


@admin.register(User)
class AccountAdmin(UserAdmin[Any]):
    list_display = ("username", "is_guest", "is_bot", "is_active", "is_staff", "created_at")
    list_filter = ("is_guest", "is_bot", "is_active", "is_staff")
    search_fields = ("username", "email", "=id")
    readonly_fields = ("id", "is_guest", "created_at")
    fieldsets = (
        (None, {"fields": ("id", "username", "password", "email", "is_guest", "created_at")}),
        ("Rights", {"fields": ("is_active", "is_staff", "is_superuser", "groups")}),
    )
